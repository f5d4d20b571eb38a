//! What a round tells the player. `sentences.rs` has the wording.

use wordnook_rules::{Breach, Guess, Hint, Knowledge, Letter, Secret};

use crate::deal::run::Summary;
use crate::games::Rules;

/// One thing to tell the player. It displays as text that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A puzzle begins.
    Welcome,

    /// The blank hint, or the hint for a guess.
    Hint(Hint),
    /// A miss in a puzzle without hints.
    NotCorrect,
    /// The guess is longer or shorter than the secret.
    WrongLength,
    /// A strict puzzle refuses a guess with a non-letter.
    RefusedNonLetter,
    /// A strict puzzle refuses a guess that the dictionary lacks.
    RefusedUnknown(Guess),
    /// Hard or ultra mode refuses a guess.
    RefusedBreach(Breach),
    /// The line is over [`MAX_LINE_BYTES`](crate::MAX_LINE_BYTES), and was not played.
    RefusedLongLine,
    /// The secret has this many copies of the letter.
    Found(Letter, usize),
    /// The secret lacks the letter.
    Missing(Letter),
    /// The letter was guessed before.
    Repeated(Letter),
    /// The guess is one non-letter.
    NotALetter(Guess),
    /// The guess is longer, and holds a non-letter.
    NotAWord(Guess),
    /// The guess is a word, but not the secret.
    WrongWord(Guess),
    /// This many guesses are left.
    GuessesLeft(usize),
    /// A puzzle was won in this many guesses.
    Solved(usize),
    /// Word Guess was won.
    Correct(Secret),
    /// The limit was reached.
    OutOfGuesses(Secret),
    /// The player gave up.
    GaveUp(Secret),
    /// What the secret means.
    Definition(Secret, &'static str),
    /// The clue, if the secret has one.
    Clue(Option<String>),
    /// What is known: of the letters unless hints are withheld, and the words ruled out.
    Known(Option<Knowledge>, Vec<Guess>),
    /// How this game is played.
    Help(Rules),
    /// A run has come to this word, of so many.
    Progress(usize, usize),
    /// How a run went.
    Summary(Summary),
    /// A guess that was played before the game was resumed.
    Earlier(Guess),
    /// Another copy of the program played on in this game first.
    Overtaken,

    /// What the coach says.
    Coach(String),
}
