//! Moving a history as JSON Lines.

use wordnook_text::{Catalogue, Say, printable};

use super::{Games, Query, Store, StoreError};
use crate::format::{RecordError, read_exported, write_exported};
use crate::round::SavedGame;

/// So many games are read or written at a time, so that a game in another window need not wait.
const BATCH: usize = 2000;

/// So many bad lines are named before the rest are only counted.
const MAX_NAMED: usize = 1000;

const MAX_REASON_CHARS: usize = 200;

/// What an import did. It is said as a summary.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    added: usize,
    advanced: usize,
    known: usize,
    bad: usize,
    /// The first bad lines, by their numbers.
    faults: Vec<(usize, RecordError)>,
}

/// Hands over a line for each game, oldest first.
pub fn export<E: From<StoreError>>(
    games: &Games,
    mut write: impl FnMut(String) -> Result<(), E>,
) -> Result<(), E> {
    let mut last = (i64::MIN, String::new());
    loop {
        let place = (last.0, last.1.as_str());
        let batch = games.0.read(|store| {
            store.find(Query::After {
                place,
                count: BATCH,
            })
        })?;
        if batch.is_empty() {
            return Ok(());
        }
        for game in batch {
            write(write_exported(&game))?;
            last = (game.updated.milliseconds(), game.id);
        }
    }
}

/// Merges the games of an export. A bad line is reported, and costs no other.
pub fn import(games: &Games, text: &str) -> Result<Imported, StoreError> {
    let (mut imported, mut batch) = (Imported::default(), Vec::new());
    for (line, number) in text
        .lines()
        .flat_map(|line| line.split('\r'))
        .zip(1_usize..)
    {
        // Joining two exports can leave a byte-order mark inside.
        let line = line.trim_start_matches('\u{feff}').trim();
        match read_exported(line) {
            _ if line.is_empty() => {}
            Ok(game) => batch.push(game),
            Err(error) => imported.note_fault(number, error),
        }
        if batch.len() == BATCH {
            imported.merge_all(games, &mut batch)?;
        }
    }
    imported.merge_all(games, &mut batch)?;
    Ok(imported)
}

impl Imported {
    /// What is wrong with each bad line.
    pub fn faults(&self, text: &Catalogue) -> Vec<String> {
        let fault = |(number, error): &(usize, RecordError)| {
            let reason = String::from_iter(error.say(text).chars().take(MAX_REASON_CHARS));
            printable(&text.import_bad_line(number, reason))
        };
        self.faults.iter().map(fault).collect()
    }

    fn note_fault(&mut self, number: usize, error: RecordError) {
        self.bad += 1;
        if self.bad <= MAX_NAMED {
            self.faults.push((number, error));
        }
    }

    fn merge_all(&mut self, games: &Games, batch: &mut Vec<SavedGame>) -> Result<(), StoreError> {
        if batch.is_empty() {
            return Ok(());
        }
        games
            .0
            .write(|store| batch.drain(..).try_for_each(|game| self.merge(store, game)))
    }

    fn merge(&mut self, store: &mut dyn Store, mut game: SavedGame) -> Result<(), StoreError> {
        match store.find(Query::Id(&game.id))?.pop() {
            Some(stored) if stored.progress() >= game.progress() => {
                self.known += 1;
                return Ok(());
            }
            Some(stored) => {
                self.advanced += 1;
                game.context = stored.context;
            }
            None => self.added += 1,
        }
        store.put(&game)
    }
}

impl Say for Imported {
    fn say(&self, text: &Catalogue) -> String {
        let merged = text.import_done(self.added, self.advanced, self.known);
        match self.bad {
            0 => merged,
            bad => format!("{merged} {}", text.import_left_out(bad)),
        }
    }
}
