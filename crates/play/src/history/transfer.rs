//! Moving a history as JSON Lines.

use std::fmt;

use serde::Deserialize;

use crate::format::record::{Context, Record, Saved, VERSION};
use crate::grammar::count;
use crate::history::History;
use crate::history::StoreError;
use crate::history::store::{Query, Store};
use wordnook_text::printable;

/// So many games are read or written at a time, so that a game in another window need not wait.
const BATCH: usize = 2000;

/// So many bad lines are named before the rest are only counted.
const MAX_NAMED: usize = 1000;

const MAX_ID_BYTES: usize = 128;
const MAX_REASON_CHARS: usize = 200;

/// What an import did. It displays as one sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    added: usize,
    advanced: usize,
    known: usize,
    bad: usize,
    /// The number of each bad line, and what is wrong with it.
    pub faults: Vec<String>,
}

impl History {
    /// Hands over a line for each game, oldest first.
    pub fn export<E: From<StoreError>>(
        &self,
        mut write: impl FnMut(String) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut last = (i64::MIN, String::new());
        loop {
            let place = (last.0, last.1.as_str());
            let games = self.read(|store| {
                store.find(Query::After {
                    place,
                    count: BATCH,
                })
            })?;
            if games.is_empty() {
                return Ok(());
            }
            for Saved { record, .. } in games {
                write(record.to_json())?;
                last = (record.updated.milliseconds(), record.id);
            }
        }
    }

    /// Merges the games of an export. A bad line is reported, and costs no other.
    pub fn import(&self, text: &str) -> Result<Imported, StoreError> {
        let mut imported = Imported::default();
        let mut batch = Vec::new();
        let lines = text
            .lines()
            .flat_map(|line| line.split('\r'))
            .zip(1_usize..);
        for (line, number) in lines {
            // Joining two exports can leave a byte-order mark inside.
            let line = line.trim_start_matches('\u{feff}').trim();
            match read(line) {
                _ if line.is_empty() => {}
                Ok(record) => batch.push(record),
                Err(reason) => imported.note_fault(number, &reason),
            }
            if batch.len() == BATCH {
                self.merge(&mut batch, &mut imported)?;
            }
        }
        self.merge(&mut batch, &mut imported)?;
        Ok(imported)
    }

    fn merge(&self, batch: &mut Vec<Record>, imported: &mut Imported) -> Result<(), StoreError> {
        if batch.is_empty() {
            return Ok(());
        }
        self.write(|store| {
            batch
                .drain(..)
                .try_for_each(|record| merge(store, record, imported))
        })
    }
}

fn merge(store: &mut dyn Store, record: Record, imported: &mut Imported) -> Result<(), StoreError> {
    let context = match store.find(Query::Id(&record.id))?.pop() {
        Some(stored) if stored.record.progress() >= record.progress() => {
            imported.known += 1;
            return Ok(());
        }
        Some(stored) => {
            imported.advanced += 1;
            stored.context
        }
        None => {
            imported.added += 1;
            Context::default()
        }
    };
    store.put(&Saved { record, context })
}

fn read(line: &str) -> Result<Record, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let cause = |error: serde_json::Error| {
        let text = error.to_string();
        let cause = text
            .rsplit_once(" at line ")
            .map_or(&*text, |(cause, _)| cause);
        match error.is_data() {
            true => cause.to_owned(),
            false => format!("it is not a whole JSON object ({cause})"),
        }
    };
    if !line.starts_with('{') {
        return Err("it is not a JSON object; an export has one game on each line".to_owned());
    }
    match serde_json::from_str(line).map_err(cause)? {
        Versioned { version: VERSION } => {}
        Versioned { version } => {
            return Err(format!(
                "it has format version {version}, and this Wordnook reads {VERSION}"
            ));
        }
    }
    let record: Record = serde_json::from_str(line).map_err(cause)?;
    if record.id.is_empty() || record.id.len() > MAX_ID_BYTES {
        return Err(format!("its id must have 1 to {MAX_ID_BYTES} characters"));
    }
    record.replay().map(|_| record)
}

impl Imported {
    fn note_fault(&mut self, number: usize, reason: &str) {
        self.bad += 1;
        if self.bad <= MAX_NAMED {
            let reason: String = reason.chars().take(MAX_REASON_CHARS).collect();
            self.faults.push(printable(&format!(
                "line {number} was not imported: {reason}"
            )));
        }
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            added,
            advanced,
            known,
            bad,
            ..
        } = *self;
        write!(
            f,
            "Imported {}, brought {advanced} up to date and had {known} already",
            count(added, "new game")
        )?;
        match bad {
            0 => f.write_str("."),
            _ => write!(f, ". Left out {}.", count(bad, "bad line")),
        }
    }
}
