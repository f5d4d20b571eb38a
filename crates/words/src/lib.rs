//! Internal to Wordnook, and may change in any release: the built-in English
//! words with their definitions, and a player's own list.
//!
//! The built-in data is sorted text that is searched where it lies in the binary, so
//! nothing is parsed at start-up. `cargo xtask words` writes it.
//!
//! ```
//! use wordnook_words::{Level, accepted, define, secrets};
//!
//! let word = secrets(Level::Easy, 5).get(0).expect("there are easy five-letter words");
//! assert!(accepted(5).contains(word));
//! assert!(define(word).is_some());
//! ```

mod accepted;
mod definition;
mod list;
mod sorted_lines;
mod topic;
mod word_list;

use std::ops::RangeInclusive;

pub use accepted::accepted;
#[cfg(target_family = "wasm")]
pub use accepted::supply_accepted;
pub use definition::{Definition, define};
pub use list::{Entry, List, tidy_clue};
pub use topic::{Topic, UnknownTopic};
pub use word_list::WordList;

/// The lengths of the built-in secrets. Every level has words of each.
pub const SECRET_LENGTHS: RangeInclusive<usize> = 4..=12;

/// The lengths of the accepted guesses.
pub const ACCEPTED_LENGTHS: RangeInclusive<usize> = 3..=15;

/// The notices that the sources of the data ask to have shown.
pub const NOTICE: &str = include_str!("../data/en/NOTICE");

static BLOCKED: &str = include_str!("../data/en/blocked.txt");
static DAILY: &str = include_str!("../data/en/daily.txt");
static EASY: &str = include_str!("../data/en/easy.txt");
static SECRETS: &str = include_str!("../data/en/secrets.txt");

/// A part of the built-in secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// The words that a ten-year-old knows.
    Easy,
    /// All of them.
    #[default]
    Normal,
}

/// The secrets of one level and length.
pub fn secrets(level: Level, length: usize) -> WordList {
    match level {
        Level::Easy => WordList::of_length(EASY, length),
        Level::Normal => WordList::of_length(SECRETS, length),
    }
}

/// The accepted words of one length that the program never deals, shows or suggests.
pub fn blocked(length: usize) -> WordList {
    WordList::of_length(BLOCKED, length)
}

/// The word of a daily puzzle, counted from 0. After its last word the table starts again.
pub fn daily(day: usize) -> &'static str {
    const LENGTH: usize = 5;
    let start = day % (DAILY.len() / (LENGTH + 1)) * (LENGTH + 1);
    &DAILY[start..start + LENGTH]
}
