//! Internal to Wordnook, and may change in any release: the search for the best
//! guess in both games. Letters are numbers here, so any alphabet will do.
//!
//! ```
//! use wordnook_coach::{Budget, Effort, Position, Words};
//! use wordnook_rules::PuzzleRules;
//!
//! let spell = |word: &str| Vec::from_iter(word.bytes().map(|letter| u32::from(letter - b'a')));
//! let mut words = Words::new(3);
//! for word in ["bat", "cat", "hat", "mat", "bch"] {
//!     words.push(&spell(word));
//! }
//! let position = Position::puzzle(&words, 4, PuzzleRules::default());
//! let advice = position.best(Effort::Bounded(&Budget::default())).expect("four words are left");
//! assert_eq!((advice.guess, advice.cost.total), (spell("bch"), 8));
//! ```

mod advice;
mod autoplay;
mod boards;
mod budget;
mod cost;
mod dodging;
mod position;
mod puzzle;
mod search;
mod threads;
mod word_guess;
mod words;

pub use advice::{Advice, Effort};
pub use autoplay::{Playout, Playouts};
pub use boards::Boards;
pub use budget::{Budget, Stop};
pub use cost::Cost;
pub use dodging::{Plan, dodge};
pub use position::{Answer, Position};
pub use puzzle::{count_parts, is_possible, mark};
pub use threads::Progress;
pub use word_guess::places;
pub use words::Words;
