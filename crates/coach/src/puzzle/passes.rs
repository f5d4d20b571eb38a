//! One pass over all the blocks of a scorer. Each is inlined into a caller that has chosen its vector instructions.

use wordnook_rules::HintRule;

use super::lanes::{
    Block, LANES, Lane, MAX_PAIRWISE, any_repeat, count_many, count_pairwise, score_counted,
    score_every_copy,
};
use super::scorer::Scorer;
use crate::words::{Words, scatter};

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
pub(super) fn count<L: Lane>(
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
pub(super) fn score_all<L: Lane>(
    scorer: &Scorer,
    blocks: &[Block<L>],
    set: &[u32],
) -> Vec<Block<L>> {
    let mut table = vec![Block::zero(); scorer.guesses.len().div_ceil(LANES) * set.len()];
    for (index, hints) in table.chunks_mut(set.len()).enumerate() {
        fetch(scorer, blocks, index, set, hints);
    }
    table
}

/// A 64-bit hash for each guess, equal where its hints differ from word to word in the same way.
#[inline(always)]
pub(super) fn signatures<L: Lane>(
    scorer: &Scorer,
    blocks: &[Block<L>],
    set: &[u32],
) -> Vec<[u32; 2]> {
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
