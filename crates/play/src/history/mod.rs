//! What a player keeps: games, lists and preferences, each on the store that a front end provides.

mod error;
mod export;
mod games;
mod import;
mod lists;
mod memory;
mod merge;
mod preferences;
mod stats;
mod storage;
mod store;
mod timeline;

use std::rc::Rc;

use sha2::{Digest, Sha256};
use wordnook_words::Pack;

use crate::host::Host;
use crate::round::SavedGame;
use crate::setup::daily::first_day;
pub use error::{FileFault, StoreError};
pub use export::{Damage, export};
use games::Games;
pub use import::{Imported, import, move_in};
use lists::KeptLists;
pub use memory::MemoryStore;
pub use preferences::Preferences;
pub use stats::{Category, Stats, Tally};
pub(crate) use stats::{DailyScore, Score};
use storage::Storage;
pub use store::{Change, Query, Salvage, Store};
pub use timeline::Timeline;

/// All that a front end hands the engine for one player. It is cheap to clone.
#[derive(Clone)]
pub struct Profile {
    /// The clock and the randomness.
    pub host: Host,
    /// The built-in words of new games, whose daily puzzles are the ones that count here.
    pub pack: Pack,
    /// The last choices.
    pub preferences: Preferences,
    pub(crate) games: Games,
    pub(crate) lists: KeptLists,
    storage: Rc<Storage>,
}

impl Profile {
    /// Without a store, nothing is read or kept.
    pub fn new(store: Option<Box<dyn Store>>, host: Host, pack: &Pack) -> Self {
        let storage = Rc::new(Storage::new(store));
        Self {
            host,
            pack: pack.clone(),
            games: Games {
                storage: Rc::clone(&storage),
                pack: pack.clone(),
            },
            preferences: Preferences(Rc::clone(&storage)),
            lists: KeptLists(Rc::clone(&storage)),
            storage,
        }
    }

    /// It keeps nothing, and its clock stands still.
    pub fn unsaved(pack: &Pack) -> Self {
        Self::new(None, Host::default(), pack)
    }

    /// The same player with other built-in words.
    pub fn with_pack(&self, pack: &Pack) -> Self {
        let mut profile = self.clone();
        (profile.pack, profile.games.pack) = (pack.clone(), pack.clone());
        profile
    }

    /// Whether any game is stored. A history that cannot be read may hold some.
    pub fn has_played(&self) -> bool {
        !self
            .games
            .find(Query::last(1))
            .is_ok_and(|games| games.is_empty())
    }

    /// Whether games are being saved.
    pub(crate) fn is_saving(&self) -> bool {
        self.storage.is_saving()
    }

    /// Whether the store has failed for good.
    pub fn has_failed(&self) -> bool {
        self.storage.has_failed()
    }

    /// Whether another program held the store when it was last needed.
    pub fn is_locked(&self) -> bool {
        self.storage.is_locked()
    }

    /// Tells once why games are not being saved, or must wait to be.
    pub fn take_failure(&self) -> Option<StoreError> {
        self.storage.take_failure()
    }

    /// Takes a kept list out of the menu, with its runs.
    pub fn delete_list(&self, key: &str) {
        // A run of version 1, or a game with its own dictionary, has words and no kept list.
        let contexts = self.games.resumable().into_iter().map(|game| game.context);
        self.lists.delete(
            key,
            contexts.filter(|context| context.kept.is_none()).collect(),
        );
    }

    /// The later of the latest unfinished game, and the last word of the latest run that was left after it.
    pub(crate) fn left_off(&self, unfinished: Option<SavedGame>) -> Option<SavedGame> {
        let run = self.lists.runs(None).into_iter().rfind(|note| note.is_open);
        let of_run = run.and_then(|note| self.games.with_id(&note.game));
        of_run
            .into_iter()
            .chain(unfinished)
            .max_by_key(|game| game.place)
    }

    /// The statistics of every stored game.
    pub fn stats(&self) -> Result<Stats, StoreError> {
        Ok(Stats::new(self.games.tallies()?, self.host.today()))
    }

    /// The days in a row that the daily puzzle of so many boards was played, which needs no other games read.
    pub fn day_streak(&self, boards: usize) -> Result<usize, StoreError> {
        let today = self.host.today();
        let dailies = self
            .games
            .dailies(first_day(&self.pack).min(today), today, boards)?;
        let tallies = Tally::of_all(&dailies, self.pack.language());
        Ok(DailyScore::new(&tallies, today).day_streak)
    }
}

/// The SHA-256 of a text, in hexadecimal.
pub(crate) fn digest(text: &str) -> String {
    hexadecimal(&Sha256::digest(text))
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
