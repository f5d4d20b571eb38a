//! The secrets of a topic, each with the definition that fits it.

use std::str::FromStr;

use crate::definition::{self, Definition};
use crate::sorted_lines::skip_while;

/// Sorted lines of a topic, a word, its definition and, where it differs, its clue.
static TOPICS: &str = include_str!("../data/en/topics.tsv");

/// A topic, such as animals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic(&'static str);

/// No topic has that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose one of {}", Vec::from_iter(Topic::all().map(Topic::name)).join(", "))]
pub struct UnknownTopic;

impl Topic {
    /// Every topic, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        let after = |name: &str| {
            let line = skip_while(TOPICS, |line| field(line, 0) <= name)
                .lines()
                .next()?;
            Some(Self(field(line, 0)))
        };
        std::iter::successors(after(""), move |topic| after(topic.0))
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// Its words, in alphabetical order.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let lines = skip_while(TOPICS, |line| line < self.0).lines();
        lines
            .take_while(move |line| field(line, 0) == self.0)
            .map(|line| field(line, 1))
    }

    /// What a word means in this topic, if it belongs to it.
    pub fn define(self, word: &str) -> Option<Definition> {
        definition::find(TOPICS, &format!("{}\t{word}", self.0))
    }
}

fn field(line: &str, index: usize) -> &str {
    line.split('\t').nth(index).unwrap_or_default()
}

impl FromStr for Topic {
    type Err = UnknownTopic;

    fn from_str(name: &str) -> Result<Self, UnknownTopic> {
        let is_named = |topic: &Self| topic.0.eq_ignore_ascii_case(name.trim());
        Self::all().find(is_named).ok_or(UnknownTopic)
    }
}
