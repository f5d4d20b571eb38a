//! What a player offered as a guess, which need not be a word.

use std::fmt;
use std::str::FromStr;

use crate::lang::Lang;
use crate::letter::{self, Letter};
use crate::secret::gap;
use crate::word::Word;

/// Any text that is not blank. It displays as it was typed, less the space around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    typed: String,
    places: Vec<Option<Letter>>,
    lang: Lang,
}

/// A blank line is no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlankGuess;

impl Guess {
    /// Reads a typed line.
    pub fn parse(text: &str, lang: Lang) -> Result<Self, BlankGuess> {
        match letter::trim(text) {
            "" => Err(BlankGuess),
            typed => Ok(Self {
                typed: typed.to_owned(),
                places: letter::spell(typed, lang)
                    .into_iter()
                    .map(Result::ok)
                    .collect(),
                lang,
            }),
        }
    }

    /// In lower case, which reads back as the same guess.
    pub fn small(&self) -> String {
        letter::lower(&self.typed, self.lang)
    }

    /// Each character as a tile shows it: a letter as a capital, anything else as it is.
    pub fn characters(&self) -> Vec<String> {
        let shown = |place: Result<Letter, String>| place.map_or_else(|other| other, |l| l.large());
        letter::spell(&self.typed, self.lang)
            .into_iter()
            .map(shown)
            .collect()
    }

    /// One entry for each character: its letter, or `None` for a non-letter.
    pub fn places(&self) -> &[Option<Letter>] {
        &self.places
    }

    /// The same less its spaces, hyphens and apostrophes, if anything is left.
    pub fn without_gaps(&self) -> Option<Self> {
        let rest: String = self.typed.chars().filter(|&c| gap(c).is_none()).collect();
        Some(Self {
            typed: self.typed.clone(),
            ..Self::parse(&rest, self.lang).ok()?
        })
    }

    pub(crate) fn lang(&self) -> Lang {
        self.lang
    }

    pub(crate) fn has_only_letters(&self) -> bool {
        self.places.iter().all(Option::is_some)
    }

    pub(crate) fn spells(&self, word: &Word) -> bool {
        let letters = word.letters().iter().map(Some);
        self.places.iter().map(Option::as_ref).eq(letters)
    }

    /// The word that it spells, if it is one.
    pub fn to_word(&self) -> Option<Word> {
        Word::new(self.places.iter().cloned().collect::<Option<_>>()?).ok()
    }
}

impl FromStr for Guess {
    type Err = BlankGuess;

    fn from_str(text: &str) -> Result<Self, BlankGuess> {
        Self::parse(text, Lang::default())
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}
