//! Merging an export into the history, one line at a time.

use std::io::{self, BufRead};

use wordnook_text::{Catalogue, Say, printable};

use super::merge::{Merged, Parted, merge};
use super::{Profile, Query, StoreError, Timeline};
use crate::format::{Exported, RecordError, read_exported};
use crate::round::SavedGame;

const MAX_RECORD_BYTES: usize = 16 << 20;

/// The games of so many bytes are written at a time, so that a game in another window need not wait.
const BATCH_BYTES: usize = 1 << 20;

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
    /// Why the rest of the file could not be read, in the system's words.
    unread: Option<String>,
}

/// Merges the games of an export in UTF-8. A bad line is reported, and costs no other.
pub fn import(profile: &Profile, mut input: impl BufRead) -> Result<Imported, StoreError> {
    let latest = profile
        .storage
        .read(|store| store.find(Query::last(1)))?
        .pop();
    let mut timeline = Timeline::new(profile.host.now().moment, latest.as_ref());
    let (mut imported, mut batch, mut batch_bytes) = (Imported::default(), Vec::new(), 0);
    let mut line = Vec::new();
    for number in 1.. {
        match read_line(&mut input, &mut line) {
            Ok(true) => {}
            ended => {
                imported.unread = ended.err().map(|error| error.to_string());
                break;
            }
        }
        match read_game(&line, profile) {
            Ok(None) => {}
            Ok(Some(Exported {
                mut game,
                is_after_previous,
            })) => {
                timeline.place(&mut game, is_after_previous);
                batch.push(game);
                batch_bytes += line.len();
            }
            Err(error) => imported.note_fault(number, error),
        }
        if batch_bytes >= BATCH_BYTES {
            imported.merge_all(profile, std::mem::take(&mut batch))?;
            batch_bytes = 0;
        }
    }
    imported.merge_all(profile, batch)?;
    Ok(imported)
}

/// Merges the games of an earlier store, which another window may have merged or played on in already.
pub fn move_in(profile: &Profile, games: Vec<SavedGame>) -> Result<(), StoreError> {
    let now = profile.host.now().moment;
    profile.storage.write(|store| {
        for mut game in games {
            game.unmask(&profile.pack);
            // They come in no order, so each stands by its own time.
            Timeline::new(now, None).place(&mut game, false);
            merge(store, game, Parted::KeepBoth)?;
        }
        Ok(())
    })
}

/// Reads up to any kind of line ending, and keeps one byte more than the limit. Returns false at the end.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    loop {
        let buffer = input.fill_buf()?;
        if buffer.is_empty() {
            return Ok(!line.is_empty());
        }
        let length = memchr::memchr2(b'\n', b'\r', buffer).unwrap_or(buffer.len());
        let ending = buffer.get(length).copied();
        line.extend(&buffer[..length.min(MAX_RECORD_BYTES + 1 - line.len())]);
        input.consume(length + usize::from(ending.is_some()));
        if ending == Some(b'\r') && input.fill_buf()?.starts_with(b"\n") {
            input.consume(1);
        }
        if ending.is_some() {
            return Ok(true);
        }
    }
}

/// An empty line holds none.
fn read_game(line: &[u8], profile: &Profile) -> Result<Option<Exported>, RecordError> {
    if line.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLong {
            most: MAX_RECORD_BYTES,
        });
    }
    let line = str::from_utf8(line).map_err(|_| RecordError::NotUnicode)?;
    // Joining two exports can leave a byte-order mark inside.
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() {
        return Ok(None);
    }
    let exported = read_exported(line)?;
    match &exported.game {
        game if profile.pack.of_language(game.pack).is_none() => {
            Err(RecordError::OtherPack(game.pack))
        }
        game if game.is_false_daily(&profile.pack) => Err(RecordError::FalseDaily),
        _ => Ok(Some(exported)),
    }
}

impl Imported {
    /// What is wrong with each bad line, and with the file.
    pub fn faults(&self, text: &Catalogue) -> Vec<String> {
        let fault = |(number, error): &(usize, RecordError)| {
            let reason = String::from_iter(error.say(text).chars().take(MAX_REASON_CHARS));
            printable(&text.import_bad_line(number, reason))
        };
        let unread = self
            .unread
            .iter()
            .map(|cause| text.import_unreadable(cause));
        self.faults.iter().map(fault).chain(unread).collect()
    }

    fn note_fault(&mut self, number: usize, error: RecordError) {
        self.bad += 1;
        if self.bad <= MAX_NAMED {
            self.faults.push((number, error));
        }
    }

    fn merge_all(&mut self, profile: &Profile, batch: Vec<SavedGame>) -> Result<(), StoreError> {
        if batch.is_empty() {
            return Ok(());
        }
        profile.storage.write(|store| {
            for game in batch {
                *match merge(store, game, Parted::KeepFurther)? {
                    Merged::Added => &mut self.added,
                    Merged::Advanced => &mut self.advanced,
                    Merged::Known => &mut self.known,
                } += 1;
            }
            Ok(())
        })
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
