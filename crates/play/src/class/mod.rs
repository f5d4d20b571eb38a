//! The results of a class, gathered from any text.

mod csv;
mod json;
mod table;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use wordnook_rules::{Outcome, count_letters, in_lower_case};
use wordnook_text::{Catalogue, Say, printable};

use crate::format::{ResultFault, find_results};
use crate::lists::{Attempt, RunResult, list_name};
use crate::view::Standing;
pub use table::{ClassCell, ClassRow, ClassTable, HardWord};

/// Every result that was found, each run once.
#[derive(Default)]
pub struct Class {
    /// In the order in which their first results came.
    lists: Vec<ListResults>,
    /// The place of each among them.
    places: BTreeMap<String, usize>,
    skipped: Vec<Skipped>,
}

/// The results of one list, by their players' names in lower case and their runs.
#[derive(Default)]
struct ListResults(BTreeMap<(String, String), RunResult>);

/// A code that is left out.
pub struct Skipped {
    file: Option<String>,
    line: usize,
    owner: Option<String>,
    fault: ResultFault,
}

impl Class {
    /// Adds the results in a text. `file` names it among several.
    pub fn read(&mut self, text: &str, file: Option<&str>) {
        for found in find_results(text) {
            match found.result {
                Ok(result) => self.add(result),
                Err(fault) => self.skipped.push(Skipped {
                    file: file.map(str::to_owned),
                    line: found.line,
                    owner: found.owner,
                    fault,
                }),
            }
        }
    }

    /// Whether no result could be read.
    pub fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }

    /// What was left out, in the order of the texts.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// A table for each list.
    pub fn tables(&self, text: &Catalogue) -> Vec<ClassTable> {
        self.lists
            .iter()
            .map(|list| ClassTable::new(list, text))
            .collect()
    }

    fn add(&mut self, result: RunResult) {
        let place = *self
            .places
            .entry(result.list.clone())
            .or_insert(self.lists.len());
        if place == self.lists.len() {
            self.lists.push(ListResults::default());
        }
        match self.lists[place]
            .0
            .entry((in_lower_case(&result.name), result.run.clone()))
        {
            Entry::Vacant(free) => drop(free.insert(result)),
            Entry::Occupied(mut known) if known.get().progress() < result.progress() => {
                drop(known.insert(result))
            }
            Entry::Occupied(_) => {}
        }
    }
}

impl ListResults {
    /// By name, and then in the order of each player's runs. There is always one.
    fn results(&self) -> Vec<&RunResult> {
        let mut results = Vec::from_iter(self.0.iter());
        results.sort_by_key(|((name, _), result)| (name, result.number));
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// The words that anyone was dealt, by their places.
    fn words(&self) -> BTreeMap<u32, &str> {
        let attempts = self.0.values().flat_map(|result| &result.attempts);
        attempts
            .map(|attempt| (attempt.place, attempt.word.as_str()))
            .collect()
    }

    fn title(&self, text: &Catalogue) -> String {
        let name = |any: &RunResult| list_name(any.title.as_ref(), any.size, text);
        self.0.values().next().map(name).unwrap_or_default()
    }
}

impl Skipped {
    /// Why, and whose it seems to be.
    fn reason(&self, text: &Catalogue) -> String {
        let mut reason = self.fault.say(text);
        if let Some(owner) = &self.owner {
            reason = text.class_fault_of(reason, owner);
        }
        match &self.file {
            Some(file) => text.class_fault_in(file, reason),
            None => reason,
        }
    }
}

impl Say for Skipped {
    fn say(&self, text: &Catalogue) -> String {
        printable(&text.class_skipped(self.line, self.reason(text)))
    }
}

/// A result's try at the word of a place, unless its run lacked that word.
fn attempt_at(result: &RunResult, place: u32) -> Option<&Attempt> {
    let index = result
        .attempts
        .binary_search_by_key(&place, |attempt| attempt.place);
    result.attempts.get(index.ok()?)
}

/// The whole words that were tried in vain, each once.
fn wrong_spellings(attempt: &Attempt) -> Vec<&str> {
    let wrong = &attempt.guesses[..attempt.guesses.len() - usize::from(attempt.is_won())];
    let mut seen = BTreeSet::new();
    let guesses = wrong.iter().map(String::as_str);
    guesses
        .filter(|guess| count_letters(guess, attempt.lang) > 1 && seen.insert(*guess))
        .collect()
}

fn standing(attempt: &Attempt) -> Standing {
    match attempt.outcome {
        Some(Outcome::Won) => Standing::Won,
        Some(_) => Standing::Lost,
        None if attempt.guesses.is_empty() => Standing::Unplayed,
        None => Standing::Begun,
    }
}

/// How a word went for a player, in a few words. It is not yet safe to show.
fn verdict(attempt: &Attempt, text: &Catalogue) -> String {
    let mut parts = vec![match standing(attempt) {
        Standing::Won => text.class_found(),
        Standing::Lost => text.class_missed(),
        other => other.name(text),
    }];
    parts.extend(attempt.help.coach.then(|| text.share_with_coach()));
    parts.extend(attempt.help.clue.then(|| text.share_with_clue()));
    match wrong_spellings(attempt)[..] {
        [] => parts.join(", "),
        ref tried => text.class_tried(parts.join(", "), tried.join(", ")),
    }
}
