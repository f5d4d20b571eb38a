//! The changes that a lock has kept out of the history, each in a file of its own beside it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wordnook_play::{Change, read_stored, write_stored};

use super::seal::{seal, unseal};

const FOLDER: &str = "waiting";
const EXTENSION: &str = "change";

/// The first line of a game's file. That of a text is its name.
const GAME: &str = "game";

/// A file is never written over, so that another copy can remove it as soon as it has read it.
pub(super) struct Aside {
    folder: PathBuf,
    /// The file that this copy last wrote for each game or text.
    written: HashMap<String, PathBuf>,
    read: Vec<PathBuf>,
    /// Those that are in the history, but could not be removed yet, as while a virus scanner holds one.
    done: Vec<PathBuf>,
}

impl Aside {
    pub(super) fn new(home: &Path) -> Self {
        Self {
            folder: home.join(FOLDER),
            written: HashMap::new(),
            read: Vec::new(),
            done: Vec::new(),
        }
    }

    pub(super) fn keep(&mut self, change: &Change) -> io::Result<()> {
        let (key, content) = match change {
            Change::Game(game) => (
                format!("{GAME} {}", game.id),
                format!("{GAME}\n{}", write_stored(game)),
            ),
            Change::Text(name, text) => (name.clone(), format!("{name}\n{text}")),
        };
        fs::create_dir_all(&self.folder)?;
        let last = self.files().last().and_then(|path| number(path));
        let name = format!(
            "{:010}-{:016x}",
            last.unwrap_or(0).saturating_add(1),
            getrandom::u64()?
        );
        let (draft, path) = (
            self.folder.join(&name),
            self.folder.join(format!("{name}.{EXTENSION}")),
        );
        let mut file = File::create(&draft)?;
        file.write_all(seal(&content).as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, &path)?;
        if let Some(earlier) = self.written.insert(key, path) {
            fs::remove_file(earlier).ok();
        }
        Ok(())
    }

    /// A file that cannot be read is left where it is.
    pub(super) fn read(&mut self) -> Vec<Change> {
        let changes;
        let read = |path: PathBuf| Some((change(&path)?, path));
        let files = self.files().into_iter();
        let waiting = files.filter(|path| !self.done.contains(path));
        (changes, self.read) = waiting.filter_map(read).unzip();
        changes
    }

    /// What stays behind is not read again, since it would undo a newer text.
    pub(super) fn clear(&mut self) {
        self.done.append(&mut self.read);
        (self.done).retain(|path| fs::remove_file(path).is_err() && path.exists());
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
        paths.retain(|path| {
            path.extension()
                .is_some_and(|extension| extension == EXTENSION)
        });
        paths.sort();
        paths
    }
}

fn number(path: &Path) -> Option<u32> {
    path.file_name()?.to_str()?.split_once('-')?.0.parse().ok()
}

fn change(path: &Path) -> Option<Change> {
    let sealed = fs::read(path).ok()?;
    Some(match unseal(&sealed).ok()?.split_once('\n')? {
        (GAME, game) => Change::Game(Box::new(read_stored(game)?)),
        (name, text) => Change::Text(name.to_owned(), text.to_owned()),
    })
}
