//! The choices that start a session.

pub(crate) mod daily;
pub(crate) mod dictionary;
pub(crate) mod pool;

use std::sync::Arc;

use jiff::civil::Date;
use wordnook_rules::{Lang, Secret, WordError};
use wordnook_words::List;

use crate::games::Rules;
use crate::history::store::StoreError;
use crate::setup::daily::FIRST_DAY;
use crate::setup::dictionary::Dictionary;
use crate::setup::pool::Selection;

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

/// Why a session cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// No secret has the length that is wanted.
    #[error("no {kind} has length {wanted}; choose a --length {choices}")]
    NoSuchLength {
        /// The secrets in question, such as `built-in secret`.
        kind: String,
        /// The length that was asked for.
        wanted: usize,
        /// The lengths that there are.
        choices: String,
    },
    /// The chosen secret is not of the chosen length.
    #[error("--secret has length {secret}, not {wanted}; use --length {secret} or leave it out")]
    LengthMismatch {
        /// The length of the secret.
        secret: usize,
        /// The length that was asked for.
        wanted: usize,
    },
    /// The chosen secret is no word.
    #[error("the secret cannot be played: {0}")]
    Secret(#[from] WordError),
    /// Word Puzzle was given nothing but phrases.
    #[error(
        "a space, hyphen or apostrophe is not a letter, and Word Puzzle needs single words; play phrases in Word Guess, or put each word on its own line"
    )]
    OnlyPhrases,
    /// The day has no puzzle yet, or never had one.
    #[error("there is no daily puzzle for {0}{yet}; choose a date from {FIRST_DAY} to today, {1}", yet = if .0 > .1 { " yet" } else { "" })]
    NoSuchDay(Date, Date),
    /// The history has no unfinished game.
    #[error("there is no unfinished game to resume; start a new one")]
    NothingToResume,
    /// The history has no finished game.
    #[error("there is no finished game to review; play one first")]
    NothingToReview,
    /// The history cannot be read.
    #[error(transparent)]
    Store(#[from] StoreError),
}
