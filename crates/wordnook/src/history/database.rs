//! The SQLite file: opening it, its format version, and never harming one that is not in order.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use wordnook_play::{FileFault, StoreError};

const FILE_NAME: &str = "history.sqlite3";
const VERSION: i64 = 1;
const SCHEMA: &str = include_str!("schema.sql");

/// How long another copy of the program may keep the file before this one gives up saving.
const PATIENCE: Duration = Duration::from_secs(15);

/// A file up to this size, some 10,000 games, is checked whole before the first write.
/// In a larger one the wait would show, so damage is noticed only where it is read.
const MAX_CHECKED_BYTES: u64 = 8 << 20;

/// SQLite takes a shorter file for an empty database, and would write over it.
const HEADER_BYTES: u64 = 100;

pub(super) struct Database {
    folder: Option<PathBuf>,
    connection: Option<Connection>,
    has_tables: bool,
    is_checked: bool,
}

/// Turns SQLite's errors into a player's.
pub(super) struct Fault(FileFault);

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

impl Fault {
    pub(super) fn damaged() -> Self {
        Self(FileFault::Damaged)
    }
}

impl Database {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            connection: None,
            has_tables: false,
            is_checked: false,
        }
    }

    /// Runs statements. Where there is no history yet, the answer is empty and no file is made.
    pub(super) fn run<T: Default>(
        &mut self,
        action: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.explaining(|database, path| {
            if database.connection.is_none() && !path.exists() {
                return Ok(T::default());
            }
            database.has_tables = database.has_tables || has_tables(database.connect(path)?)?;
            match database.has_tables {
                true => action(database.connect(path)?),
                false => Ok(T::default()),
            }
        })
    }

    /// Takes the lock for writing, and makes the folder, the file and its tables if need be.
    pub(super) fn begin(&mut self) -> Result<(), StoreError> {
        let begun = self.explaining(|database, path| {
            let must_check = !std::mem::replace(&mut database.is_checked, true);
            if must_check {
                prepare_folder(path)?;
            }
            let connection = database.connect(path)?;
            connection.execute_batch("BEGIN IMMEDIATE")?;
            if !has_tables(connection)? {
                connection.execute_batch(SCHEMA)?;
            } else if must_check && size(path) <= MAX_CHECKED_BYTES {
                let verdict: String =
                    connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
                (verdict == "ok").then_some(()).ok_or_else(Fault::damaged)?;
            }
            database.has_tables = true;
            Ok(())
        });
        begun.inspect_err(|_| self.undo())
    }

    pub(super) fn commit(&mut self) -> Result<(), StoreError> {
        self.run(|connection| Ok(connection.execute_batch("COMMIT")?))
            .inspect_err(|_| self.undo())
    }

    /// Closing the connection rolls back whatever it had begun.
    pub(super) fn undo(&mut self) {
        *self = Self::new(self.folder.take());
    }

    fn connect(&mut self, path: &Path) -> Result<&Connection, Fault> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None if (1..HEADER_BYTES).contains(&size(path)) => return Err(Fault::damaged()),
            None => {
                // Without the usual flag for URIs, so that a folder's name is only ever a name.
                let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
                    | OpenFlags::SQLITE_OPEN_CREATE
                    | OpenFlags::SQLITE_OPEN_NO_MUTEX;
                let connection = Connection::open_with_flags(path, flags)?;
                connection.busy_timeout(PATIENCE)?;
                connection
            }
        };
        Ok(self.connection.insert(connection))
    }

    fn explaining<T>(
        &mut self,
        action: impl FnOnce(&mut Self, &Path) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let path = self
            .folder
            .as_ref()
            .ok_or(StoreError::NoHome)?
            .join(FILE_NAME);
        action(self, &path)
            .map_err(|Fault(fault)| StoreError::File(path.display().to_string(), fault))
    }
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

fn has_tables(connection: &Connection) -> Result<bool, Fault> {
    if connection.query_row("PRAGMA user_version", [], |row| row.get(0)) == Ok(VERSION) {
        return Ok(true);
    }
    // One statement, since another copy may be making the tables at this moment.
    let query =
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version";
    match connection.query_row(query, [], |row| {
        Ok((row.get::<_, i64>(0)?, row.get::<_, i64>(1)?))
    })? {
        (0, 0) => Ok(false),
        (VERSION, _) => Ok(true),
        (version, _) if version > VERSION => Err(Fault(FileFault::Newer)),
        _ => Err(Fault::damaged()),
    }
}

fn prepare_folder(path: &Path) -> Result<(), Fault> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Fault(FileFault::NoFolder(error.to_string())))?;
    // An administrator could write all the same, but the mark is meant. On Windows a folder's is not.
    let is_read_only = |path: &Path| {
        path.metadata()
            .is_ok_and(|found| found.permissions().readonly())
    };
    if is_read_only(path) || cfg!(unix) && is_read_only(folder) {
        return Err(Fault(FileFault::ReadOnly));
    }
    // Past a limit on the size of files, a write must fail instead of ending the program.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    Ok(())
}
