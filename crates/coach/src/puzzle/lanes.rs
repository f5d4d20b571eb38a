//! Scoring and counting for a block of guesses at once, in loops that the compiler vectorises.
//!
//! A hint is a number in base 3. These functions are always inlined, so that they take on the
//! vector instructions of their caller.

use std::array;
use std::hash::Hash;
use std::mem::replace;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

use foldhash::fast::FixedState;
use hashbrown::HashSet;

pub(super) const LANES: usize = 128;

/// Up to this many words, comparing every pair of hints is the fastest way to count them.
pub(super) const MAX_PAIRWISE: usize = 96;

/// One value for each guess of a block, aligned to cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block<L>(pub(super) [L; LANES]);

/// An integer that holds a letter, and a hint, of the words in hand.
pub(super) trait Lane:
    Copy
    + Default
    + Eq
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + From<u8>
    + Into<u128>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    fn of(letter: u32) -> Self;
    fn minus(self, other: Self) -> Self;

    /// All ones where the two are equal, which is also minus one.
    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        if self == other {
            !Self::default()
        } else {
            Self::default()
        }
    }

    #[inline(always)]
    fn low_bits(self) -> u32 {
        self.into() as u32
    }
}

macro_rules! lanes {
    ($($integer:ty),*) => {$(
        impl Lane for $integer {
            #[inline(always)]
            fn of(letter: u32) -> Self {
                letter as Self
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    )*};
}
lanes!(u8, u16, u32, u128);

impl<L: Lane> Block<L> {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self([L::default(); LANES])
    }

    #[inline(always)]
    pub(super) fn least(&self) -> usize {
        self.0.into_iter().fold(!L::default(), L::min).low_bits() as usize
    }

    #[inline(always)]
    fn update(&mut self, new: impl Fn(usize, L) -> L) {
        for lane in 0..LANES {
            self.0[lane] = new(lane, self.0[lane]);
        }
    }
}

/// Whether any guess of a block repeats a letter.
#[inline(always)]
pub(super) fn any_repeat<L: Lane>(guesses: &[Block<L>]) -> bool {
    let mut found = Block::<L>::zero();
    for (place, Block(letters)) in guesses.iter().enumerate() {
        for Block(earlier) in &guesses[..place] {
            found.update(|lane, found| found | letters[lane].equals(earlier[lane]));
        }
    }
    found.0.into_iter().fold(L::default(), L::bitor) != L::default()
}

/// The hints where every copy is marked. `guesses` has a block of letters for each place.
#[inline(always)]
pub(super) fn score_every_copy<L: Lane>(
    guesses: &[Block<L>],
    secret: &[u32],
    hints: &mut Block<L>,
) {
    *hints = Block::zero();
    for (Block(letters), &own) in guesses.iter().zip(secret) {
        let mut found = Block::<L>::zero();
        for &letter in secret {
            found.update(|lane, found| found | letters[lane].equals(L::of(letter)));
        }
        hints.update(|lane, hint| {
            (hint + hint + hint)
                .minus(found.0[lane])
                .minus(letters[lane].equals(L::of(own)))
        });
    }
}

/// The hints where copies are counted. `open` is room for a block for each place.
#[inline(always)]
pub(super) fn score_counted<L: Lane>(
    guesses: &[Block<L>],
    secret: &[u32],
    open: &mut [Block<L>],
    hints: &mut Block<L>,
) {
    for ((open, Block(letters)), &own) in open.iter_mut().zip(guesses).zip(secret) {
        open.update(|lane, _| !letters[lane].equals(L::of(own)));
    }
    *hints = Block::zero();
    for (place, Block(letters)) in guesses.iter().enumerate() {
        // The secret's unmatched copies of the letter, and the earlier places that claim them.
        let (mut spare, mut claimed) = (Block::<L>::zero(), Block::<L>::zero());
        for (Block(open), &letter) in open.iter().zip(secret) {
            spare.update(|lane, count| {
                count.minus(letters[lane].equals(L::of(letter)) & open[lane])
            });
        }
        for (Block(open), Block(earlier)) in open.iter().zip(&guesses[..place]) {
            claimed.update(|lane, count| {
                count.minus(letters[lane].equals(earlier[lane]) & open[lane])
            });
        }
        let Block(open) = &open[place];
        hints.update(|lane, hint| {
            let elsewhere = L::from(u8::from(spare.0[lane] > claimed.0[lane]));
            hint + hint + hint + (open[lane] & elsewhere | !open[lane] & L::from(2))
        });
    }
}

/// Adds one to `repeats` for each guess whose hint in `row` is one that an earlier row has.
#[inline(always)]
pub(super) fn add_repeats<L: Lane>(repeats: &mut Block<L>, row: Block<L>, earlier: &[Block<L>]) {
    let mut nearest = Block([!L::default(); LANES]);
    // Several at a time, since the running result passes through memory.
    let (groups, others) = earlier.as_chunks::<4>();
    for [a, b, c, d] in groups {
        nearest.update(|lane, nearest| {
            let off = |other: &Block<L>| row.0[lane] ^ other.0[lane];
            nearest.min(off(a).min(off(b)).min(off(c).min(off(d))))
        });
    }
    for Block(other) in others {
        nearest.update(|lane, nearest| nearest.min(row.0[lane] ^ other[lane]));
    }
    repeats.update(|lane, count| count.minus(nearest.0[lane].equals(L::default())));
}

/// How many different hints each guess gives, for any number of words.
#[inline(always)]
pub(super) fn count_many<L: Lane>(rows: &[Block<L>]) -> [u32; LANES] {
    match size_of::<L>() {
        1 => {
            // Eight guesses at a time, so that their ticks stay in the nearest cache.
            let mut counts = [0; LANES];
            for (group, counts) in counts.chunks_mut(8).enumerate() {
                let mut is_seen = [[0_u8; 256]; 8];
                for Block(row) in rows {
                    for (is_seen, hint) in is_seen.iter_mut().zip(&row[8 * group..]) {
                        is_seen[hint.low_bits() as usize] = 1;
                    }
                }
                for (count, is_seen) in counts.iter_mut().zip(&is_seen) {
                    *count = is_seen.iter().sum::<u8>().into();
                }
            }
            counts
        }
        2 => {
            let mut last_seen_by = vec![u8::MAX; 1 << 16];
            array::from_fn(|lane| {
                let is_new = |row: &&Block<L>| {
                    replace(
                        &mut last_seen_by[row.0[lane].low_bits() as usize],
                        lane as u8,
                    ) != lane as u8
                };
                rows.iter().filter(is_new).count() as u32
            })
        }
        _ => {
            let mut seen = HashSet::with_capacity_and_hasher(rows.len(), FixedState::default());
            array::from_fn(|lane| {
                seen.clear();
                seen.extend(rows.iter().map(|row| row.0[lane]));
                seen.len() as u32
            })
        }
    }
}
