//! The statements that read and write the history.

use std::path::Path;

use rusqlite::{Connection, Params, Row};
use wordnook_play::{
    Change, FileFault, Lang, Moment, Query, Salvage, SavedGame, Store, StoreError, Tally,
};

use super::aside::Aside;
use super::database::Database;
use super::fault::Fault;
use super::rows;

pub(super) struct Sqlite {
    database: Database,
    aside: Option<Aside>,
}

impl Sqlite {
    pub(super) fn new(folder: Option<&Path>) -> Self {
        Self {
            database: Database::new(folder),
            aside: folder.map(Aside::new),
        }
    }

    fn select<T>(
        &mut self,
        query: &str,
        values: impl Params,
        read: fn(&Connection, &Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, StoreError> {
        self.database.run(|connection| {
            connection
                .prepare_cached(query)?
                .query_and_then(values, |row| read(connection, row))?
                .collect()
        })
    }

    fn games(
        &mut self,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<SavedGame>, StoreError> {
        let query = format!("SELECT saved FROM games WHERE {condition}");
        self.select(&query, values, rows::game)
    }
}

impl Store for Sqlite {
    fn begin(&mut self, may_wait: bool) -> Result<(), StoreError> {
        self.database.begin(may_wait)
    }

    fn end(&mut self, is_kept: bool) -> Result<(), StoreError> {
        if is_kept {
            return self.database.commit();
        }
        self.database.undo();
        Ok(())
    }

    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError> {
        match query {
            Query::Id(id) => self.games("id = ?", [id]),
            Query::IdStart(start) => self.games(
                "id BETWEEN ? AND ? LIMIT 2",
                [start, &format!("{start}{}", char::MAX)],
            ),
            Query::Dailies(first, last) => self.games(
                "daily BETWEEN ? AND ? ORDER BY +place, id",
                [first, last].map(|day| day.to_string()),
            ),
            Query::Latest { is_finished, count } => self.games(
                "finished = ? ORDER BY place DESC, id DESC LIMIT ?",
                (is_finished, count as i64),
            ),
            Query::Before((place, id), count) => self.games(
                "(place, id) < (?, ?) ORDER BY place DESC, id DESC LIMIT ?",
                (place, id, count as i64),
            ),
            Query::After((place, id), count) => self.games(
                "(place, id) > (?, ?) ORDER BY place, id LIMIT ?",
                (place, id, count as i64),
            ),
        }
    }

    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.database
            .run(|connection| rows::put_game(connection, game))
    }

    fn append(&mut self, seen: &SavedGame, guess: &str, time: Moment) -> Result<bool, StoreError> {
        self.database
            .run(|connection| rows::append(connection, seen, guess, time))
    }

    fn last_place(&mut self) -> Result<Option<i64>, StoreError> {
        let query = "SELECT place FROM games ORDER BY place DESC LIMIT 1";
        Ok(self.select(query, [], |_, row| Ok(row.get(0)?))?.pop())
    }

    fn recent_secrets(&mut self, pack: Lang, count: usize) -> Result<Vec<String>, StoreError> {
        self.select(
            "SELECT secret FROM games WHERE pack = ? ORDER BY place DESC, id DESC LIMIT ?",
            (pack.code(), count as i64),
            |_, row| Ok(row.get(0)?),
        )
    }

    fn tallies(&mut self, pack: Lang) -> Result<Vec<Tally>, StoreError> {
        self.select(
            "SELECT kind, won_in, day FROM games WHERE kind IS NOT NULL AND (day IS NULL OR pack = ?) ORDER BY place, id",
            [pack.code()],
            |_, row| rows::tally(row),
        )
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        let query = "SELECT text FROM texts WHERE name = ?";
        Ok(self
            .select(query, [name], |_, row| Ok(rows::text(row)?.to_owned()))?
            .pop())
    }

    fn texts(&mut self, start: &str) -> Result<Vec<(String, String)>, StoreError> {
        self.select(
            "SELECT text, name FROM texts WHERE name BETWEEN ? AND ?",
            [start, &format!("{start}{}", char::MAX)],
            |_, row| Ok((row.get(1)?, rows::text(row)?.to_owned())),
        )
    }

    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError> {
        self.database
            .run(|connection| rows::put_text(connection, name, text))
    }

    fn salvage(&mut self) -> Result<Option<Salvage>, StoreError> {
        self.database.salvage()
    }

    fn set_aside(&mut self, change: &Change) -> Result<(), StoreError> {
        let kept = self.aside.as_mut().ok_or(StoreError::NoHome)?.keep(change);
        self.database
            .explaining(|_, _| kept.map_err(|error| Fault(FileFault::Other(error.to_string()))))
    }

    fn aside(&mut self) -> Vec<Change> {
        self.aside.as_mut().map(Aside::read).unwrap_or_default()
    }

    fn clear_aside(&mut self) {
        self.aside.iter_mut().for_each(Aside::clear);
    }
}
