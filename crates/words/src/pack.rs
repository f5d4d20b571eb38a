//! One language's built-in words, daily table, topics and keyboard. `docs/words.md` describes the files.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use fst::Set;
use wordnook_rules::{Lang, MAX_WORD_LEN};

use crate::accepted::{Accepted, NotSupplied};
use crate::definition::{self, Definition};
use crate::topic::Topic;
use crate::word_list::WordList;

const FACTS: &str = "facts.tsv";

/// How much of the built-in secrets is dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// The words that a ten-year-old knows.
    Easy,
    /// All of them.
    #[default]
    Normal,
}

/// The built-in words of a language. It is cheap to clone.
#[derive(Clone)]
pub struct Pack(Arc<Contents>);

struct Contents {
    language: Lang,
    letters: Lang,
    keyboard: &'static str,
    secret_lengths: RangeInclusive<usize>,
    accepted_lengths: RangeInclusive<usize>,
    secrets: &'static str,
    easy: &'static str,
    blocked: &'static str,
    daily: &'static str,
    definitions: &'static str,
    topics: &'static str,
    /// By length.
    accepted: [OnceLock<Set<&'static [u8]>>; MAX_WORD_LEN + 1],
}

/// This file of a pack is missing or not in its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pack's {0} cannot be read")]
pub struct PackError(&'static str);

impl Pack {
    /// A pack of the text files that `file` gives by name. Its accepted words are supplied apart.
    pub fn read(mut file: impl FnMut(&str) -> Option<&'static str>) -> Result<Self, PackError> {
        let mut text = |name: &'static str| file(name).ok_or(PackError(name));
        let facts = text(FACTS)?;
        let fact = |name: &str| {
            facts
                .lines()
                .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'))
        };
        let lang = |name: &str| fact(name)?.parse().ok();
        let lengths = |name: &str| {
            let (least, most) = fact(name)?.split_once(' ')?;
            Some(least.parse().ok()?..=most.parse::<usize>().ok()?.min(MAX_WORD_LEN))
        };
        let fault = PackError(FACTS);
        Ok(Self(Arc::new(Contents {
            language: lang("language").ok_or(fault)?,
            letters: match fact("letters") {
                None => Lang::default(),
                Some(_) => lang("letters").ok_or(fault)?,
            },
            keyboard: fact("keyboard").ok_or(fault)?,
            secret_lengths: lengths("secrets").ok_or(fault)?,
            accepted_lengths: lengths("accepted").ok_or(fault)?,
            secrets: text("secrets.txt")?,
            easy: text("easy.txt")?,
            blocked: text("blocked.txt")?,
            daily: text("daily.txt")?,
            definitions: text("definitions.tsv")?,
            topics: text("topics.tsv")?,
            accepted: [const { OnceLock::new() }; _],
        })))
    }

    /// Hands over a [compiled set](crate::compile_accepted) that holds the words of these lengths.
    pub fn supply_accepted(
        &self,
        lengths: RangeInclusive<usize>,
        bytes: &'static [u8],
    ) -> Result<(), PackError> {
        let set = Set::new(bytes).map_err(|_| PackError("accepted.fst"))?;
        for slot in lengths.filter_map(|length| self.0.accepted.get(length)) {
            slot.get_or_init(|| set.clone());
        }
        Ok(())
    }

    /// The language of its words.
    pub fn language(&self) -> Lang {
        self.0.language
    }

    /// Which letters are the same in its games, unless the player names a language.
    pub fn letters(&self) -> Lang {
        self.0.letters
    }

    /// The rows of its keyboard, which hold its alphabet.
    pub fn keyboard(&self) -> impl Iterator<Item = &'static str> {
        self.0.keyboard.split(' ')
    }

    /// The lengths of its secrets. Every level has words of each.
    pub fn secret_lengths(&self) -> RangeInclusive<usize> {
        self.0.secret_lengths.clone()
    }

    /// The lengths of its accepted guesses.
    pub fn accepted_lengths(&self) -> RangeInclusive<usize> {
        self.0.accepted_lengths.clone()
    }

    /// The secrets of one level and length.
    pub fn secrets(&self, level: Level, length: usize) -> WordList {
        let file = match level {
            Level::Easy => self.0.easy,
            Level::Normal => self.0.secrets,
        };
        WordList::of_length(file, length, self.0.language)
    }

    /// The keys of the accepted words of one length that are never dealt, shown or suggested.
    pub fn blocked(&self, length: usize) -> WordList {
        WordList::of_length(self.0.blocked, length, self.0.language)
    }

    /// The words of one length that a strict game accepts as guesses.
    pub fn accepted(&self, length: usize) -> Result<Accepted<'_>, NotSupplied> {
        if !self.0.accepted_lengths.contains(&length) {
            return Ok(Accepted { set: None, length });
        }
        let set = self.0.accepted[length].get().ok_or(NotSupplied(length))?;
        Ok(Accepted {
            set: Some(set),
            length,
        })
    }

    /// The word of a daily puzzle, counted from 0. After its last word the table starts again.
    pub fn daily(&self, day: usize) -> &'static str {
        let mut words = self.0.daily.lines();
        let days = words.clone().count().max(1);
        words.nth(day % days).unwrap_or_default()
    }

    /// The meaning of a word, given in lower case, if it is a secret.
    pub fn define(&self, word: &str) -> Option<Definition> {
        definition::find(self.0.definitions, word)
    }

    /// Every topic, in the order of their names.
    pub fn topics(&self) -> impl Iterator<Item = Topic> + use<> {
        Topic::all(self.0.topics)
    }

    /// The topic of this name, in any case.
    pub fn topic(&self, name: &str) -> Option<Topic> {
        self.topics()
            .find(|topic| topic.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pack")
            .field(&self.0.language.code())
            .finish()
    }
}
