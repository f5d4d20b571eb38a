//! A position of Word Puzzle: its floors, its promising guesses, and the parts that one leaves.

use std::sync::Arc;

use wordnook_rules::{PuzzleRules, Strictness};

use super::hints::{Demand, mark};
use super::scorer::{Scorer, hints_of};
use crate::cost::Cost;
use crate::search::{Floor, Node, Options, Work};
use crate::words::{Words, scatter};

/// A set of this size is searched long enough to earn a table of its hints.
const MIN_TABLE_WORDS: usize = 24;
const MAX_TABLE_WORDS: usize = 600;
const MAX_TABLE_BYTES: usize = 32 << 20;

/// A set gets a table of its own when it is so many times smaller than the one that it is in.
const TABLE_SHRINK: usize = 4;

/// Of more words than this, hardly one tells all the others apart.
const MAX_SELF_SEPARATING: usize = 400;

/// A bounded search ranks only a sample of the guesses where all would take more work than this.
const MAX_RANKING_STEPS: u64 = 300_000_000;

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
}

impl<'a> PuzzleNode<'a> {
    pub(crate) fn new(
        words: &'a Words,
        set: Vec<u32>,
        legal: Vec<u32>,
        turns: usize,
        rules: PuzzleRules,
    ) -> Self {
        let scorer = Arc::new(Scorer::new(
            words,
            rules.hint_rule(),
            legal,
            &Work::default(),
        ));
        Self {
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
    pub(crate) fn play_letters(&self, guess: &[u32]) -> (Cost, Vec<Self>) {
        self.cut(
            guess,
            hints_of(self.scorer.words, guess, &self.set, self.scorer.rule),
        )
    }

    fn cut(&self, guess: &[u32], mut hints: Vec<(u128, u32)>) -> (Cost, Vec<Self>) {
        hints.sort_unstable();
        let (words, turns) = (self.scorer.words, self.turns - 1);
        let (mut settled, mut parts) = (Cost::guesses(self.set.len()), Vec::new());
        for part in hints.chunk_by(|one, other| one.0 == other.0) {
            let first = words.get(part[0].1);
            if part.len() <= 2 || turns <= 1 {
                let is_won = part.len() == 1 && first.iter().eq(guess);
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
            let set = Vec::from_iter(part.iter().map(|&(_, word)| word));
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
        parts.sort_by_key(|part| std::cmp::Reverse(part.set.len()));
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

    /// The same position with only its legal guesses, or with a table where that pays.
    fn focus(&self, width: usize, work: &Work) -> Self {
        let (scorer, size) = (&self.scorer, self.set.len());
        let wants_table = (MIN_TABLE_WORDS..=MAX_TABLE_WORDS).contains(&size)
            && scorer.rows.is_none_or(|rows| size * TABLE_SHRINK <= rows)
            && size * scorer.guesses.len() <= MAX_TABLE_BYTES / scorer.lane_bytes()
            && width > 1
            // Guesses that cut alike may differ in what they allow later, and a signature holds 32 bits of a hint.
            && !self.is_hard()
            && scorer.lane_bytes() <= 4;
        let scorer = match &self.demand {
            Some(demand) => {
                work.add(scorer.guesses.len() * 15);
                let legal = scorer
                    .guesses
                    .iter()
                    .copied()
                    .filter(|&guess| demand.allows(scorer.words.get(guess)));
                Arc::new(Scorer::in_order(
                    scorer.words,
                    scorer.rule,
                    legal.collect(),
                    work,
                ))
            }
            None if wants_table => Arc::new(scorer.tabulate(&self.set, work)),
            None => Arc::clone(scorer),
        };
        Self {
            set: self.set.clone(),
            scorer,
            demand: None,
            ..*self
        }
    }
}

impl Node for PuzzleNode<'_> {
    const FLOORS: u8 = 2;

    fn key(&self) -> u128 {
        self.key
    }

    fn ceiling(&self) -> Cost {
        Cost::of_naming(self.set.len(), self.turns)
    }

    /// The first floor tries the set's own words as guesses, and the second all guesses.
    fn floor(&self, level: u8, work: &Work) -> Floor {
        let size = self.set.len();
        let at_least = |cost: Cost| Floor {
            cost,
            is_reached: false,
        };
        if level == 0 || size > MAX_SELF_SEPARATING {
            return at_least(self.floor_of(size, true));
        }
        let own_parts = self
            .scorer
            .count_own_parts(&self.set, work)
            .into_iter()
            .max()
            .map_or(0, usize::from);
        let own = self.floor_of(own_parts, true);
        // Such a guess leaves at most one pair, so its floor is its cost.
        let is_sure = |parts: usize| parts + 1 >= size || self.turns == 2;
        if own <= self.floor_of(size, false) {
            return Floor {
                cost: own,
                is_reached: true,
            };
        }
        if level == 1 {
            return at_least(self.floor_of(size, false));
        }
        let (_, parts) = self.scorer.count_parts(&self.set, true, work);
        let other = self.floor_of(parts, false);
        let is_reached = own <= other && is_sure(own_parts)
            || other <= own && is_sure(parts) && self.demand.is_none();
        Floor {
            cost: own.min(other),
            is_reached,
        }
    }

    fn options(&self, below: Cost, width: usize, work: &Work) -> Options<Self> {
        let node = self.focus(width, work);
        let (scorer, set) = (&node.scorer, &node.set);
        let stride = match width {
            usize::MAX => 1,
            _ => scorer
                .steps_to_count(scorer.guesses.len(), set.len())
                .div_ceil(MAX_RANKING_STEPS)
                .max(1) as usize,
        };
        let sample = (stride > 1).then(|| {
            let guesses = scorer
                .guesses
                .iter()
                .step_by(stride)
                .chain(set.first())
                .copied();
            Scorer::in_order(scorer.words, scorer.rule, guesses.collect(), work)
        });
        let ranked = sample.as_ref().unwrap_or(scorer);
        let (counts, _) = ranked.count_parts(set, false, work);
        work.add(counts.len() * 2);
        // A guess with fewer parts than this is out even if it could win.
        let fewest = (2..=set.len())
            .find(|&parts| node.floor_of(parts, true) < below)
            .unwrap_or(set.len());
        let mut rest = if fewest > 2 {
            node.floor_of(fewest - 1, true)
        } else {
            Cost::ENDLESS
        };
        let mut guesses = Vec::new();
        for (&guess, parts) in ranked
            .guesses
            .iter()
            .zip(counts)
            .filter(|&(_, parts)| usize::from(parts) >= fewest)
        {
            match node.floor_of(parts.into(), set.binary_search(&guess).is_ok()) {
                floor if floor < below => guesses.push((floor, guess)),
                floor => rest = rest.min(floor),
            }
        }
        work.add(guesses.len() * 20);
        if guesses.len() > width {
            rest = rest.min(guesses.select_nth_unstable(width).1.0);
            guesses.truncate(width);
        }
        guesses.sort_unstable();
        if sample.is_some() {
            rest = node.floor_of(set.len(), true);
        }
        Options {
            node,
            guesses,
            rest,
        }
    }

    fn play(&self, guess: u32, work: &Work) -> (Cost, Vec<Self>) {
        work.add(
            self.set.len()
                * if self.scorer.rows.is_some() {
                    40
                } else {
                    40 + 8 * self.scorer.words.length()
                },
        );
        self.cut(
            self.scorer.words.get(guess),
            self.scorer.hints(guess, &self.set),
        )
    }
}
