//! One pass over all the blocks of a scorer. Each is inlined into a caller that has chosen its vector instructions.

use std::array;

use wordnook_rules::HintRule;

use super::lanes::{
    Block, LANES, Lane, MAX_PAIRWISE, add_repeats, any_repeat, count_many, score_counted,
    score_every_copy,
};
use super::scorer::{Counts, Scorer};
use crate::budget::Work;
use crate::words::Words;

/// So many rows are fetched together, so that the waits for a large table overlap.
const BATCH: usize = 16;

const USUAL_LENGTH: usize = 5;

/// For each block of guesses, a block of letters for each place. The first guess fills the last.
pub(super) fn pack<L: Lane>(words: &Words, guesses: &[u32]) -> Vec<Block<L>> {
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

/// A block of guesses, which gives its hints for one word after another.
enum Source<'a, L> {
    Table(&'a [Block<L>], &'a [u16]),
    Letters(&'a [Block<L>], &'a Words, HintRule),
}

impl<'a, L: Lane> Source<'a, L> {
    #[inline(always)]
    fn new(scorer: &'a Scorer, blocks: &'a [Block<L>], index: usize) -> Self {
        if let Some(table) = &scorer.table {
            return Self::Table(&blocks[index * table.rows..][..table.rows], &table.row_of);
        }
        let (words, length) = (scorer.words, scorer.words.length());
        let letters = &blocks[index * length..][..length];
        // The two rules agree on a guess that repeats no letter.
        match scorer.rule == HintRule::Counted && any_repeat(letters) {
            true => Self::Letters(letters, words, HintRule::Counted),
            false => Self::Letters(letters, words, HintRule::EveryCopy),
        }
    }

    /// Adds a row of hints for each word.
    #[inline(always)]
    fn fetch(&self, set: &[u32], rows: &mut Vec<Block<L>>) {
        match *self {
            Self::Table(table, row_of) => rows.extend(
                set.iter()
                    .map(|&word| table[usize::from(row_of[word as usize])]),
            ),
            // With a length that the compiler knows, the usual words are scored in registers.
            Self::Letters(letters, words, rule)
                if size_of::<L>() == 1 && letters.len() == USUAL_LENGTH =>
            {
                let open = &mut [Block::zero(); USUAL_LENGTH];
                for &word in set {
                    rows.push(score(
                        &letters[..USUAL_LENGTH],
                        &words.get(word)[..USUAL_LENGTH],
                        rule,
                        open,
                    ));
                }
            }
            Self::Letters(letters, words, rule) => {
                let open = &mut vec![Block::zero(); letters.len()];
                for &word in set {
                    rows.push(score(letters, words.get(word), rule, open));
                }
            }
        }
    }
}

#[inline(always)]
fn score<L: Lane>(
    letters: &[Block<L>],
    secret: &[u32],
    rule: HintRule,
    open: &mut [Block<L>],
) -> Block<L> {
    let mut hints = Block::zero();
    match rule {
        HintRule::EveryCopy => score_every_copy(letters, secret, &mut hints),
        HintRule::Counted => score_counted(letters, secret, open, &mut hints),
    }
    hints
}

#[inline(always)]
pub(super) fn count<L: Lane>(
    scorer: &Scorer,
    blocks: &[Block<L>],
    set: &[u32],
    counts: &mut Counts,
    work: &Work,
) {
    let mut rows = Vec::with_capacity(set.len());
    for (index, guesses) in scorer.guesses.chunks(LANES).enumerate() {
        if !counts.wants(scorer.most_from(index * LANES).min(set.len())) {
            return;
        }
        let source = Source::new(scorer, blocks, index);
        let parts = count_block(&source, set, counts, &mut rows);
        work.add_many(scorer.steps_to_count(LANES, rows.len()));
        counts.add(&parts[..guesses.len()]);
    }
}

/// It stops as soon as no guess can make the parts that are wanted. `rows` gets the hints that it looked at.
#[inline(always)]
fn count_block<L: Lane>(
    source: &Source<L>,
    set: &[u32],
    counts: &Counts,
    rows: &mut Vec<Block<L>>,
) -> [u32; LANES] {
    let size = set.len();
    let mut repeats = Block::<L>::zero();
    rows.clear();
    // Many words are compared in pairs only where the first of them could settle it.
    if size <= MAX_PAIRWISE || !counts.wants(size - MAX_PAIRWISE * 2 / 3) {
        for words in set[..size.min(MAX_PAIRWISE)].chunks(BATCH) {
            source.fetch(words, rows);
            for row in rows.len() - words.len()..rows.len() {
                add_repeats(&mut repeats, rows[row], &rows[..row]);
            }
            if rows.len() == size || !counts.wants(size - repeats.least()) {
                return array::from_fn(|lane| size as u32 - repeats.0[lane].low_bits());
            }
        }
    }
    source.fetch(&set[rows.len()..], rows);
    count_many(rows)
}

#[inline(always)]
pub(super) fn score_all<L: Lane>(
    scorer: &Scorer,
    blocks: &[Block<L>],
    set: &[u32],
) -> Vec<Block<L>> {
    let count = scorer.guesses.len().div_ceil(LANES);
    let mut table = Vec::with_capacity(count * set.len());
    for index in 0..count {
        Source::new(scorer, blocks, index).fetch(set, &mut table);
    }
    table
}
