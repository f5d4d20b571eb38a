//! A run through a list: each word once, and the missed ones again beside that.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use wordnook_words::{Entry, List};

use super::Summary;
use super::dealer::shuffle;
use super::practice::Deck;

/// How far a run has come. Numbers are places in the list, which is stored by its content.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunState {
    pub(crate) id: String,
    /// For a run of version 1, the turn of the game whose id it took. Its earlier games cannot be found.
    pub(crate) inherited: Option<usize>,
    pub(crate) seed: u64,
    /// The words of a short practice, in their order, in place of the whole list.
    pub(crate) chosen: Option<Vec<u32>>,
    /// How the list stood when they were chosen.
    pub(crate) practice: Option<Deck>,
    /// It counts the rounds begun, so that of two states the later is known.
    pub(crate) step: usize,
    /// This and the next two speak of first tries, before the word in play.
    pub(crate) played: usize,
    pub(crate) missed: Vec<u32>,
    pub(crate) coached: Vec<u32>,
    /// Every further try that is over, with whether it found the word.
    pub(crate) retried: Vec<(u32, bool)>,
    pub(crate) retry: Option<Retry>,
}

/// The missed words that are being played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Retry {
    pub(crate) seed: u64,
    pub(crate) order: Vec<u32>,
    pub(crate) played: usize,
}

/// How the word in play went. There is none until it is finished.
#[derive(Clone, Copy)]
pub(crate) struct Fared {
    pub(crate) is_won: bool,
    pub(crate) had_coach: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    list: Arc<List>,
    order: Vec<u32>,
    state: RunState,
}

impl RunState {
    /// Each word that was tried again, with whether it is found by now.
    fn second_results(&self) -> HashMap<u32, bool> {
        self.retried.iter().copied().collect()
    }

    /// The words that no try has found, in the order in which they were last dealt.
    fn still_missed(&self) -> Vec<u32> {
        let found = self.retried.iter().filter(|(_, is_won)| *is_won);
        let mut done = HashSet::from_iter(found.map(|&(place, _)| place));
        let of_retry = self.retry.iter().flat_map(|retry| &retry.order);
        let places = of_retry.chain(&self.missed).copied();
        places.filter(|&place| done.insert(place)).collect()
    }

    /// Whether the words in play, those of a retry or else all, have left one to try again.
    fn has_missed(&self) -> bool {
        match &self.retry {
            Some(retry) => {
                let mut of_retry = self.retried.iter().rev().take(retry.played);
                of_retry.any(|(_, is_won)| !is_won)
            }
            None => !self.still_missed().is_empty(),
        }
    }
}

impl Run {
    pub(crate) fn new(list: Arc<List>, mut playable: Vec<u32>, state: RunState) -> Self {
        shuffle(&mut playable, state.seed);
        Self {
            list,
            order: state.chosen.clone().unwrap_or(playable),
            state,
        }
    }

    pub(crate) fn state(&self) -> &RunState {
        &self.state
    }

    /// Its words, in the order of their first tries.
    pub(crate) fn order(&self) -> &[u32] {
        &self.order
    }

    /// Those whose first try has begun.
    pub(crate) fn dealt(&self) -> &[u32] {
        let begun = self.state.played + usize::from(self.state.retry.is_none());
        self.order.get(..begun).unwrap_or(&self.order)
    }

    /// The words in play, and how many of them came before this one.
    fn in_play(&self) -> (&[u32], usize) {
        match &self.state.retry {
            Some(retry) => (&retry.order, retry.played),
            None => (&self.order, self.state.played),
        }
    }

    fn place(&self) -> Option<u32> {
        let (order, played) = self.in_play();
        order.get(played).copied()
    }

    pub(crate) fn entry(&self) -> Option<Entry<'_>> {
        self.list.get(self.place()? as usize)
    }

    /// The place of the word in play, and how often it was tried before.
    pub(crate) fn attempt(&self) -> Option<(u32, usize)> {
        let place = self.place()?;
        let again = self.state.retried.iter().filter(|(own, _)| *own == place);
        Some((place, usize::from(self.is_retry()) + again.count()))
    }

    /// The number of the word in play, and of all. A list of one word is one game, not a run.
    pub(crate) fn word_number(&self) -> Option<(usize, usize)> {
        let (order, played) = self.in_play();
        let is_run = self.order.len() > 1 || self.state.chosen.is_some();
        is_run.then_some((played + 1, order.len()))
    }

    pub(crate) fn is_retry(&self) -> bool {
        self.state.retry.is_some()
    }

    pub(crate) fn has_next(&self) -> bool {
        let (order, played) = self.in_play();
        played + 1 < order.len()
    }

    /// The state with the word in play behind it, if that is finished.
    fn after(&self, fared: Option<Fared>) -> RunState {
        let mut state = self.state.clone();
        let Some((place, Fared { is_won, had_coach })) = self.place().zip(fared) else {
            return state;
        };
        if let Some(retry) = &mut state.retry {
            retry.played += 1;
            state.retried.push((place, is_won));
        } else {
            state.played += 1;
            state.missed.extend((!is_won).then_some(place));
            state.coached.extend(had_coach.then_some(place));
        }
        state
    }

    /// Goes to the next word. After a retry, that is the first which was left unplayed.
    pub(crate) fn advance(&mut self, fared: Fared) {
        self.state = self.after(Some(fared));
        self.state.step += 1;
        let is_through = |retry: &mut Retry| retry.played >= retry.order.len();
        self.state.retry.take_if(is_through);
    }

    /// Goes to the missed words, and returns whether there are any.
    pub(crate) fn retry(&mut self, fared: Option<Fared>) -> bool {
        let mut state = self.after(fared);
        let mut order = state.still_missed();
        if order.is_empty() || self.word_number().is_none() {
            return false;
        }
        let last_seed = state.retry.map_or(state.seed, |retry| retry.seed);
        let seed = last_seed.wrapping_add(1);
        shuffle(&mut order, seed);
        state.step += 1;
        state.retry = Some(Retry {
            seed,
            order,
            played: 0,
        });
        self.state = state;
        true
    }

    pub(crate) fn summary(&self, fared: Option<Fared>) -> Summary {
        let state = self.after(fared);
        let word = |&place: &u32| Some(self.list.get(place as usize)?.spelling.to_owned());
        let again = state.second_results();
        Summary {
            played: state.played,
            total: self.order.len(),
            missed: state.missed.iter().filter_map(word).collect(),
            coached: state.coached.iter().filter_map(word).collect(),
            unseen: state
                .practice
                .map(|deck| (deck.unseen_after(state.played), deck.size)),
            tried_again: again.len(),
            found_again: again.into_values().filter(|&is_won| is_won).count(),
            has_missed: self.word_number().is_some() && state.has_missed(),
        }
    }
}
