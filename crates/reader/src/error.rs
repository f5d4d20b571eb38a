//! Why a file gives no list.

use serde::{Deserialize, Serialize};
use wordnook_text::{Catalogue, Say};

use crate::findings::SkipReason;

/// The most that a list, a dictionary or an import may hold, once unpacked.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// It serialises so that the page's spreadsheet reader, which has no catalogue, can hand it over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListError {
    /// There is no entry at all.
    Empty,
    /// Every entry was skipped, and the first on this line for this reason.
    #[serde(skip)]
    NothingPlayable(usize, SkipReason),
    /// It is another kind of file.
    NotAList(FileKind),
    /// The spreadsheet library failed, with these words if it had any.
    Damaged(Option<String>),
    /// It is over [`MAX_FILE_BYTES`].
    TooLarge,
}

/// What a file is that is no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum FileKind {
    Picture,
    PictureOrVideo,
    Pdf,
    RichText,
    OldOffice,
    Archive,
    WebPage,
    Xml,
    Utf32,
    Binary,
    WordDocument,
    OtherZip,
    OtherText,
}

impl Say for ListError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Empty => text.list_error_empty(),
            Self::NothingPlayable(line, reason) => {
                text.list_error_unplayable(line, reason.say(text))
            }
            Self::NotAList(kind) => text.list_error_other_kind(kind.say(text)),
            Self::Damaged(Some(cause)) => text.list_error_damaged(cause),
            Self::Damaged(None) => text.list_error_damaged(text.list_error_parts_disagree()),
            Self::TooLarge => text.list_error_too_large(MAX_FILE_BYTES >> 20),
        }
    }
}

impl Say for FileKind {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Picture => text.file_picture(),
            Self::PictureOrVideo => text.file_picture_or_video(),
            Self::Pdf => text.file_pdf(),
            Self::RichText => text.file_rich_text(),
            Self::OldOffice => text.file_old_office(),
            Self::Archive => text.file_archive(),
            Self::WebPage => text.file_web_page(),
            Self::Xml => text.file_xml(),
            Self::Utf32 => text.file_utf32(),
            Self::Binary => text.file_binary(),
            Self::WordDocument => text.file_word_document(),
            Self::OtherZip => text.file_other_zip(),
            Self::OtherText => text.file_other_text(),
        }
    }
}
