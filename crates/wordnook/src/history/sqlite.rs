//! The statements that read and write the history.

use std::path::PathBuf;

use rusqlite::{Params, Row, params};
use wordnook_play::{Category, Query, Saved, Store, StoreError, Tally};

use super::database::{Database, Fault};

pub(super) struct Sqlite(Database);

impl Sqlite {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self(Database::new(folder))
    }

    fn select<T>(
        &mut self,
        query: &str,
        values: impl Params,
        read: fn(&Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, StoreError> {
        self.0.run(|connection| {
            connection
                .prepare_cached(query)?
                .query_and_then(values, read)?
                .collect()
        })
    }

    fn games(&mut self, condition: &str, values: impl Params) -> Result<Vec<Saved>, StoreError> {
        let read = |row: &Row| {
            serde_json::from_str(&row.get::<_, String>(0)?).map_err(|_| Fault::damaged())
        };
        self.select(
            &format!("SELECT saved FROM games WHERE {condition}"),
            values,
            read,
        )
    }

    fn change(&mut self, statement: &str, values: impl Params) -> Result<(), StoreError> {
        self.0.run(|connection| {
            Ok(connection
                .prepare_cached(statement)?
                .execute(values)
                .map(drop)?)
        })
    }
}

fn text(row: &Row) -> Result<String, Fault> {
    Ok(row.get(0)?)
}

fn tally(row: &Row) -> Result<Tally, Fault> {
    let category = *Category::ALL
        .get(usize::from(row.get::<_, u8>(0)?))
        .ok_or_else(Fault::damaged)?;
    let won_in = row
        .get::<_, Option<u32>>(1)?
        .map(|guesses| guesses as usize);
    Ok(Tally {
        category,
        won_in,
        day: row.get(2)?,
    })
}

impl Store for Sqlite {
    fn begin(&mut self) -> Result<(), StoreError> {
        self.0.begin()
    }

    fn end(&mut self, is_kept: bool) -> Result<(), StoreError> {
        if is_kept {
            return self.0.commit();
        }
        self.0.undo();
        Ok(())
    }

    fn find(&mut self, query: Query) -> Result<Vec<Saved>, StoreError> {
        match query {
            Query::Id(id) => self.games("id = ?", [id]),
            Query::Daily(date) => self.games("daily = ? ORDER BY updated, id", [date.to_string()]),
            Query::Latest { is_finished, count } => self.games(
                "finished = ? ORDER BY updated DESC, id DESC LIMIT ?",
                (is_finished, count as i64),
            ),
            Query::After {
                place: (updated, id),
                count,
            } => self.games(
                "(updated, id) > (?, ?) ORDER BY updated, id LIMIT ?",
                (updated, id, count as i64),
            ),
        }
    }

    fn put(&mut self, game: &Saved) -> Result<(), StoreError> {
        let (record, tally) = (&game.record, game.record.tally());
        let values = params![
            record.id,
            record.updated.milliseconds(),
            record.is_finished(),
            record.day().map(|date| date.to_string()),
            record.secret,
            tally.map(|tally| tally.category as u8),
            tally
                .and_then(|tally| tally.won_in)
                .map(|guesses| guesses as i64),
            tally.and_then(|tally| tally.day),
            game.to_json(),
        ];
        self.change(
            "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            values,
        )
    }

    fn recent_secrets(&mut self, count: usize) -> Result<Vec<String>, StoreError> {
        self.select(
            "SELECT secret FROM games ORDER BY updated DESC, id DESC LIMIT ?",
            [count as i64],
            text,
        )
    }

    fn tallies(&mut self) -> Result<Vec<Tally>, StoreError> {
        self.select(
            "SELECT kind, won_in, day FROM games WHERE kind IS NOT NULL ORDER BY updated, id",
            [],
            tally,
        )
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        Ok(self
            .select("SELECT text FROM texts WHERE name = ?", [name], text)?
            .pop())
    }

    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError> {
        self.change("INSERT OR REPLACE INTO texts VALUES (?, ?)", [name, text])
    }
}
