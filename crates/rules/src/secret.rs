//! A secret: a word or a phrase, in its own spelling.

use std::fmt;
use std::str::FromStr;

use crate::lang::Lang;
use crate::letter::{self, MIDDLE_DOT};
use crate::word::{MAX_WORD_LEN, Word, WordError};

/// The letters to find, and the spaces, hyphens and apostrophes among them.
/// It displays in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    text: String,
    word: Word,
    /// Each gap and middle dot, after the number of letters before it.
    signs: Vec<(usize, char)>,
    lang: Lang,
}

/// The plain form of a space, a hyphen or an apostrophe.
pub fn gap(character: char) -> Option<char> {
    match character {
        '-' | '\u{2010}'..='\u{2013}' | '־' => Some('-'),
        '\'' | '’' | '‘' | 'ʼ' | '`' | '´' | '′' | '׳' => Some('\''),
        _ => (character.is_whitespace() && !character.is_control()).then_some(' '),
    }
}

impl Secret {
    /// Reads a word or a phrase.
    pub fn parse(typed: &str, lang: Lang) -> Result<Self, WordError> {
        let mut text = String::new();
        for character in letter::lower(letter::trim(typed), lang).chars() {
            match gap(character).unwrap_or(character) {
                ' ' if text.ends_with(' ') => {}
                plain => text.push(plain),
            }
        }
        let (mut letters, mut signs) = (Vec::new(), Vec::new());
        let places = letter::spell_with_dots(&text, lang);
        for (index, place) in places.iter().enumerate() {
            match place {
                Ok(letter) => letters.push(letter.clone()),
                Err(_) if letter::is_middle_dot(&places, index, lang) => {
                    signs.push((letters.len(), MIDDLE_DOT))
                }
                Err(other) => match other.parse().ok().and_then(gap) {
                    Some(gap) if signs.len() < MAX_WORD_LEN => signs.push((letters.len(), gap)),
                    _ => return Err(WordError::NotALetter(other.clone())),
                },
            }
        }
        Ok(Self {
            text,
            word: Word::new(letters)?,
            signs,
            lang,
        })
    }

    /// The letters alone.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The language by which its letters compare.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Whether it has a space, a hyphen or an apostrophe.
    pub fn is_phrase(&self) -> bool {
        self.gaps().next().is_some()
    }

    /// In capitals, as it is revealed.
    pub fn large(&self) -> String {
        let places = letter::split(&self.text, self.lang).into_iter();
        places
            .map(|place| place.map_or_else(|gap| gap, |letter| letter.large()))
            .collect()
    }

    /// Each space, hyphen and apostrophe, after the number of letters before it.
    pub fn gaps(&self) -> impl Iterator<Item = (usize, char)> {
        self.signs
            .iter()
            .copied()
            .filter(|&(_, gap)| gap != MIDDLE_DOT)
    }

    /// The same with each middle dot, which shows on a board and makes no phrase.
    pub fn signs(&self) -> &[(usize, char)] {
        &self.signs
    }
}

impl FromStr for Secret {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::parse(text, Lang::default())
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
