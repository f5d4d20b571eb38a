//! The stored games.

use std::rc::Rc;

use jiff::civil::Date;

use super::storage::Storage;
use super::{Query, Store, StoreError};
use crate::round::SavedGame;

/// The secrets of so many games are not dealt again.
const RECENT_GAMES: usize = 365;

/// So many of the last unfinished games are tried, since one may be a daily that was finished elsewhere.
const RESUMABLE_GAMES: usize = 50;

/// A player's games.
#[derive(Clone)]
pub struct Games(pub(super) Rc<Storage>);

impl Games {
    /// Writes a game only over the one that was `seen`. Otherwise returns the one that stands.
    pub(crate) fn save(&self, game: &SavedGame, seen: Option<&SavedGame>) -> Option<SavedGame> {
        self.0.try_write(|store| {
            let standing = match game.day() {
                Some(day) => counting_daily(store, day)?,
                None => store.find(Query::Id(&game.id))?.pop(),
            };
            match standing.filter(|standing| Some(standing) != seen) {
                None => store.put(game).map(|()| None),
                other => Ok(other),
            }
        })
    }

    pub(crate) fn daily(&self, day: Date) -> Option<SavedGame> {
        self.0.try_read(|store| counting_daily(store, day))
    }

    pub(crate) fn with_id(&self, id: &str) -> Option<SavedGame> {
        self.0.try_read(|store| store.find(Query::Id(id))).pop()
    }

    pub(crate) fn latest(&self, is_finished: bool) -> Result<Option<SavedGame>, StoreError> {
        self.0.read(|store| {
            for count in [1, RESUMABLE_GAMES] {
                for game in store.find(Query::Latest { is_finished, count })? {
                    if is_finished || is_resumable(store, &game)? {
                        return Ok(Some(game));
                    }
                }
            }
            Ok(None)
        })
    }

    pub(crate) fn recent_secrets(&self) -> Vec<String> {
        self.0.try_read(|store| store.recent_secrets(RECENT_GAMES))
    }
}

fn is_resumable(store: &mut dyn Store, game: &SavedGame) -> Result<bool, StoreError> {
    let Some(day) = game.day() else {
        return Ok(true);
    };
    Ok(counting_daily(store, day)?.is_none_or(|counting| counting.id == game.id))
}

/// Of the games of one daily puzzle the first finished counts, or else the one that got furthest.
fn counting_daily(store: &mut dyn Store, day: Date) -> Result<Option<SavedGame>, StoreError> {
    let games = store.find(Query::Daily(day))?;
    let finished = games.iter().find(|game| game.is_finished());
    Ok(finished
        .or_else(|| games.iter().max_by_key(|game| game.progress()))
        .cloned())
}
