//! Counting the parts of a large set of short words, with one bit for each word.
//!
//! Each place of a guess cuts the set in three, by its mark. A hint occurs if the sets of all its
//! marks meet.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;
use wordnook_rules::HintRule;

use super::hints::has_repeat;
use crate::words::Words;

/// The most letters for which trying every hint pays.
pub(super) const MAX_LENGTH: usize = 5;

const CHUNK_BITS: usize = 256;

/// The number of different hints that each guess gets from a set.
#[inline(always)]
pub(super) fn count<S: Simd>(
    simd: S,
    words: &Words,
    set: &[u32],
    guesses: &[u32],
    rule: HintRule,
) -> Vec<u16> {
    let (chunks, letters) = (
        set.len().div_ceil(CHUNK_BITS),
        words.highest_letter() as usize + 1,
    );
    let none = u64x4::splat(simd, 0);
    // For each chunk and letter, the words that have the letter at each place.
    let mut at = vec![[none; MAX_LENGTH]; chunks * letters];
    let mut all = vec![none; chunks];
    for (index, &word) in set.iter().enumerate() {
        let (chunk, part, bit) = (
            index / CHUNK_BITS,
            index % CHUNK_BITS / 64,
            1 << (index % 64),
        );
        all[chunk].as_mut_array()[part] |= bit;
        for (place, &letter) in words.get(word).iter().enumerate() {
            at[chunk * letters + letter as usize][place].as_mut_array()[part] |= bit;
        }
    }
    // The words with each of the 27 hints of the first three places, and the 9 of the last two.
    let (mut front, mut back) = (vec![[none; 27]; chunks], vec![[none; 9]; chunks]);
    let mut counts = Vec::with_capacity(guesses.len());
    for &guess in guesses {
        let guess = words.get(guess);
        let counts_copies = rule == HintRule::Counted && has_repeat(guess);
        for (((at, &all), front), back) in
            at.chunks(letters).zip(&all).zip(&mut front).zip(&mut back)
        {
            // A place past the end of a short word is absent in all.
            let mut marks = [[all, none, none]; MAX_LENGTH];
            for (place, (marks, &letter)) in marks.iter_mut().zip(guess).enumerate() {
                let at = at[letter as usize];
                let spare = match counts_copies {
                    true => with_spare_copy(guess, place, &at, none),
                    false => at[0] | at[1] | at[2] | at[3] | at[4],
                };
                *marks = [all & !(spare | at[place]), spare & !at[place], at[place]];
            }
            let [a, b, c, d, e] = marks;
            for hint in 0..9 {
                back[hint] = d[hint / 3] & e[hint % 3];
                for mark in 0..3 {
                    front[3 * hint + mark] = a[hint / 3] & b[hint % 3] & c[mark];
                }
            }
        }
        let mut parts = 0;
        for start in 0..27 {
            let mut met = [none; 9];
            for (front, back) in front.iter().zip(&back) {
                for (met, &end) in met.iter_mut().zip(back) {
                    *met |= front[start] & end;
                }
            }
            for met in met {
                parts += u16::from(met.simd_ne(none).any_true());
            }
        }
        counts.push(parts);
    }
    counts
}

/// The words that have a copy of a place's letter which no right or earlier place claims.
#[inline(always)]
fn with_spare_copy<S: Simd>(
    guess: &[u32],
    place: usize,
    at: &[u64x4<S>; MAX_LENGTH],
    none: u64x4<S>,
) -> u64x4<S> {
    // At least one copy, and at least two; five places leave no room to claim a third.
    let (mut one, mut two) = (none, none);
    for (&other, &words) in guess.iter().zip(at) {
        if other != guess[place] {
            (one, two) = (one | words, two | one & words);
        }
    }
    for (&other, &right) in guess[..place].iter().zip(at) {
        if other == guess[place] {
            (one, two) = (one & right | two, two & right);
        }
    }
    one
}
