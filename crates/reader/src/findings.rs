//! What the reader found, assumed or left out, and the words for it.

use wordnook_rules::{MAX_WORD_LEN, WordError};
use wordnook_text::{Catalogue, Say};

/// An entry that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Its line or row, counted from 1.
    pub line: usize,
    /// Its text, cut short if it is long.
    pub text: String,
    /// What is wrong with it.
    pub reason: SkipReason,
}

/// Why an entry was skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkipReason {
    /// It cannot be spelt.
    NoWord(WordError),
    /// It is too long even to be spelt.
    FarTooLong,
    /// Its row has nothing where the word should stand.
    EmptyColumn,
    /// It sums up a table.
    Totals,
    /// It ends with a colon.
    Heading,
    /// It stands among the entries, and is none.
    Remark,
}

/// Where the text came from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Encoding(String),
    Sheet(String),
}

/// The reading that was taken.
#[derive(Clone, Debug)]
pub(crate) enum Form {
    /// An entry a line.
    Lines,
    Labelled,
    Hunspell,
    FlashCards,
    SeveralWords,
    Pairs,
    /// The line of a header, and the names of the columns that were read.
    Header {
        line: usize,
        words: Vec<String>,
        clues: Vec<String>,
    },
}

/// What was left out or assumed, and how to get another reading.
#[derive(Clone, Debug)]
pub(crate) enum Note {
    GuessedEncoding,
    OnlyOneSheet(String),
    BaseFormsOnly,
    LongPhrase {
        line: usize,
    },
    Possessives {
        dropped: usize,
    },
    Title {
        line: usize,
        title: String,
        may_be_word: bool,
    },
    HeaderMayBeWord,
    NoColumnOfClues,
    OtherColumns,
    TitleAboveHeader,
    SecondColumnMayBeClues,
    ColumnsMayDiffer,
}

impl Note {
    /// Whether a player needs it even without asking how the list was read.
    pub(crate) fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::OnlyOneSheet(_)
                | Self::LongPhrase { .. }
                | Self::Title {
                    may_be_word: true,
                    ..
                }
        )
    }
}

impl Form {
    pub(crate) fn name(&self, has_clues: bool, text: &Catalogue) -> String {
        let quoted = |names: &[String]| {
            Vec::from_iter(names.iter().map(|name| text.quoted(name))).join(", ")
        };
        match self {
            Self::Lines if has_clues => text.form_words_and_clues(),
            Self::Lines => text.form_words(),
            Self::Labelled => text.form_labelled(),
            Self::Hunspell => text.form_hunspell(),
            Self::FlashCards => text.form_flash_cards(),
            Self::SeveralWords => text.form_several_words(),
            Self::Pairs => text.form_pairs(),
            Self::Header { line, words, clues } if clues.is_empty() => {
                text.form_header(line, quoted(words))
            }
            Self::Header { line, words, clues } => {
                text.form_header_with_clues(line, quoted(words), quoted(clues))
            }
        }
    }
}

impl Say for SkipReason {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NoWord(WordError::NotALetter(sign))
                if sign.contains(char::REPLACEMENT_CHARACTER) =>
            {
                text.skip_other_encoding()
            }
            Self::NoWord(WordError::NotALetter(sign)) => text.skip_not_a_letter(sign),
            Self::NoWord(WordError::Length(0)) => text.skip_no_letters(),
            Self::NoWord(WordError::Length(length)) => text.skip_too_long(length, MAX_WORD_LEN),
            Self::FarTooLong => text.skip_far_too_long(MAX_WORD_LEN),
            Self::EmptyColumn => text.skip_empty_column(),
            Self::Totals => text.skip_totals(),
            Self::Heading => text.skip_heading(),
            Self::Remark => text.skip_remark(),
        }
    }
}

impl Say for Note {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::GuessedEncoding => text.note_guessed_encoding(),
            Self::OnlyOneSheet(name) => text.note_one_sheet(name),
            Self::BaseFormsOnly => text.note_base_forms(),
            Self::LongPhrase { line } => text.note_long_phrase(line),
            Self::Possessives { dropped } => text.note_possessives(dropped),
            Self::Title {
                line,
                title,
                may_be_word,
            } => match may_be_word {
                true => text.note_doubtful_title(line, title),
                false => text.note_title(line, title),
            },
            Self::HeaderMayBeWord => text.note_header_may_be_word(),
            Self::NoColumnOfClues => text.note_no_column_of_clues(),
            Self::OtherColumns => text.note_other_columns(),
            Self::TitleAboveHeader => text.note_title_above_header(),
            Self::SecondColumnMayBeClues => text.note_second_column(),
            Self::ColumnsMayDiffer => text.note_columns_may_differ(),
        }
    }
}
