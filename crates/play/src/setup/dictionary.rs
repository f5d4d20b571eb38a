//! The guesses that a strict puzzle accepts.

use std::sync::Arc;

use wordnook_rules::{Secret, Word};
use wordnook_words::{ACCEPTED_LENGTHS, Level, List, accepted, secrets};

use crate::setup::{Origin, Setup};

/// What a set-up says of the accepted guesses.
#[derive(Clone, Debug, Default)]
pub enum Dictionary {
    /// The built-in English words where they suit the secret, and else any letters.
    #[default]
    Usual,
    /// Any letters, since a code cannot carry its maker's dictionary.
    AnyLetters,
    /// The player's own words.
    Own(Arc<List>),
}

/// What one round accepts. The default is any letters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Accepted {
    pub(crate) has_english: bool,
    has_built_in_secrets: bool,
    lists: Vec<Arc<List>>,
}

impl Dictionary {
    pub(crate) fn own(&self) -> Option<&Arc<List>> {
        match self {
            Self::Own(list) => Some(list),
            Self::Usual | Self::AnyLetters => None,
        }
    }
}

impl Setup {
    /// Whether the built-in dictionary and definitions speak of this secret.
    pub(crate) fn is_english(&self, secret: &Secret) -> bool {
        let is_a_to_z = secret
            .to_string()
            .bytes()
            .all(|byte| byte.is_ascii_lowercase());
        self.may_be_english() && (is_a_to_z || self.lang.code().is_some())
    }

    /// A list may be in any language, so only `--lang` makes it English.
    pub(crate) fn may_be_english(&self) -> bool {
        let is_of_list = self.list().is_some() || self.origin == Origin::LostList;
        self.lang.code().map_or(!is_of_list, |code| code == "en")
    }
}

impl Accepted {
    pub(crate) fn new(setup: &Setup, secret: &Secret) -> Self {
        let mut lists = Vec::from_iter(setup.list().cloned());
        match &setup.dictionary {
            Dictionary::Own(own) => {
                lists.push(Arc::clone(own));
                let has_built_in_secrets = setup.list().is_none();
                Self {
                    has_english: false,
                    has_built_in_secrets,
                    lists,
                }
            }
            // At a length that the English words lack, they would refuse all but the secret.
            Dictionary::Usual
                if setup.is_english(secret)
                    && ACCEPTED_LENGTHS.contains(&secret.word().length()) =>
            {
                Self {
                    has_english: true,
                    has_built_in_secrets: false,
                    lists,
                }
            }
            _ => Self::default(),
        }
    }

    pub(crate) fn is_any_letters(&self) -> bool {
        !self.has_english && self.lists.is_empty()
    }

    pub(crate) fn has(&self, word: &Word) -> bool {
        let key = word.key();
        self.is_any_letters()
            || self.has_english && accepted(word.length()).contains(&key)
            || self.has_built_in_secrets && secrets(Level::Normal, word.length()).contains(&key)
            || self.lists.iter().any(|list| list.has_word(&key))
    }
}
