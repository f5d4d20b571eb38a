//! What the reader found, doubts or left out, and the words for it.

use wordnook_rules::{MAX_WORD_LEN, WordError};
use wordnook_text::{Catalogue, Say, printable};

const EXCERPT_CHARS: usize = 80;
const MAX_NAMED: usize = 60;

/// An entry that cannot be played.
#[derive(Clone, Debug)]
pub struct Skipped {
    pub line: usize,
    pub text: String,
    pub reason: SkipReason,
}

/// Why an entry was skipped.
#[derive(Clone, Debug)]
pub enum SkipReason {
    NoWord(WordError),
    FarTooLong,
    EmptyColumn,
    Remark,
    TooManyClues,
}

/// A reading says each kind once, with the line where it first arose. From the fourth on they are doubts.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(crate) enum Note {
    BaseFormsOnly,
    Possessives,
    JoinedClues(usize),
    AllColumns,
    WhichColumn(u32),
    GuessedEncoding(&'static str),
    MayBeEntry(usize),
    MayBeWord(usize, String),
    LongPhrase(usize),
    UnlikeLines(usize),
    LeftOut(Vec<String>),
}

pub(crate) fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(EXCERPT_CHARS);
    end.map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// The first of some names, each in quotes.
pub(crate) fn all(names: &[String], text: &Catalogue) -> String {
    let quoted = |name: &String| text.quoted(printable(name));
    text.and(names.iter().take(MAX_NAMED).map(quoted))
}

impl Note {
    /// Whether a player needs it even without asking how the list was read.
    pub(crate) fn is_doubt(&self) -> bool {
        *self >= Self::AllColumns
    }

    /// Its sentence, and the option that settles it, if one does.
    pub(crate) fn say(&self, text: &Catalogue) -> (String, Option<&'static str>) {
        match self {
            Self::BaseFormsOnly => (text.note_base_forms(), None),
            Self::Possessives => (text.note_possessives(), None),
            Self::JoinedClues(line) => (text.note_joined_clues(line), None),
            Self::AllColumns => (text.doubt_all_columns(), Some("--columns")),
            Self::WhichColumn(number) => (text.doubt_which_column(number), Some("--columns")),
            Self::GuessedEncoding(name) => (text.doubt_encoding(*name), Some("--encoding")),
            Self::MayBeEntry(line) => (text.doubt_header(line), None),
            Self::MayBeWord(line, title) => (text.doubt_heading(line, title), None),
            Self::LongPhrase(line) => (text.doubt_long_phrase(line), None),
            Self::UnlikeLines(line) => (text.doubt_unlike_lines(line), None),
            Self::LeftOut(names) => (text.doubt_left_out(all(names, text)), Some("--section")),
        }
    }
}

impl Say for SkipReason {
    fn say(&self, text: &Catalogue) -> String {
        use WordError::{Length, NotALetter};
        match self {
            Self::NoWord(NotALetter(sign)) if sign == "\u{fffd}" => text.skip_other_encoding(),
            Self::NoWord(NotALetter(sign)) => text.skip_not_a_letter(sign),
            Self::NoWord(Length(0)) => text.skip_no_letters(),
            Self::NoWord(Length(length)) => text.skip_too_long(length, MAX_WORD_LEN),
            Self::FarTooLong => text.skip_far_too_long(MAX_WORD_LEN),
            Self::EmptyColumn => text.skip_empty_column(),
            Self::Remark => text.skip_remark(),
            Self::TooManyClues => text.skip_too_many_clues(),
        }
    }
}
