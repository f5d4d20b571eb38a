//! A list of guesses, packed so that all of them are tried on a set of words at once.

use fearless_simd::{Level, dispatch};
use foldhash::fast::FixedState;
use hashbrown::HashSet;
use wordnook_rules::HintRule;

use super::bitsets;
use super::hints::{has_repeat, masks};
use super::lanes::{
    Block, LANES, Lane, MAX_PAIRWISE, any_repeat, count_many, count_pairwise, score_counted,
    score_every_copy,
};
use crate::search::Work;
use crate::words::{Words, scatter};

pub(super) struct Scorer<'a> {
    pub(super) words: &'a Words,
    pub(super) rule: HintRule,
    pub(super) guesses: Vec<u32>,
    /// In a table, the number of its words, which are also its first guesses.
    pub(super) rows: Option<usize>,
    row_of: Vec<u16>,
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
pub(super) fn hints_of(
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

/// For each block of guesses, a block of letters for each place. The first guess fills the last.
fn pack<L: Lane>(words: &Words, guesses: &[u32]) -> Vec<Block<L>> {
    let mut blocks = Vec::with_capacity(guesses.len().div_ceil(LANES) * words.length());
    for group in guesses.chunks(LANES) {
        let start = blocks.len();
        blocks.extend(
            words
                .get(group[0])
                .iter()
                .map(|&letter| Block([L::of(letter); LANES])),
        );
        for (lane, &guess) in group.iter().enumerate() {
            for (block, &letter) in blocks[start..].iter_mut().zip(words.get(guess)) {
                block.0[lane] = L::of(letter);
            }
        }
    }
    blocks
}

/// Fills `hints` with a block for each word of a set, from the table or else by scoring.
#[inline(always)]
fn fetch<L: Lane>(
    scorer: &Scorer,
    blocks: &[Block<L>],
    index: usize,
    set: &[u32],
    hints: &mut [Block<L>],
) {
    let pairs = set.iter().zip(hints);
    if let Some(rows) = scorer.rows {
        let table = &blocks[index * rows..][..rows];
        for (&word, hints) in pairs {
            *hints = table[usize::from(scorer.row_of[word as usize])];
        }
        return;
    }
    let (words, length) = (scorer.words, scorer.words.length());
    let letters = &blocks[index * length..][..length];
    if scorer.rule == HintRule::Counted && any_repeat(letters) {
        let mut open = vec![Block::zero(); length];
        for (&word, hints) in pairs {
            score_counted(letters, words.get(word), &mut open, hints);
        }
    } else {
        // The two rules agree on a guess that repeats no letter.
        for (&word, hints) in pairs {
            score_every_copy(letters, words.get(word), hints);
        }
    }
}

#[inline(always)]
fn count<L: Lane>(
    scorer: &Scorer,
    blocks: &[Block<L>],
    set: &[u32],
    columns: usize,
    only_most: bool,
) -> (Vec<u16>, usize) {
    let mut hints = vec![Block::zero(); set.len()];
    let (mut counts, mut most) = (Vec::with_capacity(columns.next_multiple_of(LANES)), 0);
    for index in 0..columns.div_ceil(LANES) {
        fetch(scorer, blocks, index, set, &mut hints);
        let block = match set.len() {
            ..=MAX_PAIRWISE => count_pairwise(&hints),
            _ => count_many(&hints, columns - index * LANES),
        };
        counts.extend_from_slice(&block);
        most = block.into_iter().fold(most, u16::max);
        if only_most && usize::from(most) == set.len() {
            break;
        }
    }
    counts.truncate(columns);
    (counts, most.into())
}

#[inline(always)]
fn score_all<L: Lane>(scorer: &Scorer, blocks: &[Block<L>], set: &[u32]) -> Vec<Block<L>> {
    let mut table = vec![Block::zero(); scorer.guesses.len().div_ceil(LANES) * set.len()];
    for (index, hints) in table.chunks_mut(set.len()).enumerate() {
        fetch(scorer, blocks, index, set, hints);
    }
    table
}

/// A 64-bit hash for each guess, equal where its hints differ from word to word in the same way.
#[inline(always)]
fn signatures<L: Lane>(scorer: &Scorer, blocks: &[Block<L>], set: &[u32]) -> Vec<[u32; 2]> {
    let mut hints = vec![Block::zero(); set.len()];
    let mut signatures = Vec::with_capacity(scorer.guesses.len() + LANES);
    for index in 0..scorer.guesses.len().div_ceil(LANES) {
        fetch(scorer, blocks, index, set, &mut hints);
        let (mut low, mut high) = ([0_u32; LANES], [0_u32; LANES]);
        for (row, Block(hint)) in hints.iter().enumerate() {
            let factors = scatter(1, row as u64);
            for lane in 0..LANES {
                let difference = hint[lane].minus(hints[0].0[lane]).low_bits();
                low[lane] = low[lane].wrapping_add(difference.wrapping_mul(factors as u32));
                high[lane] =
                    high[lane].wrapping_add(difference.wrapping_mul((factors >> 64) as u32));
            }
        }
        signatures.extend(low.into_iter().zip(high).map(<[u32; 2]>::from));
    }
    signatures
}
