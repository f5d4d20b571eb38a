//! Internal to Wordnook, and may change in any release: letters, words, hints
//! and the rules of the two games, as small types and pure functions.
//!
//! ```
//! use wordnook_rules::{Guess, Hint, HintRule, Word};
//!
//! let secret: Word = "mosiah".parse().expect("it is a word");
//! let guess: Guess = "moroni".parse().expect("it is a word");
//! let hint = Hint::score(&secret, &guess, HintRule::EveryCopy).expect("the lengths match");
//! assert_eq!(hint.to_string(), "M O _ o _ i ");
//! ```

mod board;
mod clue;
mod guess;
mod hard_mode;
mod hint;
mod knowledge;
mod lang;
mod letter;
mod limit;
mod notation;
mod puzzle;
mod secret;
mod speller;
mod unicode;
mod verdict;
mod word;
mod word_guess;

pub use board::{Board, Place};
pub use guess::{BlankGuess, Guess};
pub use hard_mode::Breach;
pub use hint::{Hint, HintRule, Mark};
pub use knowledge::{Knowledge, LetterFacts};
pub use lang::{Lang, LangError};
pub use letter::{Letter, count_letters};
pub use limit::{Limit, LimitError, MAX_LIMIT};
pub use notation::{NotationError, read_marks};
pub use puzzle::{Feedback, Puzzle, PuzzleRules, Strictness};
pub use secret::{Secret, gap};
pub use speller::{Speller, Spelling};
pub use unicode::{composed, in_capitals, in_lower_case};
pub use verdict::{Outcome, Refusal};
pub use word::{MAX_WORD_LEN, Word, WordError};
pub use word_guess::{Reply, WordGuess, WordGuessRules};
