//! Work is counted in steps of roughly a nanosecond, and never timed, so a question always gets the same answer.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most steps that the searches for one question take together. None gets more than half.
const MAX_OF_QUESTION: u64 = 1_200_000_000;

/// Ends searches from another thread. What they then return is worth nothing.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Ends every search that has a copy of this, within a moment.
    pub fn pull(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been pulled.
    pub fn is_pulled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The work that the searches for one question share.
#[derive(Debug)]
pub struct Budget {
    steps: Cell<u64>,
    searches: Cell<usize>,
    stop: Stop,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(1, &Stop::default())
    }
}

impl Budget {
    /// For about so many searches.
    pub fn new(searches: usize, stop: &Stop) -> Self {
        Self {
            steps: MAX_OF_QUESTION.into(),
            searches: searches.into(),
            stop: stop.clone(),
        }
    }

    /// Whether no further search should be begun.
    pub fn is_spent(&self) -> bool {
        self.steps.get() == 0 || self.is_stopped()
    }

    /// Whether nobody waits for the answer any more.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_pulled()
    }

    /// Gives a search the steps that it wants, or its share. That is several equal parts, since later positions are easier.
    pub(crate) fn spend<T>(&self, wanted: u64, search: impl FnOnce(Work) -> T) -> T {
        let searches = self.searches.replace(self.searches.get().saturating_sub(1));
        let share = self.steps.get() / (searches as u64 / 8 + 2);
        let work = Work {
            steps: Rc::default(),
            limit: wanted.min(share),
            stop: self.stop.clone(),
        };
        let found = search(work.clone());
        self.steps
            .set(self.steps.get().saturating_sub(work.steps()));
        found
    }
}

/// The steps of one search. Its copies share their count.
#[derive(Clone)]
pub(crate) struct Work {
    steps: Rc<Cell<u64>>,
    limit: u64,
    stop: Stop,
}

impl Work {
    pub(crate) fn unlimited() -> Self {
        Self {
            steps: Rc::default(),
            limit: u64::MAX,
            stop: Stop::default(),
        }
    }

    pub(crate) fn add(&self, steps: usize) {
        self.add_many(steps as u64);
    }

    /// For a product that a 32-bit platform could not hold.
    pub(crate) fn add_many(&self, steps: u64) {
        self.steps.set(self.steps.get() + steps);
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps.get()
    }

    pub(crate) fn limit(&self) -> u64 {
        self.limit
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.steps() > self.limit || self.stop.is_pulled()
    }
}
