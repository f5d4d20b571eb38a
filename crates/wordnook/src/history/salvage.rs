//! Gathering the games of a damaged file, which is only read.

use std::collections::{BTreeSet, HashMap};

use memchr::memmem;
use rusqlite::Connection;
use serde::de::IgnoredAny;
use wordnook_play::{SavedGame, read_stored};

use super::version::{Version, each_row};
use super::{rows, seal};

/// Every stored game starts so, in either version.
const RECORD_START: &[u8] = b"{\"record\":";

/// Each counts the games by other pages of the file.
const COUNTS: [&str; 5] = [
    "SELECT seq FROM sqlite_sequence WHERE name = 'games'",
    "SELECT count(id) FROM games NOT INDEXED",
    "SELECT count(id) FROM games INDEXED BY sqlite_autoindex_games_1",
    "SELECT count(id) FROM games INDEXED BY in_order",
    "SELECT count(id) FROM games INDEXED BY by_state",
];

#[derive(Default)]
pub(super) struct Found {
    pub(super) games: HashMap<String, SavedGame>,
    pub(super) total: Option<usize>,
    /// The ids of finished games and of spoilt rows, of which an unfinished copy may be stale.
    doubted: BTreeSet<String>,
}

impl Found {
    /// There is no connection to a file that SQLite cannot open at all.
    pub(super) fn gather(connection: Option<&Connection>, bytes: &[u8]) -> Self {
        let mut found = Self::default();
        if let Some(connection) = connection {
            found.read_rows(connection);
        }
        found.search(connection, bytes);
        found
    }

    /// Takes the rows that SQLite reaches before it meets the damage.
    fn read_rows(&mut self, connection: &Connection) {
        // Otherwise it refuses the whole of a file that is shorter than its header says.
        connection.execute_batch("PRAGMA writable_schema = ON").ok();
        let version = Version::of(connection).unwrap_or(Version::Current);
        each_row(connection, "SELECT saved, id FROM games", |row| {
            match version.game(connection, row) {
                Ok(game) => drop(self.games.insert(game.id.clone(), game)),
                Err(_) => self.doubted.extend(row.get::<_, String>(1).ok()),
            }
            Ok(())
        })
        .ok();
        let finished = "SELECT id FROM games INDEXED BY by_state WHERE finished";
        each_row(connection, finished, |row| {
            self.doubted.insert(row.get(0)?);
            Ok(())
        })
        .ok();
        let count = |query: &str| {
            connection
                .query_row(query, [], |row| row.get::<_, u32>(0))
                .ok()
        };
        let counts = Vec::from_iter(COUNTS.into_iter().filter_map(count));
        // One of them may be wrong with no error, so the commonest holds.
        let votes = |count: &&u32| {
            (
                counts.iter().filter(|other| other == count).count(),
                **count,
            )
        };
        self.total = counts.iter().max_by_key(votes).map(|&count| count as usize);
    }

    /// Takes the other games from the file's bytes, where each lies in one piece unless it is very long.
    fn search(&mut self, connection: Option<&Connection>, bytes: &[u8]) {
        for start in memmem::find_iter(bytes, RECORD_START) {
            let Some(game) = record(connection, &bytes[start..]) else {
                continue;
            };
            // Unused space can hold an earlier state, which must not pass for a game that is lost.
            let may_be_stale = !game.is_finished() && self.doubted.contains(&game.id);
            let is_news = self
                .games
                .get(&game.id)
                .is_none_or(|known| game.is_ahead_of(known));
            if is_news && !may_be_stale {
                self.games.insert(game.id.clone(), game);
            }
        }
    }
}

fn record(connection: Option<&Connection>, bytes: &[u8]) -> Option<SavedGame> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let json = &bytes[..values.byte_offset()];
    // Only version 1, which has no seal, ends a game with its context.
    if json.ends_with(b"}}") {
        return read_stored(str::from_utf8(json).ok()?).filter(SavedGame::is_sound);
    }
    let game = read_stored(seal::unseal(bytes.get(..json.len() + seal::LENGTH)?).ok()?)?;
    match game.is_long() {
        true => rows::with_moves(connection?, game).ok(),
        false => Some(game),
    }
}
