//! Values that are worded last, and the wording of the errors of the rules.

use wordnook_rules::{
    BlankGuess, LangError, LimitError, MAX_LIMIT, MAX_WORD_LEN, NotationError, WordError,
};

use crate::catalogue::Catalogue;
use crate::printable::printable;

/// Something to tell a player, in whatever language the interface speaks.
///
/// An error is said as its cause and its remedy, in words that can follow a colon.
pub trait Say {
    /// Its wording.
    fn say(&self, text: &Catalogue) -> String;

    /// An error as a sentence of its own. It is safe to show, even with a path in it.
    fn apology(&self, text: &Catalogue) -> String {
        printable(&text.apology(self.say(text)))
    }
}

/// A message whose variables are known before the catalogue is.
impl<F: Fn(&Catalogue) -> String> Say for F {
    fn say(&self, text: &Catalogue) -> String {
        self(text)
    }
}

impl Say for BlankGuess {
    fn say(&self, text: &Catalogue) -> String {
        text.error_blank_guess()
    }
}

impl Say for LangError {
    fn say(&self, text: &Catalogue) -> String {
        text.error_language_code()
    }
}

impl Say for LimitError {
    fn say(&self, text: &Catalogue) -> String {
        text.error_limit(MAX_LIMIT)
    }
}

impl Say for NotationError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Length(hint, guess) => text.error_hint_length(hint, guess),
            Self::Sign(place, sign) => text.error_hint_sign(place, sign),
        }
    }
}

impl Say for WordError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NotALetter(sign) => text.error_not_a_letter(sign, MAX_WORD_LEN),
            Self::Length(length) => text.error_word_length(length, MAX_WORD_LEN),
        }
    }
}
