//! A word: letters and nothing else.

use std::fmt;
use std::str::FromStr;

use crate::lang::Lang;
use crate::letter::{self, Letter};

/// The most letters that a word may have.
pub const MAX_WORD_LEN: usize = 64;

/// 1 to [`MAX_WORD_LEN`] letters. It displays in lower case, in its own spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word(Vec<Letter>);

/// Why some text is not a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordError {
    /// The text holds this, which is no letter.
    NotALetter(String),
    /// The text has this many letters, which is none or too many.
    Length(usize),
}

impl Word {
    /// Reads a word, less the space around it.
    pub fn parse(text: &str, lang: Lang) -> Result<Self, WordError> {
        let places = letter::spell(letter::trim(text), lang).into_iter();
        Self::new(
            places
                .collect::<Result<_, _>>()
                .map_err(WordError::NotALetter)?,
        )
    }

    pub(crate) fn new(letters: Vec<Letter>) -> Result<Self, WordError> {
        match letters.len() {
            1..=MAX_WORD_LEN => Ok(Self(letters)),
            length => Err(WordError::Length(length)),
        }
    }

    /// The letters, in order.
    pub fn letters(&self) -> &[Letter] {
        &self.0
    }

    /// The number of letters.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// The text by which a list finds this word: equal words have equal keys.
    pub fn key(&self) -> String {
        self.0.iter().map(Letter::key).collect()
    }

    /// What to look up among built-in secrets: its own spelling, and failing that its key.
    pub fn spellings(&self) -> [String; 2] {
        [self.to_string(), self.key()]
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::parse(text, Lang::default())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|l| f.write_str(l.small()))
    }
}
