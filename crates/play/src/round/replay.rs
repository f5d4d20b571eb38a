//! Playing moves again, to see that they are a game.

use wordnook_rules::{Guess, Outcome, Secret, WordError};

use crate::games::{Game, Rules};

/// Why some moves are no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReplayError {
    Secret(WordError),
    Phrase,
    DailyNotStrict,
    /// The guess of this number, from 1.
    Guess(usize),
    Outcome,
}

/// It consults no dictionary. It starts anew after each `part` of the guesses, and returns the game of the last.
pub(crate) fn replay(
    rules: Rules,
    secret: Secret,
    guesses: &[String],
    outcome: Option<Outcome>,
    part: usize,
) -> Result<Game, ReplayError> {
    if secret.is_phrase() && !rules.takes_phrases() {
        return Err(ReplayError::Phrase);
    }
    let (lang, mut game) = (secret.lang(), Game::new(rules, secret));
    for (text, number) in guesses.iter().zip(1..) {
        if game.guesses().len() == part && game.outcome().is_none() {
            game = Game::new(rules, game.secret().clone());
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
