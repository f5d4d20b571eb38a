//! Playing moves again, to see that they are a game.

use wordnook_rules::{Guess, Outcome, Secret, WordError};

use crate::games::{Game, Rules};
use crate::setup::{SetupError, check_secrets};

/// Why some moves are no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReplayError {
    Secret(WordError),
    Phrase,
    Boards,
    DailyNotStrict,
    /// The guess of this number, from 1.
    Guess(usize),
    Outcome,
}

/// It consults no dictionary. It starts anew after each `part` of the guesses, and returns the game of the last.
pub(crate) fn replay(
    rules: Rules,
    secrets: &[Secret],
    guesses: &[String],
    outcome: Option<Outcome>,
    part: usize,
) -> Result<Game, ReplayError> {
    check_secrets(secrets, rules).map_err(|error| match error {
        SetupError::OnlyPhrases => ReplayError::Phrase,
        _ => ReplayError::Boards,
    })?;
    let (lang, mut game) = (secrets[0].lang(), Game::new(rules, secrets));
    for (text, number) in guesses.iter().zip(1..) {
        if game.guesses().len() == part && game.outcome().is_none() {
            game = Game::new(rules, secrets);
        }
        let guess = Guess::parse(text, lang).map_err(|_| ReplayError::Guess(number))?;
        game.play(&guess, &|_| true)
            .map_err(|_| ReplayError::Guess(number))?;
    }
    if outcome == Some(Outcome::GaveUp) {
        game.give_up();
    }
    match game.outcome() == outcome {
        true => Ok(game),
        false => Err(ReplayError::Outcome),
    }
}
