//! A list of guesses, packed so that all of them are tried on a set of words at once.

use std::cmp::Reverse;

use fearless_simd::{Level, dispatch};
use wordnook_rules::HintRule;

use super::groups::Groups;
use super::hints::has_repeat;
use super::lanes::{Block, LANES, MAX_PAIRWISE};
use super::passes::{count, pack, score_all};
use crate::budget::Work;
use crate::words::Words;

pub(super) struct Scorer<'a> {
    pub(super) words: &'a Words,
    pub(super) rule: HintRule,
    pub(super) guesses: Vec<u32>,
    pub(super) table: Option<Table>,
    /// The letters of the guesses, or in a table their hints.
    blocks: Blocks,
}

/// Where the hints of one set of words stand. The guesses that cut it finest come first.
pub(super) struct Table {
    pub(super) rows: usize,
    pub(super) row_of: Vec<u16>,
    column_of: Vec<u32>,
    /// The parts that each guess makes of the set. It makes no more of a subset.
    parts: Vec<u32>,
}

/// The parts that the guesses make of a set. A count that is not wanted may be too high, or missing at the end.
pub(super) struct Counts {
    pub(super) parts: Vec<u32>,
    /// The fewest parts that are wanted.
    fewest: usize,
    /// Whether only a count above all before it is wanted.
    only_most: bool,
}

impl Counts {
    #[inline(always)]
    pub(super) fn wants(&self, parts: usize) -> bool {
        parts >= self.fewest
    }

    #[inline(always)]
    pub(super) fn add(&mut self, parts: &[u32]) {
        if self.only_most {
            let most = parts.iter().copied().fold(0, u32::max);
            self.fewest = self.fewest.max(most as usize + 1);
        } else {
            self.parts.extend_from_slice(parts);
        }
    }
}

/// The narrowest lanes that hold the letters and the hints.
enum Blocks {
    U8(Vec<Block<u8>>),
    U16(Vec<Block<u16>>),
    U32(Vec<Block<u32>>),
    U128(Vec<Block<u128>>),
}

/// Compiles an inlined call for each set of vector instructions, and picks one at run time.
macro_rules! vectorised {
    ($call:expr) => {
        dispatch!(Level::new(), _simd => $call)
    };
}

macro_rules! with_blocks {
    ($blocks:expr, $name:ident => $action:expr) => {
        match $blocks {
            Blocks::U8($name) => $action,
            Blocks::U16($name) => $action,
            Blocks::U32($name) => $action,
            Blocks::U128($name) => $action,
        }
    };
}

/// The number of different hints that each word gives as a guess, over the first `secrets` words.
pub fn count_parts(words: &Words, secrets: u32, rule: HintRule) -> Vec<(u32, u32)> {
    let work = Work::unlimited();
    let scorer = Scorer::new(words, rule, Vec::from_iter(0..words.count()), &work);
    let counts = scorer.count_parts(&Vec::from_iter(0..secrets), 0, &work);
    scorer.guesses.into_iter().zip(counts).collect()
}

impl<'a> Scorer<'a> {
    /// Guesses without a repeated letter come first, since whole blocks of them score faster.
    pub(super) fn new(words: &'a Words, rule: HintRule, guesses: Vec<u32>, work: &Work) -> Self {
        work.add_many(guesses.len() as u64 * words.steps_to_mark() / 3);
        let (mut plain, repeating): (Vec<u32>, Vec<u32>) = guesses
            .into_iter()
            .partition(|&guess| !has_repeat(words.get(guess)));
        plain.extend(repeating);
        Self::in_order(words, rule, plain, work)
    }

    pub(super) fn in_order(
        words: &'a Words,
        rule: HintRule,
        guesses: Vec<u32>,
        work: &Work,
    ) -> Self {
        work.add(200 + guesses.len() * words.length() * 3);
        let blocks = match (words.length(), words.highest_letter()) {
            (..=5, ..=0xff) => Blocks::U8(pack(words, &guesses)),
            (..=10, ..=0xffff) => Blocks::U16(pack(words, &guesses)),
            (..=20, _) => Blocks::U32(pack(words, &guesses)),
            _ => Blocks::U128(pack(words, &guesses)),
        };
        Self {
            words,
            rule,
            guesses,
            table: None,
            blocks,
        }
    }

    /// A table of the hints of a sorted set of fewer than 65,536 words, of which the guesses make these parts.
    pub(super) fn tabulate(&self, set: &[u32], parts: &[u32], work: &Work) -> Self {
        let mut order = Vec::from_iter(0..self.guesses.len());
        order.sort_by_key(|&index| Reverse(parts[index]));
        let guesses = order.iter().map(|&index| self.guesses[index]).collect();
        let mut scorer = Self::in_order(self.words, self.rule, guesses, work);
        let mut blocks = std::mem::replace(&mut scorer.blocks, Blocks::U8(Vec::new()));
        with_blocks!(&mut blocks, blocks => *blocks = vectorised!(score_all(&scorer, blocks, set)));
        work.add(order.len() * 20);
        work.add_many(scorer.steps_to_score(order.len()) * set.len() as u64);
        let mut table = Table {
            rows: set.len(),
            row_of: vec![0; set.last().map_or(0, |&last| last as usize + 1)],
            column_of: vec![0; self.words.count() as usize],
            parts: order.iter().map(|&index| parts[index]).collect(),
        };
        for (row, &word) in set.iter().enumerate() {
            table.row_of[word as usize] = row as u16;
        }
        for (column, &guess) in scorer.guesses.iter().enumerate() {
            table.column_of[guess as usize] = column as u32;
        }
        Self {
            table: Some(table),
            blocks,
            ..scorer
        }
    }

    /// No guess from this one on makes more parts, as far as is known.
    pub(super) fn most_from(&self, column: usize) -> usize {
        self.table
            .as_ref()
            .map_or(usize::MAX, |table| table.parts[column] as usize)
    }

    /// The bytes of one hint.
    pub(super) fn lane_bytes(&self) -> usize {
        with_blocks!(&self.blocks, blocks => lane_bytes(blocks))
    }

    /// The work of counting the parts that some guesses make of some words.
    pub(super) fn steps_to_count(&self, guesses: usize, words: usize) -> u64 {
        let (blocks, words, bytes) = (
            guesses.div_ceil(LANES) as u64,
            words as u64,
            self.lane_bytes() as u64,
        );
        let counting = match bytes {
            _ if words <= MAX_PAIRWISE as u64 => 30 + words * words * bytes / 2,
            1 => 1000 + words * 60,
            2 => 2000 + words * 200,
            _ => words * 700,
        };
        blocks * counting + words * self.steps_to_score(guesses)
    }

    fn steps_to_score(&self, guesses: usize) -> u64 {
        let length = self.words.length();
        let steps = if self.table.is_some() {
            3
        } else {
            length * length * 3 / 2
        };
        (guesses.div_ceil(LANES) * steps * self.lane_bytes()) as u64
    }

    /// The parts that each guess cuts a set into. Counts below `fewest` may be too high, or missing at the end.
    pub(super) fn count_parts(&self, set: &[u32], fewest: usize, work: &Work) -> Vec<u32> {
        self.count(set, fewest, false, work).parts
    }

    /// The most parts that any guess cuts a set into, or one less than `fewest` if that is more.
    pub(super) fn most_parts(&self, set: &[u32], fewest: usize, work: &Work) -> usize {
        self.count(set, fewest, true, work).fewest - 1
    }

    fn count(&self, set: &[u32], fewest: usize, only_most: bool, work: &Work) -> Counts {
        let mut counts = Counts {
            parts: Vec::new(),
            fewest,
            only_most,
        };
        work.add(100);
        with_blocks!(&self.blocks, blocks => vectorised!(count(self, blocks, set, &mut counts, work)));
        counts
    }

    pub(super) fn groups(&self, guess: u32, set: &[u32], work: &Work) -> Groups {
        let Some(table) = &self.table else {
            work.add_many(set.len() as u64 * self.words.steps_to_mark());
            return Groups::new(self.words, self.words.get(guess), set, self.rule);
        };
        let column = table.column_of[guess as usize] as usize;
        let (first_row, lane) = (column / LANES * table.rows, column % LANES);
        let rows = set
            .iter()
            .map(|&word| first_row + usize::from(table.row_of[word as usize]));
        work.add(100 + set.len() * 5);
        match &self.blocks {
            Blocks::U8(blocks) => Groups::by_byte(rows.map(|row| blocks[row].0[lane]), set),
            blocks => {
                with_blocks!(blocks, blocks => Groups::by(rows.map(|row| blocks[row].0[lane]), set))
            }
        }
    }
}

fn lane_bytes<L>(_: &[Block<L>]) -> usize {
    size_of::<L>()
}
