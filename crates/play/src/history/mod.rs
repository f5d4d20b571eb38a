//! The player's games, and with them all that the engine needs of the world: time and chance.

pub(crate) mod error;
pub(crate) mod key_value;
pub(crate) mod stats;
pub(crate) mod store;
pub(crate) mod transfer;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use jiff::civil::Date;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use wordnook_rules::Lang;
use wordnook_words::{List, Pack};

use crate::format::record::{Record, Saved};
use crate::history::store::{Query, Store};
use crate::host::moment::{Moment, Now};
pub use error::{FileFault, StoreError};

/// The secrets of so many games are not dealt again.
const RECENT_GAMES: usize = 365;

/// So many of the last unfinished games are tried, since one may be a daily that was finished elsewhere.
const RESUMABLE_GAMES: usize = 50;

const CONTRAST: &str = "high_contrast";

/// A handle that is cheap to clone.
#[derive(Clone)]
pub struct History(Rc<Inner>);

struct Inner {
    pack: Pack,
    store: RefCell<Option<Box<dyn Store>>>,
    clock: Box<dyn Fn() -> Now>,
    random: RefCell<ChaCha8Rng>,
    /// After a failure nothing more is written, so that a damaged file stays as it was.
    has_failed: Cell<bool>,
    untold_failure: Cell<Option<StoreError>>,
    last_stamp: Cell<i64>,
}

impl History {
    /// `entropy` must be random, since the ids of games come from it.
    pub fn new(
        store: Option<Box<dyn Store>>,
        clock: impl Fn() -> Now + 'static,
        entropy: [u8; 32],
        pack: &Pack,
    ) -> Self {
        Self(Rc::new(Inner {
            pack: pack.clone(),
            store: RefCell::new(store),
            clock: Box::new(clock),
            random: RefCell::new(ChaCha8Rng::from_seed(entropy)),
            has_failed: Cell::new(false),
            untold_failure: Cell::new(None),
            last_stamp: Cell::new(i64::MIN),
        }))
    }

    /// It stores nothing, and its clock stands still.
    pub fn unsaved(pack: &Pack) -> Self {
        Self::new(None, Now::default, [0; 32], pack)
    }

    /// The built-in words that its games are played with.
    pub fn pack(&self) -> &Pack {
        &self.0.pack
    }

    /// Whether games are being saved.
    pub fn is_saving(&self) -> bool {
        self.0.store.borrow().is_some() && !self.0.has_failed.get()
    }

    /// The local date.
    pub fn today(&self) -> Date {
        self.now().moment.date()
    }

    /// Tells once that games are not being saved, and why.
    pub fn take_failure(&self) -> Option<StoreError> {
        self.0.untold_failure.take()
    }

    /// Whether the player has chosen the high-contrast palette.
    pub fn is_high_contrast(&self) -> bool {
        self.recall(CONTRAST).unwrap_or(false)
    }

    /// Keeps the choice of palette.
    pub fn set_high_contrast(&self, is_high_contrast: bool) {
        self.remember(CONTRAST, &is_high_contrast);
    }

    pub(crate) fn now(&self) -> Now {
        (self.0.clock)()
    }

    /// The time for a change. No two are alike, so that quick games keep their order.
    pub(crate) fn stamp(&self) -> Moment {
        let moment = self
            .now()
            .moment
            .not_before(self.0.last_stamp.get().saturating_add(1));
        self.0.last_stamp.set(moment.milliseconds());
        moment
    }

    pub(crate) fn random(&self) -> u64 {
        self.0.random.borrow_mut().next_u64()
    }

    pub(crate) fn read<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match self.0.store.borrow_mut().as_deref_mut() {
            Some(store) => action(store),
            None => Ok(T::default()),
        }
    }

    /// Makes all the changes of `action`, or none.
    pub(crate) fn write<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.read(|store| {
            store.begin()?;
            let result = action(store);
            let ended = store.end(result.is_ok());
            result.and_then(|value| ended.map(|()| value))
        })
    }

    /// A game goes on whatever the store does, so a failure is kept to be told.
    fn tolerate<T: Default>(&self, result: Result<T, StoreError>) -> T {
        result.unwrap_or_else(|error| {
            if !self.0.has_failed.replace(true) {
                self.0.untold_failure.set(Some(error));
            }
            T::default()
        })
    }

    fn try_write<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
    ) -> T {
        match self.0.has_failed.get() {
            true => T::default(),
            false => self.tolerate(self.write(action)),
        }
    }

    /// Writes a game only over the record that was `seen`. Otherwise returns the one that stands.
    pub(crate) fn save(&self, game: &Saved, seen: Option<&Record>) -> Option<Saved> {
        self.try_write(|store| {
            let standing = match game.record.day() {
                Some(day) => counting_daily(store, day)?,
                None => store.find(Query::Id(&game.record.id))?.pop(),
            };
            match standing.filter(|standing| Some(&standing.record) != seen) {
                None => store.put(game).map(|()| None),
                other => Ok(other),
            }
        })
    }

    pub(crate) fn daily(&self, day: Date) -> Option<Saved> {
        self.tolerate(self.read(|store| counting_daily(store, day)))
    }

    pub(crate) fn game(&self, id: &str) -> Option<Saved> {
        self.tolerate(self.read(|store| store.find(Query::Id(id))))
            .pop()
    }

    pub(crate) fn latest(&self, is_finished: bool) -> Result<Option<Saved>, StoreError> {
        self.read(|store| {
            for count in [1, RESUMABLE_GAMES] {
                for game in store.find(Query::Latest { is_finished, count })? {
                    let day = game.record.day().filter(|_| !is_finished);
                    let counting = day
                        .map(|day| counting_daily(store, day))
                        .transpose()?
                        .flatten();
                    if counting.is_none_or(|counting| counting.record.id == game.record.id) {
                        return Ok(Some(game));
                    }
                }
            }
            Ok(None)
        })
    }

    pub(crate) fn recent_secrets(&self) -> Vec<String> {
        self.tolerate(self.read(|store| store.recent_secrets(RECENT_GAMES)))
    }

    /// Stores a list once, and returns the name that its content gives it.
    pub(crate) fn keep_list(&self, list: &List) -> Option<String> {
        self.try_write(|store| {
            let lines = list.to_lines();
            let hash = Sha256::digest(&lines);
            let name = format!(
                "list/{}",
                String::from_iter(hash.iter().map(|byte| format!("{byte:02x}")))
            );
            if store.text(&name)?.is_none() {
                store.put_text(&name, &lines)?;
            }
            Ok(Some(name))
        })
    }

    pub(crate) fn list(&self, name: &str, lang: Lang) -> Option<Arc<List>> {
        let lines = self.tolerate(self.read(|store| store.text(name)))?;
        List::from_lines(&lines, lang).ok().map(Arc::new)
    }

    pub(crate) fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.tolerate(self.read(|store| store.text(name)))?).ok()
    }

    /// Writes only a change, since a write makes the player wait for the disk.
    pub(crate) fn remember(&self, name: &str, value: &impl Serialize) {
        let stored = self.tolerate(self.read(|store| store.text(name)));
        if let Some(text) = serde_json::to_string(value)
            .ok()
            .filter(|text| stored.as_ref() != Some(text))
        {
            self.try_write(|store| store.put_text(name, &text));
        }
    }
}

/// Of the games of one daily puzzle the first finished counts, or else the one that got furthest.
fn counting_daily(store: &mut dyn Store, day: Date) -> Result<Option<Saved>, StoreError> {
    let games = store.find(Query::Daily(day))?;
    let finished = games.iter().find(|game| game.record.is_finished());
    Ok(finished
        .or_else(|| games.iter().max_by_key(|game| game.record.progress()))
        .cloned())
}
