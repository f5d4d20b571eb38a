//! A run through a list: each word once, and then the missed ones again.

use std::sync::Arc;

use wordnook_text::{Catalogue, Say};
use wordnook_words::{Entry, List};

use super::dealer::shuffle;

/// How far a run has come. Numbers are places in the list, which is stored by its content.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunState {
    pub(crate) seed: u64,
    /// The words before the one in play.
    pub(crate) played: usize,
    pub(crate) missed: Vec<u32>,
    /// The words of a second try, in place of the whole list.
    pub(crate) only: Option<Vec<u32>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    list: Arc<List>,
    order: Vec<u32>,
    state: RunState,
}

/// How a run went. It is said as lines that can be copied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    played: usize,
    total: usize,
    missed: Vec<String>,
}

impl Run {
    pub(crate) fn new(list: Arc<List>, mut order: Vec<u32>, seed: u64) -> Self {
        shuffle(&mut order, seed);
        Self {
            list,
            order,
            state: RunState {
                seed,
                ..RunState::default()
            },
        }
    }

    /// The same run as it was stored.
    pub(crate) fn at(list: Arc<List>, playable: Vec<u32>, state: RunState) -> Self {
        Self {
            state: state.clone(),
            ..Self::new(list, state.only.unwrap_or(playable), state.seed)
        }
    }

    pub(crate) fn state(&self) -> &RunState {
        &self.state
    }

    pub(crate) fn entry(&self) -> Option<Entry<'_>> {
        self.list.get(*self.order.get(self.state.played)? as usize)
    }

    /// The number of the word in play, and of all. A list of one word is one game, not a run.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        let is_run = self.order.len() > 1 || self.state.only.is_some();
        is_run.then_some((self.state.played + 1, self.order.len()))
    }

    pub(crate) fn has_next(&self) -> bool {
        self.state.played + 1 < self.order.len()
    }

    /// Here and below, `won` tells of the word in play, and is `None` until it is finished.
    fn missed(&self, won: Option<bool>) -> Vec<u32> {
        let current = self
            .order
            .get(self.state.played)
            .filter(|_| won == Some(false));
        self.state.missed.iter().chain(current).copied().collect()
    }

    pub(crate) fn advance(&mut self, won: Option<bool>) {
        self.state.missed = self.missed(won);
        self.state.played += 1;
    }

    /// A run through the missed words, if this is a run and there are any.
    pub(crate) fn second_try(&self, won: Option<bool>) -> Option<Self> {
        self.progress()?;
        let only = Some(self.missed(won)).filter(|missed| !missed.is_empty())?;
        let state = RunState {
            seed: self.state.seed.wrapping_add(1),
            only: Some(only),
            ..RunState::default()
        };
        Some(Self::at(Arc::clone(&self.list), Vec::new(), state))
    }

    pub(crate) fn summary(&self, won: Option<bool>) -> Option<Summary> {
        let (_, total) = self.progress()?;
        let word = |place: u32| Some(self.list.get(place as usize)?.spelling.to_owned());
        let played = self.state.played + usize::from(won.is_some());
        (played > 0).then(|| Summary {
            played,
            total,
            missed: self.missed(won).into_iter().filter_map(word).collect(),
        })
    }
}

impl Summary {
    /// Whether any word was missed.
    pub fn has_missed(&self) -> bool {
        !self.missed.is_empty()
    }
}

impl Say for Summary {
    fn say(&self, text: &Catalogue) -> String {
        let found = self.played.saturating_sub(self.missed.len());
        let score = match self.total.saturating_sub(self.played) {
            0 => text.run_finished(found, self.played),
            unplayed => text.run_left(found, self.played, unplayed, self.total),
        };
        match self.has_missed() {
            true => format!("{score}\n{}", text.run_missed(self.missed.join(", "))),
            false => score,
        }
    }
}
