//! The choices that start a session.

pub(crate) mod daily;
mod dictionary;
mod error;
mod label;
mod language;
mod playable;
mod pool;
mod secrets;

use std::sync::Arc;

use jiff::civil::Date;
use wordnook_rules::{Lang, PuzzleRules, Strictness};
use wordnook_words::{List, Pack};

use crate::games::{BoardsRules, Rules};
pub use dictionary::Dictionary;
pub(crate) use dictionary::ValidGuesses;
pub use error::SetupError;
pub use label::{MAX_LABEL_CHARS, tidy_label};
pub use playable::playable_entries;
pub(crate) use playable::{alphabetical, commonest_length, entries_at, playable};
pub use pool::{Pool, Selection};
pub(crate) use secrets::check_secrets;
pub use secrets::{CluedSecret, Secrets};

/// Where a set-up came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The player's own choices.
    #[default]
    Player,
    /// A code.
    Code,
    /// A game whose list is not here: imported, or deleted since.
    LostList,
}

/// Everything that decides a session.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The game and its rules.
    pub rules: Rules,
    /// The built-in words.
    pub pack: Pack,
    /// Whether the secrets are the player's own, and take no dictionary or meanings from the pack.
    pub is_apart: bool,
    /// Which letters are the same.
    pub lang: Lang,
    /// Where the secrets come from.
    pub secrets: Secrets,
    /// The only length to deal.
    pub length: Option<usize>,
    /// The guesses that a strict puzzle accepts.
    pub dictionary: Dictionary,
    /// Decides the deal whatever the history. Without it, an ordinary game deals no recent built-in secret.
    pub seed: Option<u64>,
    /// Where the set-up came from.
    pub origin: Origin,
    /// The name of its list, which a code carries.
    pub title: Option<String>,
    /// What names a list without a title. It stays on this device.
    pub file_name: Option<String>,
    /// Only so many words of the list: those that most need practice.
    pub count: Option<usize>,
    /// Whether the coach may be asked.
    pub has_coach: bool,
}

impl Setup {
    /// The usual game under these rules.
    pub fn new(rules: Rules, secrets: Secrets, pack: &Pack) -> Self {
        Self {
            rules,
            pack: pack.clone(),
            is_apart: false,
            lang: pack.letters(),
            secrets,
            length: None,
            dictionary: Dictionary::Usual,
            seed: None,
            origin: Origin::Player,
            title: None,
            file_name: None,
            count: None,
            has_coach: true,
        }
    }

    /// The puzzle of a day, which is strict at the least.
    pub fn daily(date: Date, strictness: Strictness, pack: &Pack) -> Self {
        let rules = PuzzleRules {
            strictness: strictness.max(Strictness::Strict),
            ..PuzzleRules::default()
        };
        Self::new(Rules::Puzzle(rules), Secrets::Daily(date), pack)
    }

    /// The usual puzzle of a day with so many boards. Any number but 1 gives that of four.
    pub fn daily_of(boards: usize, date: Date, pack: &Pack) -> Self {
        match boards {
            1 => Self::daily(date, Strictness::Strict, pack),
            _ => Self::new(Rules::Boards(BoardsRules::FOUR), Secrets::Daily(date), pack),
        }
    }

    /// The built-in secrets that are dealt, now or after the first round.
    pub(crate) fn pool(&self, length: Option<usize>) -> Result<Pool, SetupError> {
        Pool::with_usual_lengths(
            &self.pack,
            self.selection(),
            length,
            self.rules.usual_lengths(),
        )
    }

    /// The player's list, or else those secrets as one.
    pub(crate) fn words(&self, length: Option<usize>) -> Result<Arc<List>, SetupError> {
        Ok(match self.list() {
            Some(list) => Arc::clone(list),
            None => Arc::new(self.list_of(self.pool(length)?.words())),
        })
    }

    /// Built-in words as a list in this set-up's letters.
    pub(crate) fn list_of(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> List {
        let mut list = List::new(self.lang);
        for word in words {
            list.add(word.as_ref(), "").ok();
        }
        list
    }

    /// Whether the words that a secret dodges among are known. A game that lost its list has only its own.
    pub(crate) fn has_words_to_dodge_among(&self) -> bool {
        self.rules.dodges() && !matches!(self.secrets, Secrets::Chosen(_))
    }

    /// Turns to built-in words, after a game that was not one of them.
    pub(crate) fn turn_to_built_in(&mut self) {
        self.secrets = Secrets::BuiltIn(self.selection());
        self.is_apart = false;
        self.lang = match self.lang.current() {
            lang if lang == self.pack.language() => lang,
            _ => self.pack.letters(),
        };
        let selection = self.selection();
        self.length
            .take_if(|length| !selection.has_length(&self.pack, *length));
        // What a code or an import says of letters, guesses and the coach was meant for its own word.
        if std::mem::take(&mut self.origin) != Origin::Player {
            (self.lang, self.dictionary) = (self.pack.letters(), Dictionary::Usual);
            (self.title, self.has_coach) = (None, true);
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
