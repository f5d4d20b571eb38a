//! The coach plays every secret of a list.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use super::elsewhere::USUAL_LENGTH;
use super::lexicon::Outline;
use super::question::Question;
use crate::setup::{Setup, SetupError, playable_entries};

/// It serialises as the JSON of `wordnook autoplay`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Autoplay {
    pub(crate) total: usize,
    pub(crate) games: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Played {
    secret: String,
    pub(crate) guesses: Vec<String>,
    pub(crate) won: bool,
}

impl Autoplay {
    /// `progress` is told how many lines of play are done, and of how many, for each length in turn.
    pub fn new(
        setup: &Setup,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Self, SetupError> {
        let outlines = match setup.list() {
            Some(list) => {
                let entries = playable_entries(list, Some(setup.rules), setup.length)?;
                entries
                    .map(|entry| Outline::of_entry(entry, setup.lang))
                    .collect()
            }
            None => {
                let length = setup.length.unwrap_or(USUAL_LENGTH);
                setup.pool(Some(length))?;
                BTreeSet::from([Outline::of_length(length)])
            }
        };
        let mut games = Vec::new();
        for outline in outlines {
            let question = Question::new(setup.clone(), outline, Vec::new());
            let candidates = question.listed(0);
            let playouts = candidates.position().autoplay(progress);
            let by_key: HashMap<&str, _> = playouts
                .iter()
                .map(|game| (candidates.lexicon.entry(game.secret).key, game))
                .collect();
            let mut texts = HashMap::new();
            for entry in question.secrets() {
                let Some(game) = by_key.get(entry.key) else {
                    continue;
                };
                let guesses = game.guesses.iter().map(|guess| {
                    texts
                        .entry(guess)
                        .or_insert_with(|| candidates.lexicon.text(guess))
                        .clone()
                });
                games.push(Played {
                    secret: entry.word.to_owned(),
                    guesses: guesses.collect(),
                    won: game.won,
                });
            }
        }
        Ok(Self {
            total: games.iter().map(|game| game.guesses.len()).sum(),
            games,
        })
    }
}
