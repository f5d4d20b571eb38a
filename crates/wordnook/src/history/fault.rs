//! SQLite's errors as a player's.

use rusqlite::ErrorCode;
use wordnook_play::FileFault;

pub(super) struct Fault(pub(super) FileFault);

pub(super) const DAMAGED: Fault = Fault(FileFault::Damaged);

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            None
            | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => {
                FileFault::Damaged
            }
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => FileFault::ReadOnly,
            Some(ErrorCode::DiskFull) => FileFault::DiskFull,
            Some(ErrorCode::SystemIoFailure) => FileFault::DiskFailing,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => FileFault::Locked,
            Some(ErrorCode::CannotOpen) => FileFault::CannotOpen,
            Some(_) => FileFault::Other(error.to_string()),
        })
    }
}
