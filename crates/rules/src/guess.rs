//! What a player offered as a guess, which need not be a word.

use std::fmt;
use std::str::FromStr;

use crate::letter::{self, Letter};
use crate::word::Word;

/// Any text that is not blank. It displays as it was typed, less the space around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    typed: String,
    places: Vec<Option<Letter>>,
}

/// A blank line is no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a guess cannot be blank")]
pub struct BlankGuess;

impl Guess {
    /// Each character as a tile shows it: a letter as a capital, anything else as it is.
    pub fn characters(&self) -> Vec<String> {
        let shown = |place: Result<Letter, String>| place.map_or_else(|other| other, |l| l.large());
        letter::spell(&self.typed).into_iter().map(shown).collect()
    }

    /// One entry for each character: its letter, or `None` for a non-letter.
    pub(crate) fn places(&self) -> &[Option<Letter>] {
        &self.places
    }

    pub(crate) fn has_only_letters(&self) -> bool {
        self.places.iter().all(Option::is_some)
    }

    pub(crate) fn spells(&self, word: &Word) -> bool {
        let letters = word.letters().iter().map(Some);
        self.places.iter().map(Option::as_ref).eq(letters)
    }

    pub(crate) fn to_word(&self) -> Option<Word> {
        self.typed.parse().ok()
    }
}

impl FromStr for Guess {
    type Err = BlankGuess;

    fn from_str(text: &str) -> Result<Self, BlankGuess> {
        match letter::trim(text) {
            "" => Err(BlankGuess),
            typed => Ok(Self {
                typed: typed.to_owned(),
                places: letter::spell(typed).into_iter().map(Result::ok).collect(),
            }),
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}
