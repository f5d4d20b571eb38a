//! The SQLite file: opening it, waiting for it, and never harming one that is not in order.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use wordnook_play::{FileFault, Salvage, StoreError};

use super::clock;
use super::fault::{DAMAGED, Fault};
use super::patience::patience;
use super::salvage::Found;
use super::version::{Version, convert};

const FILE_NAME: &str = "history.sqlite3";

/// A file up to this size, some 10,000 games, is checked whole before the first write.
/// In a larger one the wait would show, so damage is noticed only where it is read.
const MAX_CHECKED_BYTES: u64 = 8 << 20;

/// SQLite takes a shorter file for an empty database, and would write over it.
const HEADER_BYTES: u64 = 100;

#[derive(Default)]
pub(super) struct Database {
    path: Option<PathBuf>,
    connection: Option<Connection>,
    /// A file of version 1 that cannot be migrated now is read from this copy in memory.
    copy: Option<Connection>,
    is_current: bool,
    is_checked: bool,
    is_damaged: bool,
    /// Once a lock has been waited for in vain, none is until a write has gone through.
    was_locked: bool,
}

impl Database {
    pub(super) fn new(folder: Option<&Path>) -> Self {
        Self {
            path: folder.map(|folder| folder.join(FILE_NAME)),
            ..Self::default()
        }
    }

    /// Runs statements. Where there is no history yet, the answer is empty and no file is made.
    pub(super) fn run<T: Default>(
        &mut self,
        action: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.explaining(|database, path| match database.readable(path)? {
            Some(connection) => action(connection),
            None => Ok(T::default()),
        })
    }

    /// Takes the lock for writing, and makes or migrates the file if need be.
    pub(super) fn begin(&mut self, may_wait: bool) -> Result<(), StoreError> {
        let was_locked = self.was_locked;
        self.was_locked |= !may_wait;
        let begun = self.explaining(Self::lock);
        // A try that did not wait has used up no patience.
        self.was_locked &= may_wait || was_locked;
        begun.inspect_err(|_| self.undo())
    }

    pub(super) fn commit(&mut self) -> Result<(), StoreError> {
        self.explaining(|database, path| {
            database.connect(path)?.execute_batch("COMMIT")?;
            database.was_locked = false;
            Ok(())
        })
        .inspect_err(|_| self.undo())
    }

    /// Closing the connection rolls back whatever it had begun.
    pub(super) fn undo(&mut self) {
        (self.connection, self.is_current) = (None, false);
    }

    /// Checks the whole file, and gathers the games of a damaged one.
    pub(super) fn salvage(&mut self) -> Result<Option<Salvage>, StoreError> {
        self.explaining(|database, path| {
            match database.check_whole(path) {
                Err(Fault(FileFault::Damaged | FileFault::DiskFailing | FileFault::Other(_))) => {}
                checked => return checked.map(|()| None),
            }
            database.is_damaged = true;
            // Closing the file drops this program's locks on it, so it is read while there are none.
            database.undo();
            let bytes = fs::read(path).unwrap_or_default();
            let found = Found::gather(database.connect(path).ok(), &bytes);
            Ok(Some(Salvage {
                games: found.games.into_values().collect(),
                total: found.total,
                file: Some(path.display().to_string()),
            }))
        })
    }

    /// Names the file in a fault, and keeps what follows from it.
    pub(super) fn explaining<T>(
        &mut self,
        action: impl FnOnce(&mut Self, &Path) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let path = self.path.clone().ok_or(StoreError::NoHome)?;
        action(self, &path).map_err(|Fault(fault)| {
            self.note(&fault);
            StoreError::File(path.display().to_string(), fault)
        })
    }

    fn note(&mut self, fault: &FileFault) {
        self.is_damaged |= *fault == FileFault::Damaged;
        self.was_locked |= *fault == FileFault::Locked;
    }

    fn readable(&mut self, path: &Path) -> Result<Option<&Connection>, Fault> {
        if self.connection.is_none() && !path.exists() {
            return Ok(None);
        }
        if !self.is_current {
            match Version::of(self.connect(path)?)? {
                Version::Empty => return Ok(None),
                Version::Current => (self.is_current, self.copy) = (true, None),
                Version::First if self.copy.is_some() => {}
                Version::First => self.migrate(path)?,
            }
        }
        match self.copy {
            Some(ref copy) => Ok(Some(copy)),
            None => self.connect(path).map(Some),
        }
    }

    fn migrate(&mut self, path: &Path) -> Result<(), Fault> {
        if self.begin(true).and_then(|()| self.commit()).is_ok() {
            // The old tables' pages would double the file, and mislead a salvage with stale games.
            self.connect(path)?.execute_batch("VACUUM").ok();
            return Ok(());
        }
        if self.is_damaged {
            return Err(DAMAGED);
        }
        let file = self.connect(path)?.unchecked_transaction()?;
        // Another copy may have migrated it meanwhile.
        let copy = match Version::of(&file)? {
            Version::First => Some(Connection::open_in_memory()?),
            _ => None,
        };
        if let Some(copy) = &copy {
            convert(&file, "", copy, clock::now().moment)?;
        }
        drop(file);
        self.copy = copy;
        Ok(())
    }

    fn lock(&mut self, path: &Path) -> Result<(), Fault> {
        if self.is_damaged {
            return Err(DAMAGED);
        }
        let must_check = !self.is_checked;
        if must_check {
            prepare_folder(path)?;
        }
        let connection = self.connect(path)?;
        // With every lock taken at once, the commit cannot wait a second time.
        connection.execute_batch("BEGIN EXCLUSIVE")?;
        let version = Version::of(connection)?;
        if must_check {
            check_length(connection, path)?;
            if version == Version::First || size(path) <= MAX_CHECKED_BYTES {
                version.check(connection)?;
            }
        }
        if version != Version::Current {
            version.upgrade(connection, clock::now().moment)?;
        }
        (self.is_current, self.is_checked, self.copy) = (true, true, None);
        Ok(())
    }

    fn check_whole(&mut self, path: &Path) -> Result<(), Fault> {
        if !path.exists() {
            return Ok(());
        }
        let file = self.connect(path)?.unchecked_transaction()?;
        let version = Version::of(&file)?;
        check_length(&file, path)?;
        version.check(&file)
    }

    fn connect(&mut self, path: &Path) -> Result<&Connection, Fault> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None if (1..HEADER_BYTES).contains(&size(path)) => return Err(DAMAGED),
            None => {
                let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
                    | OpenFlags::SQLITE_OPEN_CREATE
                    | OpenFlags::SQLITE_OPEN_NO_MUTEX;
                // SQLite takes a name that starts with `file:` for a URI.
                Connection::open_with_flags(Path::new(".").join(path), flags)?
            }
        };
        connection.busy_handler((!self.was_locked).then(patience))?;
        Ok(self.connection.insert(connection))
    }
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

/// SQLite fills a last page that is cut short with zeros, and says nothing.
fn check_length(connection: &Connection, path: &Path) -> Result<(), Fault> {
    let page: u32 = connection.query_row("PRAGMA page_size", [], |row| row.get(0))?;
    size(path)
        .is_multiple_of(page.into())
        .then_some(())
        .ok_or(DAMAGED)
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
