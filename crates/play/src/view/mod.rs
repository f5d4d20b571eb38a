//! A session in words, as the front ends show it. All of this text is safe to show.

mod calendar;
mod ending;
mod hand_in;
mod hand_out;
mod help;
mod past_games;
mod review;
mod scorecard;
mod share;
mod speech;
mod today;

use serde::Serialize;
use wordnook_text::{Catalogue, Say, printable};
use wordnook_words::{Level, Pack};

use crate::games::{BoardView, Event, Flag, Rules, Tile, WordsLeft};
use crate::session::Session;
use crate::setup::Setup;
pub use calendar::{Calendar, CalendarDay};
pub use ending::{Ending, afterword, looking_back, parting_words};
pub use hand_in::hand_in;
pub use hand_out::HandOut;
pub use help::{MarkExample, explain, help, is_new_to_marks, mark_examples};
pub use past_games::{PastGame, PastGames, Standing};
pub(crate) use past_games::{other_language, state};
pub use review::{GameView, GroupBar, MoveView, ReviewView, Score, SplitView};
pub use scorecard::{Bar, Scorecard};
pub use share::SharedResult;
pub use speech::{announce, name_daily, spell_out};
pub use today::Today;

/// Everything that the player may see of a round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    /// The game, and then whatever sets this one apart, such as `hard` or `easy`.
    pub heading: Vec<String>,
    /// The last of those, if it names the language of the words. A phone has to show it elsewhere.
    pub language: Option<String>,
    /// How far the game has come, in a few words.
    pub status: String,
    /// What to do, until something else is said.
    pub invitation: String,
    /// What is known so far, in one sentence.
    pub known: String,
    /// The board.
    pub board: BoardView,
    /// How far a secret that dodges is cornered.
    pub words_left: Option<WordsLeft>,
    /// The limit on guesses, if there is one.
    pub limit: Option<usize>,
    /// The rows of a keyboard, each key with the best that is known of its letter.
    pub keys: Vec<Vec<Tile>>,
    /// The line that gives the clue, if it is on show.
    pub clue: Option<String>,
    /// What the board alone does not say of the last answer, as a sentence.
    pub note: Option<String>,
    /// Whether the coach may be asked.
    pub has_coach: bool,
    /// The result, once there is one.
    pub ending: Option<Ending>,
}

impl View {
    /// The round in play.
    pub fn new(session: &Session, text: &Catalogue) -> Self {
        let round = session.round();
        let (game, played) = (round.game(), round.guesses().len());
        let language = language(session.setup(), text);
        Self {
            heading: Vec::from_iter(heading(session, text).into_iter().chain(language.clone())),
            language,
            status: match (round.is_won(), round.guesses_left()) {
                (Some(_), _) => text.status_finished(played),
                (None, Some(left)) => text.status_left(left),
                (None, None) => text.status_unlimited(played + 1),
            },
            invitation: game.invitation(text),
            known: Event::say_all(
                round
                    .known()
                    .iter()
                    .filter(|known| speech::is_read_out(known, round)),
                text,
            ),
            board: game.board(text),
            words_left: game.words_left(text),
            limit: round.rules().limit(),
            keys: Self::keys(session),
            clue: round
                .shown_clue()
                .map(|clue| Event::Clue(Some(clue.to_owned())))
                .map(|clue| clue.on_board(game.chosen(), game.secrets().len()).say(text)),
            note: game.note(text),
            has_coach: session.has_coach(),
            ending: Ending::new(session, text),
        }
    }

    /// The keyboard alone.
    pub fn keys(session: &Session) -> Vec<Vec<Tile>> {
        session.keyboard().keys(session.round().game().knowledge())
    }

    /// What a screen reader says of a round that opens.
    pub fn introduction(&self, text: &Catalogue) -> String {
        let state = self
            .ending
            .as_ref()
            .map_or(&self.known, |ending| &ending.result);
        let mut sentences = vec![text.heading_spoken(self.heading.join(", ")), state.clone()];
        sentences.extend(self.words_left.as_ref().map(|_| text.evil_dodges_briefly()));
        sentences.extend(self.clue.clone());
        sentences.join(" ")
    }
}

fn heading(session: &Session, text: &Catalogue) -> Vec<String> {
    let setup = session.setup();
    let mut parts = Vec::from_iter(
        session
            .word_number()
            .map(|(number, total)| text.heading_progress(number, total)),
    );
    parts.extend(session.is_retry().then(|| text.heading_retry()));
    parts.extend(session.is_practice().then(|| text.heading_practice()));
    parts.extend(setup.title.as_deref().map(printable));
    parts.push(match session.day_number() {
        Some(number) => daily_title(number, setup.rules.boards(), text),
        None => session.round().rules().name(text),
    });
    parts.extend(flags(setup.rules, session.day().is_some(), text));
    let selection = setup.selection();
    parts.extend((selection.level == Level::Easy).then(|| text.heading_easy()));
    parts.extend(selection.topic.map(|topic| text.topic(topic.name())));
    parts
}

fn language(setup: &Setup, text: &Catalogue) -> Option<String> {
    if setup.lang != setup.pack.letters() {
        return setup.lang.code().map(str::to_owned);
    }
    foreign_name(&setup.pack, text).filter(|_| setup.is_apart || setup.may_be_in_pack_language())
}

/// The name of a pack whose language is not that of the interface.
fn foreign_name(pack: &Pack, text: &Catalogue) -> Option<String> {
    (pack.language().code() != Some(&text.language_code())).then(|| pack.name().to_owned())
}

/// A title of what each language has its own of.
pub(crate) fn with_language(title: String, pack: &Pack, text: &Catalogue) -> String {
    match foreign_name(pack, text) {
        Some(name) => text.game_with_rules(title, name),
        None => title,
    }
}

/// A list's game and rules, and then what else there is to say of it.
pub(crate) fn about_list(
    rules: Rules,
    more: impl IntoIterator<Item = String>,
    text: &Catalogue,
) -> String {
    let mut parts = [vec![rules.name(text)], flags(rules, false, text)].concat();
    parts.extend(
        rules
            .chosen_limit()
            .map(|limit| text.status_finished(limit.get())),
    );
    parts.extend(more);
    parts.join(" · ")
}

/// A list's game, its rules and its size.
pub(crate) fn about_words(rules: Rules, has_coach: bool, words: usize, text: &Catalogue) -> String {
    let coach = (!has_coach).then(|| text.heading_no_coach());
    about_list(
        rules,
        coach.into_iter().chain([text.list_size(words)]),
        text,
    )
}

/// The name of a daily puzzle, with its number.
pub(crate) fn daily_title(number: i64, boards: usize, text: &Catalogue) -> String {
    match boards {
        1 => text.heading_daily(number),
        _ => text.heading_daily_boards(number),
    }
}

/// The rules worth naming. Those that every such daily puzzle has go without saying.
fn flags(rules: Rules, is_daily: bool, text: &Catalogue) -> Vec<String> {
    let flags = rules.flags().into_iter();
    let named = flags.filter(|&flag| !(is_daily && matches!(flag, Flag::Strict | Flag::Boards(_))));
    named.map(|flag| flag.say(text)).collect()
}
