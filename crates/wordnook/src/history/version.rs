//! The format version of a file, the check that it is sound, and the migration from version 1.

use rusqlite::{Connection, Row};
use wordnook_play::{FileFault, Moment, Pack, SavedGame, Timeline, read_stored};

use super::fault::{DAMAGED, Fault};
use super::rows;

const CURRENT: i64 = 2;
const SCHEMA: &str = include_str!("schema.sql");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    /// The file has no tables yet.
    Empty,
    First,
    Current,
}

impl Version {
    pub(super) fn of(connection: &Connection) -> Result<Self, Fault> {
        if connection.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0))? == CURRENT {
            return Ok(Self::Current);
        }
        // One statement, since another copy may be making the tables at this moment.
        let query =
            "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version";
        match connection.query_row(query, [], |row| {
            Ok((row.get::<_, i64>(0)?, row.get::<_, i64>(1)?))
        })? {
            (0, 0) => Ok(Self::Empty),
            (1, _) => Ok(Self::First),
            (CURRENT, _) => Ok(Self::Current),
            (version, _) if version > CURRENT => Err(Fault(FileFault::Newer)),
            _ => Err(DAMAGED),
        }
    }

    /// Reads the whole file.
    pub(super) fn check(self, connection: &Connection) -> Result<(), Fault> {
        let verdict: String =
            connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(DAMAGED);
        }
        match self {
            Self::Empty => Ok(()),
            Self::First => {
                let query = "SELECT saved, id FROM games";
                each_row(connection, query, |row| {
                    self.game(connection, row).map(drop)
                })
            }
            Self::Current => {
                let query = "SELECT saved FROM games UNION ALL SELECT move FROM moves UNION ALL SELECT text FROM texts";
                each_row(connection, query, |row| rows::text(row).map(drop))
            }
        }
    }

    /// The game of the columns `saved` and `id`. Version 1 has no checksum, so its moves are replayed.
    pub(super) fn game(self, connection: &Connection, row: &Row) -> Result<SavedGame, Fault> {
        if self == Self::Current {
            return rows::game(connection, row);
        }
        let (saved, id): (String, String) = (row.get(0)?, row.get(1)?);
        read_stored(&saved)
            .filter(|game| game.id == id && game.is_sound())
            .ok_or(DAMAGED)
    }

    /// Brings a checked file to the current version, within the caller's transaction.
    pub(super) fn upgrade(self, connection: &Connection, now: Moment) -> Result<(), Fault> {
        match self {
            Self::Current => {}
            Self::Empty => connection.execute_batch(SCHEMA)?,
            Self::First => {
                connection.execute_batch(
                    "DROP INDEX in_order; DROP INDEX by_state; DROP INDEX by_daily;
                    ALTER TABLE games RENAME TO old_games; ALTER TABLE texts RENAME TO old_texts;",
                )?;
                convert(connection, "old_", connection, now)?;
                connection.execute_batch("DROP TABLE old_games; DROP TABLE old_texts;")?;
            }
        }
        Ok(())
    }
}

/// Writes the tables of version 1, whose names start with `prefix`, as new tables.
pub(super) fn convert(
    from: &Connection,
    prefix: &str,
    to: &Connection,
    now: Moment,
) -> Result<(), Fault> {
    to.execute_batch(SCHEMA)?;
    let (mut timeline, pack) = (Timeline::new(now, None), Pack::english());
    // Each write made a new row, an import too, so the rows are in order as an export's lines are.
    each_row(
        from,
        &format!("SELECT saved FROM {prefix}games ORDER BY rowid"),
        |row| {
            let mut game = read_stored(&row.get::<_, String>(0)?).ok_or(DAMAGED)?;
            game.unmask(&pack);
            timeline.place(&mut game, false);
            rows::put_game(to, &game)
        },
    )?;
    each_row(
        from,
        &format!("SELECT name, text FROM {prefix}texts"),
        |row| rows::put_text(to, &row.get::<_, String>(0)?, &row.get::<_, String>(1)?),
    )
}

pub(super) fn each_row(
    connection: &Connection,
    query: &str,
    action: impl FnMut(&Row) -> Result<(), Fault>,
) -> Result<(), Fault> {
    connection
        .prepare(query)?
        .query_and_then([], action)?
        .collect()
}
