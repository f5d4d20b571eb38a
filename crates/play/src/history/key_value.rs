//! A store on top of plain keys and values, such as a browser has.

use std::collections::BTreeMap;

use super::{Query, Store, StoreError, Tally};
use crate::format::{read_stored, write_stored};
use crate::round::SavedGame;

/// Each game has a key of its own, so that two writers never overwrite each other's games.
const GAME: &str = "wordnook/1/game/";
const TEXT: &str = "wordnook/1/text/";

/// Strings by name.
pub trait KeyValue {
    /// Every name.
    fn keys(&self) -> Result<Vec<String>, StoreError>;
    /// Reads a string.
    fn get(&self, key: &str) -> Result<Option<String>, StoreError>;
    /// Writes a string.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
}

/// It has no lock and no index: its owner keeps writers apart, and it suits some thousand games.
pub struct KeyValueStore<K>(pub K);

impl KeyValue for BTreeMap<String, String> {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.insert(key.to_owned(), value.to_owned());
        Ok(())
    }
}

fn place(game: &SavedGame) -> (i64, &str) {
    (game.updated.milliseconds(), &game.id)
}

impl<K: KeyValue> KeyValueStore<K> {
    /// A value that cannot be read is left as it is, and must not hide the other games.
    fn game(&self, key: &str) -> Result<Option<SavedGame>, StoreError> {
        Ok(self.0.get(key)?.and_then(|text| read_stored(&text)))
    }

    fn games(&self) -> Result<impl DoubleEndedIterator<Item = SavedGame>, StoreError> {
        let mut games = Vec::new();
        for key in self.0.keys()?.iter().filter(|key| key.starts_with(GAME)) {
            games.extend(self.game(key)?);
        }
        games.sort_by(|one, other| place(one).cmp(&place(other)));
        Ok(games.into_iter())
    }
}

impl<K: KeyValue> Store for KeyValueStore<K> {
    fn begin(&mut self) -> Result<(), StoreError> {
        Ok(())
    }

    fn end(&mut self, _is_kept: bool) -> Result<(), StoreError> {
        Ok(())
    }

    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError> {
        Ok(match query {
            Query::Id(id) => Vec::from_iter(self.game(&format!("{GAME}{id}"))?),
            Query::Daily(day) => self
                .games()?
                .filter(|game| game.day() == Some(day))
                .collect(),
            Query::Latest { is_finished, count } => self
                .games()?
                .rev()
                .filter(|game| game.is_finished() == is_finished)
                .take(count)
                .collect(),
            Query::After {
                place: after,
                count,
            } => self
                .games()?
                .filter(|game| place(game) > after)
                .take(count)
                .collect(),
        })
    }

    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.0
            .set(&format!("{GAME}{}", game.id), &write_stored(game))
    }

    fn recent_secrets(&mut self, count: usize) -> Result<Vec<String>, StoreError> {
        Ok(self
            .games()?
            .rev()
            .take(count)
            .map(|game| game.secret)
            .collect())
    }

    fn tallies(&mut self) -> Result<Vec<Tally>, StoreError> {
        Ok(self.games()?.filter_map(|game| Tally::of(&game)).collect())
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        self.0.get(&format!("{TEXT}{name}"))
    }

    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError> {
        self.0.set(&format!("{TEXT}{name}"), text)
    }
}
