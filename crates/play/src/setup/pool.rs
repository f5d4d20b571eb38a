//! The built-in secrets that a set-up may deal.

use std::ops::RangeInclusive;

use wordnook_words::{Definition, Level, SECRET_LENGTHS, Topic, define, secrets};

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
    topic: Option<Topic>,
}

impl Selection {
    /// What sets this selection apart, as in `easy` and `animals`.
    pub(crate) fn names(self) -> Vec<String> {
        let level = (self.level == Level::Easy).then_some("easy");
        level
            .into_iter()
            .chain(self.topic.map(Topic::name))
            .map(str::to_owned)
            .collect()
    }

    pub(crate) fn has_length(self, length: usize) -> bool {
        !self.words(length).is_empty()
    }

    pub(crate) fn words(self, length: usize) -> Vec<&'static str> {
        let level = secrets(self.level, length);
        match self.topic {
            None => level.words().collect(),
            Some(topic) => topic
                .words()
                .filter(|w| w.len() == length && level.contains(w))
                .collect(),
        }
    }

    fn lacks(self, wanted: usize) -> SetupError {
        let lengths = Vec::from_iter(SECRET_LENGTHS.filter(|&length| self.has_length(length)));
        SetupError::NoSuchLength {
            among: Some(self),
            wanted,
            lengths,
        }
    }
}

impl Pool {
    /// The secrets of one length, or else of every length.
    pub fn new(selection: Selection, length: Option<usize>) -> Result<Self, SetupError> {
        Self::with_usual_lengths(selection, length, SECRET_LENGTHS)
    }

    pub(crate) fn with_usual_lengths(
        selection: Selection,
        length: Option<usize>,
        usual: RangeInclusive<usize>,
    ) -> Result<Self, SetupError> {
        let lengths = length.map_or(usual, |length| length..=length);
        let words = Vec::from_iter(lengths.clone().flat_map(|length| selection.words(length)));
        if words.is_empty() {
            return Err(selection.lacks(*lengths.start()));
        }
        Ok(Self {
            words,
            topic: selection.topic,
        })
    }

    /// Every secret.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.words.iter().copied()
    }

    /// Every secret with its clue.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        self.words()
            .map(|word| (word, meaning(word, self.topic).map(|found| found.clue)))
    }

    pub(crate) fn size(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn find(&self, word: &str) -> Option<&'static str> {
        self.get(
            self.words
                .binary_search_by_key(&(word.len(), word), |w| (w.len(), w))
                .ok()?,
        )
    }

    pub(crate) fn get(&self, index: usize) -> Option<&'static str> {
        self.words.get(index).copied()
    }
}

/// What a word means in a topic, or else in general.
pub(crate) fn meaning(word: &str, topic: Option<Topic>) -> Option<Definition> {
    topic
        .and_then(|topic| topic.define(word))
        .or_else(|| define(word))
}
