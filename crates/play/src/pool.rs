//! The built-in secrets that a set-up may deal.

use std::ops::RangeInclusive;

use wordnook_words::{Level, SECRET_LENGTHS, WordList, define, secrets};

use crate::setup::SetupError;

/// The secrets of a level and some lengths, shortest first. It is never empty.
#[derive(Clone, Debug)]
pub struct Pool(Vec<WordList>);

impl Pool {
    /// The secrets of one length, or else of every length.
    pub fn new(level: Level, length: Option<usize>) -> Result<Self, SetupError> {
        Self::with_usual_lengths(level, length, SECRET_LENGTHS)
    }

    pub(crate) fn with_usual_lengths(
        level: Level,
        length: Option<usize>,
        usual: RangeInclusive<usize>,
    ) -> Result<Self, SetupError> {
        let lengths = length.map_or(usual, |length| length..=length);
        let pool = Self(
            lengths
                .clone()
                .map(|length| secrets(level, length))
                .collect(),
        );
        if pool.size() == 0 {
            return Err(SetupError::NoSuchLength(*lengths.start()));
        }
        Ok(pool)
    }

    /// Every secret.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(|list| list.words())
    }

    /// Every secret with its clue.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        self.words()
            .map(|word| (word, define(word).map(|definition| definition.clue)))
    }

    pub(crate) fn size(&self) -> usize {
        self.0.iter().map(|list| list.len()).sum()
    }

    pub(crate) fn contains(&self, word: &str) -> bool {
        self.0.iter().any(|list| list.contains(word))
    }

    pub(crate) fn get(&self, mut index: usize) -> Option<&'static str> {
        for list in &self.0 {
            match index.checked_sub(list.len()) {
                Some(beyond) => index = beyond,
                None => return list.get(index),
            }
        }
        None
    }
}
