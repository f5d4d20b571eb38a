//! What a store keeps beside a game. It has the fields of version 1, and reads what that wrote.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::deal::{Deck, Retry, RunState, shuffle};
use crate::round::Context;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ContextFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dictionary: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<RunFields>,
    #[serde(skip_serializing_if = "Not::not")]
    any_letters: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    no_coach: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct RunFields {
    seed: u64,
    played: usize,
    missed: Vec<u32>,
    /// Version 1 replaced a run with its retry, whose words are these.
    #[serde(skip_serializing)]
    only: Option<Vec<u32>>,
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inherited: Option<usize>,
    step: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    chosen: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<[usize; 3]>,
    coached: Vec<u32>,
    retried: Vec<(u32, bool)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retry: Option<(u64, Vec<u32>, usize)>,
}

impl ContextFields {
    pub(super) fn of(context: Context) -> Self {
        Self {
            list: context.list,
            dictionary: context.dictionary,
            length: context.length,
            run: context.run.map(RunFields::of),
            any_letters: context.takes_any_letters,
            title: context.title,
            no_coach: context.lacks_coach,
            kept: context.kept,
        }
    }

    /// A run of version 1 has no id, and takes that of its game.
    pub(super) fn into_context(self, game: &str) -> Context {
        Context {
            list: self.list,
            dictionary: self.dictionary,
            length: self.length,
            run: self.run.map(|run| run.into_state(game)),
            takes_any_letters: self.any_letters,
            title: self.title,
            lacks_coach: self.no_coach,
            kept: self.kept,
        }
    }
}

impl RunFields {
    fn of(run: RunState) -> Self {
        Self {
            seed: run.seed,
            played: run.played,
            missed: run.missed,
            only: None,
            id: Some(run.id),
            inherited: run.inherited,
            step: run.step,
            chosen: run.chosen,
            practice: (run.practice).map(|deck| [deck.size, deck.missed, deck.unseen]),
            coached: run.coached,
            retried: run.retried,
            retry: (run.retry).map(|retry| (retry.seed, retry.order, retry.played)),
        }
    }

    fn into_state(mut self, game: &str) -> RunState {
        if let Some(only) = &mut self.only {
            shuffle(only, self.seed);
        }
        RunState {
            inherited: self.inherited.or(self.id.is_none().then_some(self.played)),
            id: self.id.unwrap_or_else(|| game.to_owned()),
            seed: self.seed,
            chosen: self.chosen.or(self.only),
            step: self.step,
            played: self.played,
            missed: self.missed,
            practice: (self.practice).map(|[size, missed, unseen]| Deck {
                size,
                missed,
                unseen,
            }),
            coached: self.coached,
            retried: self.retried,
            retry: (self.retry).map(|(seed, order, played)| Retry {
                seed,
                order,
                played,
            }),
        }
    }
}
