//! What is said once a round is over.

use serde::Serialize;
use wordnook_text::{Catalogue, Say, printable};

use super::{SharedResult, hand_in};
use crate::session::{Next, Session, code_of_round};
use crate::setup::Origin;

/// The end of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ending {
    /// Whether the player found the secret.
    pub won: bool,
    /// The sentence that says so.
    pub result: String,
    /// The secret, in capitals.
    pub word: String,
    /// What it means if that is known, or else its clue if that was on show.
    pub meaning: Option<String>,
    /// What else there is to say: the summary of a run, or the time to the next daily puzzle.
    pub afterword: Option<String>,
    /// Whether `afterword` is the summary of a run.
    pub is_of_run: bool,
    /// Whether that run is someone else's task, whose result they may wait for.
    pub is_to_hand_in: bool,
    /// What playing on would be, in a few words, if it is possible.
    pub next: Option<String>,
}

impl Ending {
    pub(super) fn new(session: &Session, text: &Catalogue) -> Option<Self> {
        let round = session.round();
        let (won, result) = (round.is_won()?, round.ending()?);
        let summary = session.summary().filter(|_| session.next() != Next::Word);
        let setup = session.setup();
        let was_single =
            session.day().is_some() || setup.origin != Origin::Player && setup.list().is_none();
        Some(Self {
            won,
            result: result.say_in_a_line(text),
            word: round.secret().large(),
            meaning: round
                .gloss()
                .definition
                .or(round.shown_clue())
                .map(printable),
            is_of_run: summary.is_some(),
            is_to_hand_in: session.is_to_hand_in() && !session.is_run_open(),
            afterword: match summary {
                Some(summary) => Some(summary.say(text)),
                None => session.wait_for_daily().map(|wait| wait.say(text)),
            },
            next: match session.next() {
                Next::Round if was_single => Some(text.next_new_word(round.rules().boards())),
                Next::Round => Some(text.next_play_again()),
                Next::Word => Some(text.next_word()),
                Next::Rest => Some(text.next_rest()),
                Next::Missed => Some(text.next_missed_words()),
                Next::Nothing => None,
            },
        })
    }
}

/// In plain mode: the definition, the result to share, and what could come next. A run has its summary instead.
pub fn afterword(session: &Session, text: &Catalogue) -> Vec<String> {
    let mut lines = explanation(session, text);
    if session.summary().is_none() {
        lines.extend(shared_result(session, text));
    }
    let has_moves = !session.round().guesses().is_empty();
    if has_moves && session.profile().is_saving() && session.next() != Next::Word {
        lines.push(text.tip_review());
    }
    lines
}

/// The same for a game that was finished earlier, and is opened to be seen or shared again.
pub fn looking_back(session: &Session, text: &Catalogue) -> Vec<String> {
    let mut lines = explanation(session, text);
    lines.extend(shared_result(session, text));
    if session.day().is_none() {
        lines.extend(code_of_round(session).map(|code| text.screen_share_code(code)));
    }
    let id = session.profile().games.short_id(session.id());
    lines.extend(id.map(|id| text.tip_review_by_id(printable(&id))));
    lines
}

/// Each secret's definition, and a clue that was shown with a blank.
fn explanation(session: &Session, text: &Catalogue) -> Vec<String> {
    let round = session.round();
    let mut lines = Vec::new();
    for (secret, gloss) in round.glosses().filter(|_| round.is_finished()) {
        let meanings = gloss.definition.into_iter().chain(round.whole_clue(gloss));
        lines.extend(
            meanings.map(|meaning| text.definition(session.spelling(secret), printable(meaning))),
        );
    }
    lines
}

fn shared_result(session: &Session, text: &Catalogue) -> Vec<String> {
    let result = SharedResult::new(session, text);
    let result = result.map(|result| format!("\n{}\n{}", result.spoken, result.squares));
    let wait = session.wait_for_daily().map(|wait| wait.say(text));
    result.into_iter().chain(wait).collect()
}

/// What stays on the terminal after the full screen, to be copied: a result to hand in, the summary of a run, or today's result.
pub fn parting_words(session: &Session, text: &Catalogue) -> Option<String> {
    if let Ok(Some(result)) = hand_in(session, text) {
        return Some(result);
    }
    if let Some(summary) = session.summary() {
        return Some(summary.say(text));
    }
    session.wait_for_daily()?;
    Some(SharedResult::new(session, text)?.squares)
}
