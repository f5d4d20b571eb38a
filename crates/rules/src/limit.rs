//! The limit on guesses.

use std::str::FromStr;

/// The most guesses that a limit may allow.
pub const MAX_LIMIT: usize = 9999;

/// A number of guesses from 1 to 9999, or [none](Self::ENDLESS).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit(usize);

/// The text is no number that a limit may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LimitError;

impl Limit {
    pub(crate) const STRICT_PUZZLE: Self = Self(6);
    pub(crate) const WORD_GUESS: Self = Self(10);

    /// Stands for no limit, where the rules would otherwise have their usual one.
    pub const ENDLESS: Self = Self(usize::MAX);

    /// The number of guesses.
    pub fn get(self) -> usize {
        self.0
    }

    pub(crate) fn left_after(self, used: usize) -> usize {
        self.0.saturating_sub(used)
    }
}

impl TryFrom<usize> for Limit {
    type Error = LimitError;

    fn try_from(guesses: usize) -> Result<Self, LimitError> {
        (1..=MAX_LIMIT)
            .contains(&guesses)
            .then_some(Self(guesses))
            .ok_or(LimitError)
    }
}

impl FromStr for Limit {
    type Err = LimitError;

    fn from_str(text: &str) -> Result<Self, LimitError> {
        text.parse::<usize>().map_err(|_| LimitError)?.try_into()
    }
}
