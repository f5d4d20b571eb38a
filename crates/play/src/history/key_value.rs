//! A store on top of plain keys and values, such as a browser has.

use std::collections::BTreeMap;

use wordnook_rules::Lang;

use super::{Query, Salvage, Store, StoreError, Tally};
use crate::format::{read_stored, write_stored};
use crate::round::SavedGame;

/// Each game has a key of its own, so that two writers never overwrite each other's games.
const GAME: &str = "wordnook/1/game/";
const TEXT: &str = "wordnook/1/text/";

/// A text that saves reading every game for each guess.
const LAST_PLACE: &str = "last_place";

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

impl<K: KeyValue> KeyValueStore<K> {
    /// A value that cannot be read is left as it is, and must not hide the other games.
    fn game(&self, key: &str) -> Result<Option<SavedGame>, StoreError> {
        Ok(self.0.get(key)?.and_then(|text| read_stored(&text)))
    }

    /// Of the games whose ids start so, those that can be read, and the number of all.
    fn games(&self, start: &str) -> Result<(Vec<SavedGame>, usize), StoreError> {
        let (mut games, mut total) = (Vec::new(), 0);
        let start = format!("{GAME}{start}");
        for key in self.0.keys()?.iter().filter(|key| key.starts_with(&start)) {
            games.extend(self.game(key)?);
            total += 1;
        }
        Ok((games, total))
    }
}

impl<K: KeyValue> Store for KeyValueStore<K> {
    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError> {
        Ok(match query {
            Query::Id(id) => Vec::from_iter(self.game(&format!("{GAME}{id}"))?),
            Query::IdStart(start) => query.select(self.games(start)?.0),
            _ => query.select(self.games("")?.0),
        })
    }

    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let last = self.last_place()?.unwrap_or(i64::MIN);
        self.put_text(LAST_PLACE, &last.max(game.place).to_string())?;
        self.0
            .set(&format!("{GAME}{}", game.id), &write_stored(game))
    }

    fn last_place(&mut self) -> Result<Option<i64>, StoreError> {
        match self.text(LAST_PLACE)?.and_then(|text| text.parse().ok()) {
            None => Ok(self.find(Query::last(1))?.pop().map(|game| game.place)),
            known => Ok(known),
        }
    }

    fn recent_secrets(&mut self, pack: Lang, count: usize) -> Result<Vec<String>, StoreError> {
        let games = self.find(Query::last(usize::MAX))?.into_iter();
        let of_pack = games.filter(|game| game.pack == pack);
        Ok(of_pack.take(count).map(|game| game.secret).collect())
    }

    fn tallies(&mut self, pack: Lang) -> Result<Vec<Tally>, StoreError> {
        let games = self.find(Query::last(usize::MAX))?;
        Ok(Tally::of_all(games.iter().rev(), pack))
    }

    fn salvage(&mut self) -> Result<Option<Salvage>, StoreError> {
        let (games, total) = self.games("")?;
        Ok((games.len() < total).then_some(Salvage {
            games,
            total: Some(total),
            file: None,
        }))
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        self.0.get(&format!("{TEXT}{name}"))
    }

    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError> {
        self.0.set(&format!("{TEXT}{name}"), text)
    }
}
