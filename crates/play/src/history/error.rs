//! Why a store failed.

use wordnook_text::{Catalogue, Say};

/// Why games cannot be read or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// There is no folder to look for the history in.
    NoHome,
    /// The file at this path is not in order.
    File(String, FileFault),
}

/// What is wrong with the file of a history. A text is the system's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FileFault {
    Damaged,
    ReadOnly,
    DiskFull,
    DiskFailing,
    Locked,
    CannotOpen,
    Newer,
    NoFolder(String),
    Other(String),
}

impl StoreError {
    /// Whether another program holds the store, so that the failure will pass.
    pub(crate) fn is_lock(&self) -> bool {
        matches!(self, Self::File(_, FileFault::Locked))
    }
}

impl Say for StoreError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NoHome => text.store_no_home(),
            Self::File(file, fault) => match fault {
                FileFault::Damaged => text.store_damaged(file),
                FileFault::ReadOnly => text.store_read_only(file),
                FileFault::DiskFull => text.store_disk_full(file),
                FileFault::DiskFailing => text.store_disk_failing(file),
                FileFault::Locked => text.store_locked(file),
                FileFault::CannotOpen => text.store_cannot_open(file),
                FileFault::Newer => text.store_newer(file),
                FileFault::NoFolder(cause) => text.store_no_folder(file, cause),
                FileFault::Other(cause) => text.store_other(file, cause),
            },
        }
    }
}
