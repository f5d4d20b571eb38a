//! The secrets of a topic, each with the definition that fits it.

use std::fmt;

use crate::definition::{self, Definition};
use crate::sorted_lines::split_while;

/// A topic of a pack, such as animals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Topic {
    name: &'static str,
    /// Sorted lines of that name, a word, its definition and, where it differs, its clue.
    lines: &'static str,
}

impl Topic {
    pub(crate) fn all(mut rest: &'static str) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let name = field(rest.lines().next()?, 0);
            let lines;
            (lines, rest) = split_while(rest, |line| field(line, 0) <= name);
            Some(Self { name, lines })
        })
    }

    /// Its name as `--topic` takes it and a saved game holds it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its words, in order.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.lines.lines().map(|line| field(line, 1))
    }

    /// What a word means in this topic, if it belongs to it.
    pub fn define(self, word: &str) -> Option<Definition> {
        definition::find(self.lines, &format!("{}\t{word}", self.name))
    }
}

impl fmt::Debug for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

fn field(line: &str, index: usize) -> &str {
    line.split('\t').nth(index).unwrap_or_default()
}
