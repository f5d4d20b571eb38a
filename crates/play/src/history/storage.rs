//! A store that may be missing, locked or failing, while the game goes on.

use std::cell::{Cell, RefCell};

use super::merge::{Parted, merge};
use super::timeline::next_place;
use super::{Change, Store, StoreError};

pub(super) struct Storage {
    store: Option<RefCell<Box<dyn Store>>>,
    state: Cell<State>,
    untold_failure: Cell<Option<StoreError>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Saving,
    /// Changes are set aside until the lock has gone.
    Locked,
    /// Nothing more is written, so that a damaged file stays as it was.
    Failed,
}

impl Storage {
    pub(super) fn new(store: Option<Box<dyn Store>>) -> Self {
        Self {
            store: store.map(RefCell::new),
            state: Cell::new(State::Saving),
            untold_failure: Cell::new(None),
        }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.store.is_some() && !self.has_failed()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.state.get() == State::Failed
    }

    pub(super) fn is_locked(&self) -> bool {
        self.state.get() == State::Locked
    }

    pub(super) fn take_failure(&self) -> Option<StoreError> {
        self.untold_failure.take()
    }

    pub(super) fn read<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match &self.store {
            Some(store) => action(store.borrow_mut().as_mut()),
            None => Ok(T::default()),
        }
    }

    /// Makes all the changes of `action`, or none. What was set aside is written first.
    pub(super) fn write<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.read(|store| transact(store, true, action))
    }

    /// Writes what was set aside if the lock has gone, and returns what must still wait.
    pub(super) fn waiting(&self) -> Vec<Change> {
        let still_waiting = |store: &mut dyn Store| {
            let changes = store.aside();
            let is_done = changes.is_empty()
                || !self.has_failed() && transact(store, false, |_| Ok(())).is_ok();
            Ok(if is_done { Vec::new() } else { changes })
        };
        self.read(still_waiting).unwrap_or_default()
    }

    /// For use in play: a failure is kept to be told, and reads as nothing.
    pub(super) fn tolerate<T: Default>(&self, result: Result<T, StoreError>) -> T {
        result.unwrap_or_else(|error| {
            let state = match error.is_lock() {
                true => State::Locked,
                false => State::Failed,
            };
            if ![state, State::Failed].contains(&self.state.get()) {
                self.state.set(state);
                self.untold_failure.set(Some(error));
            }
            T::default()
        })
    }

    /// The same for a write, which is not tried after a failure. Under a lock, its `change` is set aside.
    pub(super) fn try_write<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
        change: impl FnOnce() -> Option<Change>,
    ) -> T {
        if self.has_failed() {
            return T::default();
        }
        let result = self.write(action);
        if result.is_ok() {
            self.state.set(State::Saving);
        }
        let value = self.tolerate(result);
        if let Some(change) = self.is_locked().then(change).flatten() {
            self.tolerate(self.read(|store| store.set_aside(&change)));
        }
        value
    }

    pub(super) fn text(&self, name: &str) -> Option<String> {
        let waiting = self
            .waiting()
            .into_iter()
            .rev()
            .find_map(|change| match change {
                Change::Text(its_name, text) if its_name == name => Some(text),
                _ => None,
            });
        let text = waiting.or_else(|| self.tolerate(self.read(|store| store.text(name))));
        text.filter(|text| !text.is_empty())
    }

    /// The texts whose names start like this, with their names. One that was just removed may still come, empty.
    pub(super) fn texts(&self, start: &str) -> Vec<(String, String)> {
        let waiting = self.waiting();
        let mut texts = self.tolerate(self.read(|store| store.texts(start)));
        for change in waiting {
            if let Change::Text(name, text) = change
                && name.starts_with(start)
            {
                texts.retain(|(other, _)| *other != name);
                texts.push((name, text));
            }
        }
        texts
    }

    /// Writes only a change, since a write makes the player wait for the disk.
    pub(super) fn set_text(&self, name: &str, text: &str) {
        if self.text(name).as_deref() != Some(text) {
            self.try_write(
                |store| store.put_text(name, text),
                || Some(Change::Text(name.to_owned(), text.to_owned())),
            );
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if self.is_locked() {
            self.waiting();
        }
    }
}

fn transact<T>(
    store: &mut dyn Store,
    may_wait: bool,
    action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    store.begin(may_wait)?;
    let result = catch_up(store).and_then(|()| action(store));
    let ended = store.end(result.is_ok());
    let value = result?;
    ended?;
    store.clear_aside();
    Ok(value)
}

fn catch_up(store: &mut dyn Store) -> Result<(), StoreError> {
    for change in store.aside() {
        match change {
            Change::Text(name, text) => store.put_text(&name, &text)?,
            Change::Game(mut game) => {
                game.place = next_place(store, game.updated)?;
                merge(store, *game, Parted::KeepBoth)?;
            }
        }
    }
    Ok(())
}
