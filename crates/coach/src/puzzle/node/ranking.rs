//! The guesses to try in a position of Word Puzzle, the most promising first.

use std::cmp::Reverse;
use std::sync::Arc;

use super::PuzzleNode;
use crate::budget::Work;
use crate::cost::Cost;
use crate::puzzle::lanes::LANES;
use crate::puzzle::scorer::Scorer;
use crate::search::Options;
use crate::words::sample;

/// A set of so many words, with so many guesses to try, is searched long enough to earn a table of its hints.
const MIN_TABLE_WORDS: usize = 24;
const MIN_TABLE_GUESSES: usize = 8;
const MAX_TABLE_BYTES: usize = 32 << 20;

/// A set gets a table of its own when it is so many times smaller than the one that it is in.
const TABLE_SHRINK: usize = 4;

/// The best guess is nearly always among so many. The rest must only be ruled out, in any order.
const MAX_ORDERED: usize = 300;

/// A sample of the guesses is ranked by so many words.
const MIN_SAMPLED_WORDS: usize = 8;
const MAX_SAMPLED_WORDS: usize = 1000;

impl<'a> PuzzleNode<'a> {
    fn legal_guesses(&self, work: &Work) -> Arc<Scorer<'a>> {
        let (scorer, Some(demand)) = (&self.scorer, &self.demand) else {
            return Arc::clone(&self.scorer);
        };
        work.add(scorer.guesses.len() * 3 * scorer.words.length());
        let guesses = scorer.guesses.iter().copied();
        let legal = guesses.filter(|&guess| demand.allows(scorer.words.get(guess)));
        Arc::new(Scorer::in_order(
            scorer.words,
            scorer.rule,
            legal.collect(),
            work,
        ))
    }

    /// The options, with a table only if it `may_tabulate`.
    pub(crate) fn ranked(
        &self,
        below: Cost,
        width: usize,
        may_tabulate: bool,
        work: &Work,
    ) -> Options<Self> {
        let (mut scorer, set) = (self.legal_guesses(work), &self.set);
        if !self.can_afford(&scorer) {
            return self.sampled_options(scorer, width, work);
        }
        let wants_table = may_tabulate && width > MIN_TABLE_GUESSES && self.wants_table(&scorer);
        let fewest = self.fewest_parts(below);
        let counts = scorer.count_parts(set, if wants_table { 0 } else { fewest }, work);
        work.add(400 + counts.len() * 4);
        let mut rest = if fewest > 2 {
            self.floor_of(fewest - 1, true)
        } else {
            Cost::ENDLESS
        };
        let mut guesses = Vec::new();
        for (&guess, &parts) in scorer
            .guesses
            .iter()
            .zip(&counts)
            .filter(|&(_, &parts)| parts as usize >= fewest)
        {
            match self.floor_of(parts as usize, set.binary_search(&guess).is_ok()) {
                floor if floor < below => guesses.push((floor, guess)),
                floor => rest = rest.min(floor),
            }
        }
        work.add(guesses.len() * 20);
        // These floors differ by one guess at most where they differ in losses, so one number has their order.
        let order = |&(floor, guess): &(Cost, u32)| {
            ((2 * floor.lost + floor.total) as u64) << 32 | u64::from(guess)
        };
        if guesses.len() > width {
            rest = rest.min(guesses.select_nth_unstable_by_key(width, order).1.0);
            guesses.truncate(width);
        }
        let ordered = guesses.len().min(MAX_ORDERED);
        if ordered < guesses.len() {
            guesses.select_nth_unstable_by_key(ordered, order);
        }
        guesses[..ordered].sort_unstable_by_key(order);
        if wants_table && guesses.len() > MIN_TABLE_GUESSES {
            scorer = Arc::new(scorer.tabulate(set, &counts, work));
        }
        Options {
            node: self.with(scorer),
            guesses,
            rest,
        }
    }

    pub(super) fn can_afford(&self, scorer: &Scorer) -> bool {
        let size = self.set.len();
        scorer.steps_to_count(scorer.guesses.len(), size) / size as u64 <= self.steps_per_word
    }

    /// The best of some of the set's own words and of as many other guesses as it can afford.
    fn sampled_options(&self, scorer: Arc<Scorer<'a>>, width: usize, work: &Work) -> Options<Self> {
        let size = self.set.len();
        let steps = self.steps_per_word.saturating_mul(size as u64);
        let affordable =
            steps / (scorer.steps_to_count(LANES, MAX_SAMPLED_WORDS) / MAX_SAMPLED_WORDS as u64);
        let count = affordable.clamp(MIN_SAMPLED_WORDS as u64, MAX_SAMPLED_WORDS as u64);
        let words = Vec::from_iter(sample(&self.set, count as usize));
        let packing = 30 * (LANES * scorer.words.length()) as u64;
        let blocks = steps / (scorer.steps_to_count(LANES, words.len()) + packing);
        let others = sample(&scorer.guesses, (blocks as usize).saturating_sub(1) * LANES);
        let guesses = sample(&self.set, LANES).chain(others).collect();
        let ranked = Scorer::in_order(scorer.words, scorer.rule, guesses, work);
        let counts = ranked.count_parts(&words, 0, work).into_iter().map(Reverse);
        let mut order = Vec::from_iter(counts.zip(0..).filter(|&(Reverse(parts), _)| parts > 1));
        order.sort_unstable();
        let floor = self.floor_of(size, true);
        Options {
            node: self.with(scorer),
            guesses: order
                .iter()
                .take(width)
                .map(|&(_, index): &(_, usize)| (floor, ranked.guesses[index]))
                .collect(),
            rest: floor,
        }
    }

    fn with(&self, scorer: Arc<Scorer<'a>>) -> Self {
        Self {
            set: self.set.clone(),
            scorer,
            demand: None,
            ..*self
        }
    }

    fn wants_table(&self, scorer: &Scorer) -> bool {
        let size = self.set.len();
        (MIN_TABLE_WORDS..=u16::MAX.into()).contains(&size)
            && scorer
                .table
                .as_ref()
                .is_none_or(|table| size * TABLE_SHRINK <= table.rows)
            && scorer.guesses.len() <= MAX_TABLE_BYTES / scorer.lane_bytes() / size
    }
}
