//! A position of Word Puzzle: its floors, and the parts that one leaves.

mod ranking;

use std::cmp::Reverse;
use std::sync::Arc;

use wordnook_rules::{PuzzleRules, Strictness};

use super::groups::Groups;
use super::hints::{Demand, mark};
use super::lanes::MAX_PAIRWISE;
use super::scorer::Scorer;
use crate::budget::Work;
use crate::cost::Cost;
use crate::search::{Floor, Node, Options};
use crate::words::{Words, scatter};

/// Of more words than this, hardly one tells all the others apart.
const MAX_SELF_SEPARATING: usize = 20;

/// The work of a bounded search must last for so many looks at each word.
const LOOKS: u64 = 8;

#[derive(Clone)]
pub(crate) struct PuzzleNode<'a> {
    /// Sorted.
    set: Vec<u32>,
    turns: usize,
    strictness: Strictness,
    /// The guesses that were legal before `demand`, which is applied only when it is needed.
    scorer: Arc<Scorer<'a>>,
    demand: Option<Box<Demand>>,
    demands_key: u128,
    key: u128,
    /// What one look at all the guesses may cost. Where that is too little, a sample stands for them.
    steps_per_word: u64,
}

impl<'a> PuzzleNode<'a> {
    pub(crate) fn new(
        words: &'a Words,
        set: Vec<u32>,
        legal: Vec<u32>,
        turns: usize,
        rules: PuzzleRules,
        work: &Work,
    ) -> Self {
        let scorer = Arc::new(Scorer::new(words, rules.hint_rule(), legal, work));
        Self {
            steps_per_word: work.limit() / LOOKS / set.len() as u64,
            key: 0,
            set,
            turns,
            strictness: rules.strictness,
            scorer,
            demand: None,
            demands_key: 0,
        }
    }

    /// [`Node::play`] for any letters.
    pub(crate) fn play_letters(&self, guess: &[u32], work: &Work) -> (Cost, Vec<Self>) {
        work.add_many(self.set.len() as u64 * self.scorer.words.steps_to_mark());
        self.cut(
            guess,
            &Groups::new(self.scorer.words, guess, &self.set, self.scorer.rule),
        )
    }

    fn cut(&self, guess: &[u32], groups: &Groups) -> (Cost, Vec<Self>) {
        let (words, turns) = (self.scorer.words, self.turns - 1);
        let (mut settled, mut parts) = (
            Cost::guesses(self.set.len()),
            Vec::with_capacity(self.set.len() / 6),
        );
        for part in groups.iter() {
            let first = words.get(part[0]);
            if part.len() <= 2 || turns <= 1 {
                let is_won = part.len() == 1 && first[0] == guess[0] && first == guess;
                settled += Cost::of_naming(part.len() - usize::from(is_won), turns);
                continue;
            }
            let demand = self
                .is_hard()
                .then(|| {
                    Demand::new(
                        guess,
                        &mark(guess, first, self.scorer.rule),
                        self.strictness,
                    )
                })
                .flatten();
            let set = part.to_vec();
            let demands_key = self
                .demands_key
                .wrapping_add(demand.as_ref().map_or(0, Demand::key));
            // No set takes more turns than it has words.
            let turns = turns.min(set.len());
            let key = words.key(&set) ^ demands_key ^ scatter(10, turns as u64);
            let scorer = Arc::clone(&self.scorer);
            parts.push(Self {
                set,
                turns,
                scorer,
                demand: demand.map(Box::new),
                demands_key,
                key,
                ..*self
            });
        }
        parts.sort_unstable_by_key(|part| (Reverse(part.set.len()), part.set[0]));
        (settled, parts)
    }

    fn is_hard(&self) -> bool {
        matches!(self.strictness, Strictness::Hard | Strictness::Ultra)
    }

    /// A floor under a guess that makes so many parts: each part costs at least twice its size,
    /// less one. With two turns, only one word of each part is found.
    fn floor_of(&self, parts: usize, could_win: bool) -> Cost {
        let (size, won) = (self.set.len(), usize::from(could_win));
        match self.turns {
            1 => Cost::guesses(size) + Cost::losses(size - won),
            2 => Cost::guesses(2 * size - won) + Cost::losses(size - parts),
            _ => Cost::guesses(3 * size - parts - won),
        }
    }

    /// The fewest parts with which a guess could cost less than `below`.
    fn fewest_parts(&self, below: Cost) -> usize {
        let (mut low, mut high) = (2, self.set.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.floor_of(middle, true) < below {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        low
    }

    /// The most parts that one of the set's own words makes, or one less than `fewest`.
    fn most_own_parts(&self, fewest: usize, work: &Work) -> usize {
        let own = Scorer::in_order(self.scorer.words, self.scorer.rule, self.set.clone(), work);
        own.most_parts(&self.set, fewest, work)
    }
}

impl Node for PuzzleNode<'_> {
    const FLOORS: u8 = 2;

    fn key(&self) -> u128 {
        self.key
    }

    fn size(&self) -> usize {
        self.set.len()
    }

    fn estimate(&self, parts: f64) -> Cost {
        Cost::of_cutting(self.set.len(), self.turns, parts)
    }

    /// The first floor tries the set's own words as guesses, and the second all guesses.
    fn floor(&self, level: u8, wanted: Cost, work: &Work) -> Floor {
        let size = self.set.len();
        let at_least = |cost: Cost| Floor {
            cost,
            is_reached: false,
        };
        let most = self.scorer.most_from(0).min(size);
        let is_worth_a_look = match level {
            0 => false,
            1 => size <= MAX_SELF_SEPARATING && most + 1 >= size,
            _ => self.can_afford(&self.scorer),
        };
        if !is_worth_a_look {
            return at_least(self.floor_of(most, true));
        }
        let reached = |cost: Cost| Floor {
            cost,
            is_reached: true,
        };
        if level == 1 {
            let own = self.floor_of(self.most_own_parts(size - 1, work), true);
            return match self.floor_of(size, false) {
                other if own <= other => reached(own),
                other => at_least(other),
            };
        }
        let parts = self
            .scorer
            .most_parts(&self.set, self.fewest_parts(wanted), work);
        // Among many words, the one guess that a look at their own could add is not worth it.
        if self.floor_of(parts, true) >= wanted || size > MAX_PAIRWISE {
            return at_least(self.floor_of(parts, true));
        }
        let own_parts = self.most_own_parts(parts, work);
        // Such a guess leaves at most one pair, so its floor is its cost.
        let is_sure = parts + 1 >= size || self.turns == 2;
        Floor {
            cost: self.floor_of(parts, own_parts == parts),
            is_reached: is_sure && (own_parts == parts || self.demand.is_none()),
        }
    }

    fn options(&self, below: Cost, width: usize, work: &Work) -> Options<Self> {
        self.ranked(below, width, true, work)
    }

    fn play(&self, guess: u32, work: &Work) -> (Cost, Vec<Self>) {
        work.add(200 + self.set.len() * if self.is_hard() { 30 } else { 10 });
        self.cut(
            self.scorer.words.get(guess),
            &self.scorer.groups(guess, &self.set, work),
        )
    }
}
