//! Why a file gives no list.

use serde::{Deserialize, Serialize};
use wordnook_text::{Catalogue, Say};

use crate::findings::{Skipped, all};

/// The most that a list, a dictionary or an import may hold, once unpacked.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// Names what a file is that is no list.
pub(crate) type FileKind = fn(&Catalogue) -> String;

/// It serialises so that the page's spreadsheet reader, which has no catalogue, can hand it over.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum ListError {
    Empty,
    TooLarge,
    Binary,
    WordDocument,
    OtherZip,
    /// This and the next have a library's words for the fault.
    Damaged(Option<String>),
    BadJson(String),
    /// This and the next have what was chosen, and what there is.
    NoSuchColumn(String, Vec<String>),
    NoSuchSection(String, Vec<String>),
    #[serde(skip)]
    NotAList(FileKind),
    #[serde(skip)]
    NothingPlayable(Skipped),
}

impl Say for ListError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Empty => text.list_error_empty(),
            Self::TooLarge => text.list_error_too_large(MAX_FILE_BYTES >> 20),
            Self::Binary => text.list_error_binary(),
            Self::WordDocument => text.list_error_other_kind(text.file_word_document()),
            Self::OtherZip => text.list_error_other_kind(text.file_other_zip()),
            Self::Damaged(Some(cause)) => text.list_error_damaged(cause),
            Self::Damaged(None) => text.list_error_damaged(text.list_error_parts_disagree()),
            Self::BadJson(cause) => text.list_error_json(cause),
            Self::NoSuchColumn(name, names) => text.list_error_column(name, all(names, text)),
            Self::NoSuchSection(name, names) if names.is_empty() => text.list_error_whole(name),
            Self::NoSuchSection(name, names) => text.list_error_section(name, all(names, text)),
            Self::NotAList(kind) => text.list_error_other_kind(kind(text)),
            Self::NothingPlayable(at) => text.list_error_unplayable(at.line, at.reason.say(text)),
        }
    }
}
