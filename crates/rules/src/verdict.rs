//! How a game ends, and why a guess is not played.

use crate::hard_mode::Breach;

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The secret was found.
    Won,
    /// The limit was reached first.
    OutOfGuesses,
    /// The player asked for the secret, which is a loss.
    GaveUp,
}

/// Why a guess was not played. A refusal costs nothing and changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game already has an outcome.
    GameOver,
    /// The guess is longer or shorter than the secret.
    WrongLength,
    /// The guess holds a non-letter.
    NotLetters,
    /// The dictionary lacks the guess.
    NotInDictionary,
    /// Hard or ultra mode forbids the guess.
    Breach(Breach),
}
