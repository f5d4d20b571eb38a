//! A list of guesses, packed so that all of them are tried on a set of words at once.

use fearless_simd::{Level, dispatch};
use foldhash::fast::FixedState;
use hashbrown::HashSet;
use wordnook_rules::HintRule;

use super::bitsets;
use super::hints::{has_repeat, masks};
use super::lanes::{Block, LANES, Lane, MAX_PAIRWISE};
use super::passes::{count, pack, score_all, signatures};
use crate::search::Work;
use crate::words::Words;

pub(super) struct Scorer<'a> {
    pub(super) words: &'a Words,
    pub(super) rule: HintRule,
    pub(super) guesses: Vec<u32>,
    /// In a table, the number of its words, which are also its first guesses.
    pub(super) rows: Option<usize>,
    pub(super) row_of: Vec<u16>,
    column_of: Vec<u32>,
    blocks: Blocks,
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
pub fn count_parts(words: &Words, secrets: u32, rule: HintRule) -> Vec<(u32, u16)> {
    let work = Work::default();
    let scorer = Scorer::new(words, rule, Vec::from_iter(0..words.count()), &work);
    let (counts, _) = scorer.count_parts(&Vec::from_iter(0..secrets), false, &work);
    scorer.guesses.into_iter().zip(counts).collect()
}

impl<'a> Scorer<'a> {
    /// Guesses without a repeated letter come first, since whole blocks of them score faster.
    pub(super) fn new(words: &'a Words, rule: HintRule, guesses: Vec<u32>, work: &Work) -> Self {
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
            (..=bitsets::MAX_LENGTH, ..=0xff) => Blocks::U8(pack(words, &guesses)),
            (..=10, ..=0xffff) => Blocks::U16(pack(words, &guesses)),
            (..=20, _) => Blocks::U32(pack(words, &guesses)),
            _ => Blocks::U128(pack(words, &guesses)),
        };
        Self {
            words,
            rule,
            guesses,
            rows: None,
            row_of: Vec::new(),
            column_of: Vec::new(),
            blocks,
        }
    }

    /// A table of the hints of one set, with one guess for each way of cutting it.
    /// The set is sorted, and has fewer than 65,536 words.
    pub(super) fn tabulate(&self, set: &[u32], work: &Work) -> Self {
        let signatures =
            with_blocks!(&self.blocks, blocks => vectorised!(signatures(self, blocks, set)));
        let mut seen = HashSet::with_capacity_and_hasher(signatures.len(), FixedState::default());
        let new = self
            .guesses
            .iter()
            .zip(signatures)
            .filter(|&(_, signature)| seen.insert(signature));
        let others = new
            .map(|(&guess, _)| guess)
            .filter(|guess| set.binary_search(guess).is_err());
        let mut table = Self::in_order(
            self.words,
            self.rule,
            set.iter().copied().chain(others).collect(),
            work,
        );
        let mut blocks = std::mem::replace(&mut table.blocks, Blocks::U8(Vec::new()));
        with_blocks!(&mut blocks, blocks => *blocks = vectorised!(score_all(&table, blocks, set)));
        work.add(self.guesses.len() * 25);
        work.add_many(
            (self.steps_to_score(self.guesses.len()) + table.steps_to_score(table.guesses.len()))
                * set.len() as u64,
        );
        table.row_of = vec![0; set.last().map_or(0, |&last| last as usize + 1)];
        table.column_of = vec![0; self.words.count() as usize];
        for (row, &word) in set.iter().enumerate() {
            table.row_of[word as usize] = row as u16;
        }
        for (column, &guess) in table.guesses.iter().enumerate() {
            table.column_of[guess as usize] = column as u32;
        }
        Self {
            rows: Some(set.len()),
            blocks,
            ..table
        }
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
        let counting = match (words <= MAX_PAIRWISE as u64, bytes) {
            (true, _) => 15 + words * words * bytes / 2,
            (false, 1) => return blocks * (words + 100) * 45,
            (false, _) => words * 600,
        };
        blocks * counting + words * self.steps_to_score(guesses)
    }

    fn steps_to_score(&self, guesses: usize) -> u64 {
        let length = self.words.length();
        let steps = if self.rows.is_some() {
            3
        } else {
            length * length * 3 / 2
        };
        (guesses.div_ceil(LANES) * steps * self.lane_bytes()) as u64
    }

    /// The parts that each guess cuts a set into, and the most that any does.
    /// If `only_most` is wanted, the counts end at a guess that tells all the words apart.
    pub(super) fn count_parts(
        &self,
        set: &[u32],
        only_most: bool,
        work: &Work,
    ) -> (Vec<u16>, usize) {
        self.count_columns(set, self.guesses.len(), only_most, work)
    }

    /// The parts that each word of a set cuts it into.
    pub(super) fn count_own_parts(&self, set: &[u32], work: &Work) -> Vec<u16> {
        let Some(rows) = self.rows else {
            return Self::in_order(self.words, self.rule, set.to_vec(), work)
                .count_parts(set, false, work)
                .0;
        };
        let (counts, _) = self.count_columns(set, rows, false, work);
        set.iter()
            .map(|&word| counts[usize::from(self.row_of[word as usize])])
            .collect()
    }

    fn count_columns(
        &self,
        set: &[u32],
        columns: usize,
        only_most: bool,
        work: &Work,
    ) -> (Vec<u16>, usize) {
        let (counts, most) = match &self.blocks {
            Blocks::U8(_) if set.len() > MAX_PAIRWISE => {
                let counts = dispatch!(Level::new(), simd => bitsets::count(simd, self.words, set, &self.guesses[..columns], self.rule));
                let most = counts.iter().copied().max().unwrap_or(0);
                (counts, most.into())
            }
            blocks => {
                with_blocks!(blocks, blocks => vectorised!(count(self, blocks, set, columns, only_most)))
            }
        };
        work.add_many(100 + self.steps_to_count(counts.len(), set.len()));
        (counts, most)
    }

    /// For each word of a set, a number that stands for the hint that a guess gets, and the word.
    pub(super) fn hints(&self, guess: u32, set: &[u32]) -> Vec<(u128, u32)> {
        let Some(rows) = self.rows else {
            return hints_of(self.words, self.words.get(guess), set, self.rule);
        };
        let column = self.column_of[guess as usize] as usize;
        let (first_row, lane) = (column / LANES * rows, column % LANES);
        let row = |word: u32| first_row + usize::from(self.row_of[word as usize]);
        with_blocks!(&self.blocks, blocks => set.iter().map(|&word| (widen(blocks[row(word)].0[lane]), word)).collect())
    }
}

/// [`Scorer::hints`] for a guess that need not be one of the words.
pub(crate) fn hints_of(
    words: &Words,
    guess: &[u32],
    set: &[u32],
    rule: HintRule,
) -> Vec<(u128, u32)> {
    let number =
        |(right, elsewhere): (u64, u64)| u128::from(right) << guess.len() | u128::from(elsewhere);
    set.iter()
        .map(|&word| (number(masks(guess, words.get(word), rule)), word))
        .collect()
}

fn widen<L: Lane>(hint: L) -> u128 {
    hint.into()
}

fn lane_bytes<L>(_: &[Block<L>]) -> usize {
    size_of::<L>()
}
