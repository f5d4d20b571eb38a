//! A game as text for someone else: a code for a friend, and a snapshot for the page's coach.

use std::sync::Arc;

use wordnook_rules::Secret;
use wordnook_words::{List, Pack};

use super::Session;
use crate::coach::Question;
use crate::format::{
    CodeError, read_code, read_stored, write_code, write_daily_code, write_stored,
};
use crate::history::Profile;
use crate::round::{Context, Gloss, Round};
use crate::setup::{Dictionary, Secrets, Setup, SetupError, entries_at, playable};

/// The code of the first game of a set-up, or of the words of its run.
pub fn code_of_setup(setup: &Setup, profile: &Profile) -> Result<String, CodeError> {
    let Session { deal, round, .. } = Session::deal(setup.clone(), profile)?;
    if setup.rules.dodges() {
        return code_of_dodging(setup, &round);
    }
    if let Some(list) = setup.list() {
        let places = match deal.run() {
            Some(run) => run.order().to_vec(),
            None => setup.playable(list)?,
        };
        return code_of_entries(setup, list, places);
    }
    let clue = |(board, (_, gloss)): (usize, (&Secret, &Gloss))| match &setup.secrets {
        Secrets::Chosen(chosen) => chosen[board].clue.clone(),
        // A topic may mean another sense of the word.
        _ => setup.selection().topic.and(gloss.clue.clone()),
    };
    code_of_secrets(
        setup,
        &round,
        round.glosses().enumerate().map(clue).collect(),
    )
}

fn code_of_entries(setup: &Setup, list: &List, places: Vec<u32>) -> Result<String, CodeError> {
    let entries = entries_at(list, places).map(|entry| (entry.spelling, entry.clue));
    write_code(setup, entries.collect())
}

/// It has all the words of the round's length, or only names them if they are built in.
fn code_of_dodging(setup: &Setup, round: &Round) -> Result<String, CodeError> {
    let length = Some(round.length());
    match setup.list() {
        _ if !setup.has_words_to_dodge_among() => Err(SetupError::NothingToDodgeAmong.into()),
        Some(list) => code_of_entries(setup, list, playable(list, Some(setup.rules), length)?),
        None => write_code(
            &Setup {
                length,
                ..setup.clone()
            },
            Vec::new(),
        ),
    }
}

fn code_of_secrets(
    setup: &Setup,
    round: &Round,
    clues: Vec<Option<String>>,
) -> Result<String, CodeError> {
    let words = round.words();
    let entries = words.iter().zip(&clues);
    write_code(
        setup,
        entries
            .map(|((word, _), clue)| (word.as_str(), clue.as_deref()))
            .collect(),
    )
}

/// The set-up that a code gives its players, under the name by which its maker knows it.
pub fn as_handed_out(code: &str, made: &Setup) -> Result<Setup, CodeError> {
    Ok(Setup {
        file_name: made.file_name.clone(),
        ..read_code(code, &made.pack)?
    })
}

/// What to send a friend: a daily puzzle as itself, and any other game as its word.
pub fn code_for_friend(session: &Session) -> Option<String> {
    match session.day_number() {
        Some(number) => write_daily_code(
            number,
            session.setup.rules.boards(),
            session.setup.pack.language(),
        ),
        None => code_of_round(session),
    }
}

/// The code of the words in play, with their rules.
pub fn code_of_round(Session { setup, round, .. }: &Session) -> Option<String> {
    if setup.rules.dodges() {
        return code_of_dodging(setup, round).ok();
    }
    let dictionary = match round.valid_guesses().uses_accepted_words() {
        true => Dictionary::Usual,
        false => Dictionary::AnyLetters,
    };
    let single = Setup {
        secrets: Secrets::Chosen(Vec::new()),
        dictionary,
        title: None,
        ..setup.clone()
    };
    let clue = |(_, gloss): (&Secret, &Gloss)| {
        let is_needed = gloss.definition.is_none() || setup.selection().topic.is_some();
        gloss.clue.clone().filter(|_| is_needed)
    };
    code_of_secrets(&single, round, round.glosses().map(clue).collect()).ok()
}

/// The game with its lists written out, for a coach that shares no memory or store.
pub fn snapshot(session: &Session) -> String {
    let (mut game, setup) = (session.saved_game(), session.setup_for_coach());
    game.context = Context::of(&setup);
    game.context.list = setup.list().map(|list| list.to_lines());
    game.context.dictionary = setup.dictionary.own().map(|list| list.to_lines());
    write_stored(&game)
}

/// A [`snapshot`] as the coach sees it.
pub fn read_snapshot(snapshot: &str, pack: &Pack) -> Option<Question> {
    let saved = read_stored(snapshot)?;
    let game = saved.replay().ok()?;
    let list = |lines: &str| List::from_lines(lines, saved.lang).ok().map(Arc::new);
    Some(Question::of_game(
        &game,
        &saved.setup(game.secrets(), pack, list)?,
    ))
}
