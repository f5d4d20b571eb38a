//! The built-in secrets that a set-up may deal.

use std::ops::RangeInclusive;

use wordnook_rules::{Lang, count_letters};
use wordnook_words::{Definition, Level, Pack, Topic};

use crate::setup::SetupError;

/// A selection of the built-in secrets. The default is all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Only the words of this level.
    pub level: Level,
    /// Only the words of this topic.
    pub topic: Option<Topic>,
}

/// The secrets of a selection and some lengths, shortest first. It is never empty.
#[derive(Clone, Debug)]
pub struct Pool {
    words: Vec<&'static str>,
    lang: Lang,
}

impl Selection {
    /// The number of its secrets of one length.
    pub(crate) fn count(self, pack: &Pack, length: usize) -> usize {
        match self.topic {
            None => pack.secrets(self.level, length).len(),
            Some(_) => self.words(pack, length).len(),
        }
    }

    pub(crate) fn has_length(self, pack: &Pack, length: usize) -> bool {
        self.count(pack, length) > 0
    }

    pub(crate) fn words(self, pack: &Pack, length: usize) -> Vec<&'static str> {
        let level = pack.secrets(self.level, length);
        match self.topic {
            None => level.words().collect(),
            Some(topic) => topic.words().filter(|word| level.contains(word)).collect(),
        }
    }

    /// What a word means in the topic, or else in general.
    pub fn meaning(self, pack: &Pack, word: &str) -> Option<Definition> {
        self.topic
            .and_then(|topic| topic.define(word))
            .or_else(|| pack.define(word))
    }

    fn lacks(self, pack: &Pack, wanted: usize) -> SetupError {
        let lengths = pack
            .secret_lengths()
            .filter(|&length| self.has_length(pack, length));
        SetupError::NoSuchLength {
            among: Some(self),
            wanted,
            lengths: lengths.collect(),
        }
    }
}

impl Pool {
    /// The secrets of one length, or else of every length.
    pub fn new(
        pack: &Pack,
        selection: Selection,
        length: Option<usize>,
    ) -> Result<Self, SetupError> {
        Self::with_usual_lengths(pack, selection, length, pack.secret_lengths())
    }

    pub(crate) fn with_usual_lengths(
        pack: &Pack,
        selection: Selection,
        length: Option<usize>,
        usual: RangeInclusive<usize>,
    ) -> Result<Self, SetupError> {
        let lengths = length.map_or(usual, |length| length..=length);
        let words =
            Vec::from_iter(lengths.clone().map(|length| selection.words(pack, length))).concat();
        if words.is_empty() {
            return Err(selection.lacks(pack, *lengths.start()));
        }
        Ok(Self {
            words,
            lang: pack.language(),
        })
    }

    /// Every secret.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.words.iter().copied()
    }

    pub(crate) fn size(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn find(&self, word: &str) -> Option<&'static str> {
        let letters = |word: &str| count_letters(word, self.lang);
        let found = self
            .words
            .binary_search_by_key(&(letters(word), word), |other| (letters(other), other));
        self.get(found.ok()?)
    }

    pub(crate) fn get(&self, index: usize) -> Option<&'static str> {
        self.words.get(index).copied()
    }
}
