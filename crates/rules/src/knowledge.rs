//! What the player has been shown so far. Learning only ever adds to it.

use std::collections::{BTreeMap, BTreeSet};

use crate::hint::{Hint, HintRule, Mark};
use crate::letter::Letter;

/// The facts that the hints, or the letters tried, have given about the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    places: Vec<Option<Letter>>,
    letters: BTreeMap<Letter, LetterFacts>,
}

/// What is known of one letter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LetterFacts {
    /// The secret has at least this many copies.
    pub at_least: usize,
    /// Whether `at_least` is known to be all of them.
    pub exact: bool,
    /// Places, counted from 0, where the letter was tried and is wrong.
    pub not_at: BTreeSet<usize>,
}

impl Knowledge {
    pub(crate) fn new(length: usize) -> Self {
        Self {
            places: vec![None; length],
            letters: BTreeMap::new(),
        }
    }

    /// The letter at each place of the secret, where it has been found.
    pub fn places(&self) -> &[Option<Letter>] {
        &self.places
    }

    /// Each letter that has been tried, in the order of its code points.
    pub fn letters(&self) -> impl Iterator<Item = (&Letter, &LetterFacts)> {
        self.letters.iter()
    }

    /// The number of places where this letter has been found.
    pub fn placed(&self, letter: &Letter) -> usize {
        let found = self.places.iter().flatten();
        found.filter(|&other| other == letter).count()
    }

    /// The best that is known of a letter, if it has been tried.
    pub fn mark(&self, letter: &Letter) -> Option<Mark> {
        Some(match self.letters.get(letter)?.at_least {
            0 => Mark::Absent,
            _ if self.placed(letter) > 0 => Mark::Right,
            _ => Mark::Elsewhere,
        })
    }

    pub(crate) fn has_tried(&self, letter: &Letter) -> bool {
        self.letters.contains_key(letter)
    }

    pub(crate) fn learn(&mut self, hint: &Hint, rule: HintRule) {
        for (place, tile) in hint.tiles().iter().enumerate() {
            let Some(letter) = &tile.letter else { continue };
            let facts = self.letters.entry(letter.clone()).or_default();
            if tile.mark == Mark::Right {
                self.places[place] = Some(letter.clone());
            } else {
                facts.not_at.insert(place);
            }
            if tile.mark == Mark::Absent {
                facts.exact = true;
            } else {
                facts.at_least = facts.at_least.max(copies_proven(hint, rule, letter));
            }
        }
    }

    /// Learns every place of a letter at once, and returns how many there are.
    pub(crate) fn reveal(&mut self, letter: &Letter, secret: &[Letter]) -> usize {
        for (known, actual) in self.places.iter_mut().zip(secret) {
            if actual == letter {
                *known = Some(actual.clone());
            }
        }
        let copies = self.placed(letter);
        let facts = self.letters.entry(letter.clone()).or_default();
        facts.at_least = copies;
        facts.exact = true;
        copies
    }
}

/// How many copies a hint proves of a letter that it marks.
fn copies_proven(hint: &Hint, rule: HintRule, letter: &Letter) -> usize {
    match rule {
        HintRule::EveryCopy => 1,
        HintRule::Counted => hint.marked(letter),
    }
}
