//! A game as text for someone else: a code for a friend, and a snapshot for the page's coach.

use std::sync::Arc;

use foldhash::HashSet;
use wordnook_words::{List, Pack};

use super::Session;
use crate::coach::Question;
use crate::format::{
    CodeError, read_code, read_stored, write_code, write_daily_code, write_stored,
};
use crate::history::Profile;
use crate::round::Context;
use crate::setup::{Dictionary, Secrets, Setup};

/// The code of the first game of a set-up, or of the words of its run.
pub fn code_of_setup(setup: &Setup, profile: &Profile) -> Result<String, CodeError> {
    let Session { deal, round, .. } = Session::deal(setup.clone(), profile)?;
    if let Some((run, list)) = deal.run().zip(setup.list()) {
        let places = HashSet::from_iter(run.order().iter().copied());
        let entries = list
            .entries()
            .zip(0..)
            .filter(|(_, place)| places.contains(place));
        return write_code(
            setup,
            entries
                .map(|(entry, _)| (entry.spelling, entry.clue))
                .collect(),
        );
    }
    let clue = match &setup.secrets {
        Secrets::Chosen { clue, .. } => clue.as_deref(),
        // A topic may mean another sense of the word.
        _ => setup.selection().topic.and(round.clue()),
    };
    write_code(setup, vec![(&round.secret().to_string(), clue)])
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
        Some(number) => Some(write_daily_code(number)),
        None => code_of_round(session),
    }
}

/// The code of the word in play, with its rules.
pub fn code_of_round(Session { setup, round, .. }: &Session) -> Option<String> {
    let needs_clue = round.meaning().is_none() || setup.selection().topic.is_some();
    let dictionary = match round.valid_guesses().uses_accepted_words() {
        true => Dictionary::Usual,
        false => Dictionary::AnyLetters,
    };
    let secrets = Secrets::Chosen {
        secret: round.secret().clone(),
        clue: None,
    };
    let single = Setup {
        secrets,
        dictionary,
        title: None,
        ..setup.clone()
    };
    let clue = round.clue().filter(|_| needs_clue);
    write_code(&single, vec![(&round.secret().to_string(), clue)]).ok()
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
        &saved.setup(game.secret(), pack, list),
    ))
}
