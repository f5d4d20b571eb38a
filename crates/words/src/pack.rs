//! One language's built-in words, daily table, topics and keyboard. `docs/words.md` describes the files.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use wordnook_rules::{Lang, MAX_WORD_LEN};

use crate::abridged::Abridged;
use crate::accepted::Accepted;
use crate::definition::{self, Definition};
use crate::files::{Files, PackError, Part, WholeFiles, definition_part};
use crate::topic::Topic;
use crate::word_list::WordList;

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
    name: &'static str,
    letters: Lang,
    keyboard: &'static str,
    secret_lengths: RangeInclusive<usize>,
    accepted_lengths: RangeInclusive<usize>,
    first_daily: i64,
    daily_lines_for_boards: usize,
    files: Box<dyn Files>,
}

impl Pack {
    /// A pack of the text files that `file` gives by name, and of a [compiled set](crate::compile_accepted).
    pub fn read(
        file: impl FnMut(&str) -> Option<&'static str>,
        accepted: &'static [u8],
    ) -> Result<Self, PackError> {
        Self::new(Box::new(WholeFiles::new(file, accepted, Vec::new)?))
    }

    pub(crate) fn new(files: Box<dyn Files>) -> Result<Self, PackError> {
        let facts = files.facts();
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
        let fault = || PackError("facts.tsv".to_owned());
        Ok(Self(Arc::new(Contents {
            language: lang("language").ok_or_else(fault)?,
            name: fact("name").ok_or_else(fault)?,
            letters: match fact("letters") {
                None => Lang::default(),
                Some(_) => lang("letters").ok_or_else(fault)?,
            },
            keyboard: fact("keyboard").ok_or_else(fault)?,
            secret_lengths: lengths("secrets").ok_or_else(fault)?,
            accepted_lengths: lengths("accepted").ok_or_else(fault)?,
            first_daily: fact("first").unwrap_or("1").parse().map_err(|_| fault())?,
            daily_lines_for_boards: fact("boards").unwrap_or("0").parse().map_err(|_| fault())?,
            files,
        })))
    }

    pub(crate) fn files(&self) -> &dyn Files {
        &*self.0.files
    }

    /// The language of its words.
    pub fn language(&self) -> Lang {
        self.0.language
    }

    /// The text of its `facts.tsv`.
    pub fn facts(&self) -> &'static str {
        self.files().facts()
    }

    /// That language's own name for itself.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// Every pack that can be had where this one came from.
    pub fn all(&self) -> Vec<Self> {
        match self.files().shelf() {
            shelf if shelf.is_empty() => vec![self.clone()],
            shelf => shelf,
        }
    }

    /// That one of them which has the words of a language.
    pub fn of_language(&self, lang: Lang) -> Option<Self> {
        let is_it = |pack: &Self| pack.language() == lang.current();
        Some(self.clone())
            .filter(is_it)
            .or_else(|| self.files().shelf().into_iter().find(is_it))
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
        let part = match level {
            Level::Easy => Part::Easy(length),
            Level::Normal => Part::Secrets(length),
        };
        self.word_list(part, length, &self.0.secret_lengths)
    }

    /// The keys of the accepted words of one length that are never dealt, shown or suggested.
    pub fn blocked(&self, length: usize) -> WordList {
        self.word_list(Part::Blocked(length), length, &self.0.accepted_lengths)
    }

    /// The words of one length that a strict game accepts as guesses.
    pub fn accepted(&self, length: usize) -> Box<dyn Accepted + '_> {
        match self.0.accepted_lengths.contains(&length) {
            true => self.files().accepted(length),
            false => Box::new(Abridged("")),
        }
    }

    /// The number of its first daily puzzle. A day has the same number in every pack.
    pub fn first_daily(&self) -> i64 {
        self.0.first_daily
    }

    /// The word of a daily puzzle, counted from 0 at its first. After its last word the table starts again.
    pub fn daily(&self, day: usize) -> &'static str {
        let mut words = self.files().text(Part::Daily).lines();
        let days = words.clone().count().max(1);
        words.nth(day % days).unwrap_or_default()
    }

    /// The four-board daily draws from so many of that table's first lines, however it grows.
    pub fn daily_lines_for_boards(&self) -> usize {
        self.0.daily_lines_for_boards
    }

    /// The meaning of a word, given in lower case, if it is a secret.
    pub fn define(&self, word: &str) -> Option<Definition> {
        let part = Part::Definitions(definition_part(word));
        definition::find(self.files().text(part), word)
    }

    /// Every topic, in the order of their names.
    pub fn topics(&self) -> impl Iterator<Item = Topic> + use<> {
        Topic::all(self.files().text(Part::Topics))
    }

    /// The topic of this name, in any case.
    pub fn topic(&self, name: &str) -> Option<Topic> {
        self.topics()
            .find(|topic| topic.name().eq_ignore_ascii_case(name.trim()))
    }

    fn word_list(&self, part: Part, length: usize, lengths: &RangeInclusive<usize>) -> WordList {
        let text = lengths.contains(&length).then(|| self.files().text(part));
        WordList::of_length(text.unwrap_or_default(), length, self.0.language)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pack")
            .field(&self.0.language.code())
            .finish()
    }
}
