//! A store in memory, for tests.

use std::collections::BTreeMap;

use super::{Query, Salvage, Store, StoreError};
use crate::format::{read_stored, write_stored};
use crate::round::SavedGame;

/// It keeps each game as the text that a real store would.
#[derive(Default)]
pub struct MemoryStore {
    games: BTreeMap<String, String>,
    texts: BTreeMap<String, String>,
}

impl Store for MemoryStore {
    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError> {
        let games = self.games.values().filter_map(|text| read_stored(text));
        Ok(query.select(games.collect()))
    }

    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.games.insert(game.id.clone(), write_stored(game));
        Ok(())
    }

    fn salvage(&mut self) -> Result<Option<Salvage>, StoreError> {
        Ok(None)
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        Ok(self.texts.get(name).cloned())
    }

    fn texts(&mut self, start: &str) -> Result<Vec<(String, String)>, StoreError> {
        let texts = self.texts.clone().into_iter();
        Ok(texts.filter(|(name, _)| name.starts_with(start)).collect())
    }

    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError> {
        match text {
            "" => self.texts.remove(name),
            _ => self.texts.insert(name.to_owned(), text.to_owned()),
        };
        Ok(())
    }
}
