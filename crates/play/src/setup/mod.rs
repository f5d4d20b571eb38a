//! The choices that start a session.

pub(crate) mod daily;
pub(crate) mod dictionary;
mod error;
pub(crate) mod pool;

use std::sync::Arc;

use jiff::civil::Date;
use wordnook_rules::{Lang, Secret};
use wordnook_words::List;

use crate::games::Rules;
use dictionary::Dictionary;
pub use error::SetupError;
use pool::Selection;

/// Where the secrets come from.
#[derive(Clone, Debug)]
pub enum Secrets {
    /// Built-in words, one after another.
    BuiltIn(Selection),
    /// This secret, and then built-in words.
    Chosen {
        /// The secret of the first round.
        secret: Secret,
        /// Its clue, in place of any built-in one.
        clue: Option<String>,
    },
    /// The word of this day, and then built-in words.
    Daily(Date),
    /// A run through the player's own list.
    List(Arc<List>),
}

/// Where a set-up came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The player's own choices.
    #[default]
    Player,
    /// A code.
    Code,
    /// An imported game of a list, which comes without that list.
    LostList,
}

/// Everything that decides a session.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The game and its rules.
    pub rules: Rules,
    /// Which letters are the same.
    pub lang: Lang,
    /// Where the secrets come from.
    pub secrets: Secrets,
    /// The only length to deal.
    pub length: Option<usize>,
    /// The guesses that a strict puzzle accepts.
    pub dictionary: Dictionary,
    /// Decides the deal whatever the history. Without it, recent secrets are not dealt.
    pub seed: Option<u64>,
    /// Where the set-up came from.
    pub origin: Origin,
}

impl Setup {
    /// The usual game under these rules.
    pub fn new(rules: Rules, secrets: Secrets) -> Self {
        Self {
            rules,
            lang: Lang::default(),
            secrets,
            length: None,
            dictionary: Dictionary::Usual,
            seed: None,
            origin: Origin::Player,
        }
    }

    pub(crate) fn list(&self) -> Option<&Arc<List>> {
        match &self.secrets {
            Secrets::List(list) => Some(list),
            _ => None,
        }
    }

    /// The selection of the built-in secrets that is dealt, now or after the first round.
    pub(crate) fn selection(&self) -> Selection {
        match self.secrets {
            Secrets::BuiltIn(selection) => selection,
            _ => Selection::default(),
        }
    }
}
