//! A run through a list: each word once, and then the missed ones again.

use std::collections::BTreeSet;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordnook_text::{Catalogue, Say};
use wordnook_words::{Entry, List};

use crate::deal::dealer::shuffle;
use crate::games::Rules;

use crate::setup::SetupError;

/// How far a run has come. Numbers are places in the list, which is stored by its content.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunState {
    seed: u64,
    /// The words before the one in play.
    played: usize,
    missed: Vec<u32>,
    /// The words of a second try, in place of the whole list.
    only: Option<Vec<u32>>,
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

/// The places of the entries that a game can deal, which are never none.
/// Without rules, those that either game can.
pub(crate) fn playable(
    list: &List,
    rules: Option<Rules>,
    length: Option<usize>,
) -> Result<Vec<u32>, SetupError> {
    let takes_phrases = rules.is_none_or(|rules| rules.takes_phrases());
    let entries = || {
        list.entries()
            .zip(0..)
            .filter(|(entry, _)| takes_phrases || !entry.is_phrase)
    };
    let fitting = entries().filter(|(entry, _)| length.is_none_or(|length| entry.length == length));
    let places = Vec::from_iter(fitting.map(|(_, place)| place));
    if !places.is_empty() {
        return Ok(places);
    }
    let lengths = Vec::from_iter(BTreeSet::from_iter(
        entries().map(|(entry, _)| entry.length),
    ));
    Err(match length.filter(|_| !lengths.is_empty()) {
        Some(wanted) => SetupError::NoSuchLength {
            among: None,
            wanted,
            lengths,
        },
        None => SetupError::OnlyPhrases,
    })
}

/// The entries that a game can deal, in the list's order. Without rules, those that either game can.
pub fn playable_entries(
    list: &List,
    rules: Option<Rules>,
    length: Option<usize>,
) -> Result<impl Iterator<Item = Entry<'_>>, SetupError> {
    let places = playable(list, rules, length)?.into_iter();
    Ok(places.filter_map(|place| list.get(place as usize)))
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

    /// A run through the missed words, if there are any.
    pub(crate) fn second_try(&self, won: Option<bool>) -> Option<Self> {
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
        let word = |place: u32| Some(self.list.get(place as usize)?.word.to_owned());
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
