//! A store that may be missing or may fail, while the game goes on.

use std::cell::{Cell, RefCell};

use super::{Store, StoreError};

pub(super) struct Storage {
    store: Option<RefCell<Box<dyn Store>>>,
    /// After a failure nothing more is written, so that a damaged file stays as it was.
    has_failed: Cell<bool>,
    untold_failure: Cell<Option<StoreError>>,
}

impl Storage {
    pub(super) fn new(store: Option<Box<dyn Store>>) -> Self {
        Self {
            store: store.map(RefCell::new),
            has_failed: Cell::new(false),
            untold_failure: Cell::new(None),
        }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.store.is_some() && !self.has_failed.get()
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

    /// Makes all the changes of `action`, or none.
    pub(super) fn write<T: Default>(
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

    /// For use in play: a failure is kept to be told, and reads as nothing.
    pub(super) fn try_read<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
    ) -> T {
        self.tolerate(self.read(action))
    }

    /// The same for a change, which is not tried after a failure.
    pub(super) fn try_write<T: Default>(
        &self,
        action: impl FnOnce(&mut dyn Store) -> Result<T, StoreError>,
    ) -> T {
        match self.has_failed.get() {
            true => T::default(),
            false => self.tolerate(self.write(action)),
        }
    }

    fn tolerate<T: Default>(&self, result: Result<T, StoreError>) -> T {
        result.unwrap_or_else(|error| {
            if !self.has_failed.replace(true) {
                self.untold_failure.set(Some(error));
            }
            T::default()
        })
    }
}
