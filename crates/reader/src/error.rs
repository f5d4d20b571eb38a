//! Why a file gives no list.

/// The most that a list, a dictionary or an import may hold, once unpacked.
pub const MAX_FILE_BYTES: usize = 256 << 20;

const SAVE_AS: &str = "save the words as plain text, .csv, .xlsx or .ods";

/// It displays as the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    /// There is no entry at all.
    #[error("it holds no words; write one word a line")]
    Empty,
    /// Every entry was skipped.
    #[error("nothing in it can be played (line {line}: {reason}); write one word a line")]
    NothingPlayable {
        /// The line of the first entry.
        line: usize,
        /// Why that was skipped.
        reason: String,
    },
    /// It is this other kind of file.
    #[error("it is {0}, not a word list; {SAVE_AS}")]
    NotAList(&'static str),
    /// The spreadsheet reader failed for this reason.
    #[error("the workbook is damaged ({0}); open it and save it again, or {SAVE_AS}")]
    Damaged(String),
    /// It is over [`MAX_FILE_BYTES`].
    #[error("it holds more than the limit of {} MiB, unpacked; use a smaller file", MAX_FILE_BYTES >> 20)]
    TooLarge,
}
