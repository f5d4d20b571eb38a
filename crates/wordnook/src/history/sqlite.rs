//! The statements that read and write the history.

use std::path::PathBuf;

use rusqlite::{Params, Row, params};
use wordnook_play::{
    Category, Query, SavedGame, Store, StoreError, Tally, read_stored, write_stored,
};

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

    fn games(
        &mut self,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<SavedGame>, StoreError> {
        let read = |row: &Row| read_stored(&text(row)?).ok_or_else(Fault::damaged);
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
    let category = match row.get(0)? {
        0 => Category::Puzzle,
        1 => Category::Strict,
        2 => Category::Daily,
        3 => Category::Guess,
        _ => return Err(Fault::damaged()),
    };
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

    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError> {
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

    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let tally = Tally::of(game);
        let kind = tally.map(|tally| match tally.category {
            Category::Puzzle => 0,
            Category::Strict => 1,
            Category::Daily => 2,
            Category::Guess => 3,
        });
        let values = params![
            game.id,
            game.updated.milliseconds(),
            game.is_finished(),
            game.day().map(|date| date.to_string()),
            game.secret,
            kind,
            tally
                .and_then(|tally| tally.won_in)
                .map(|guesses| guesses as i64),
            tally.and_then(|tally| tally.day),
            write_stored(game),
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
