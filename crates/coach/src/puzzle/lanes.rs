//! Scoring and counting for a block of guesses at once, in loops that the compiler vectorises.
//!
//! A hint is a number in base 3. These functions are always inlined, so that they take on the
//! vector instructions of their caller.

use std::array;
use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, Not};

use foldhash::fast::FixedState;
use hashbrown::HashSet;

pub(super) const LANES: usize = 128;

/// Up to this many words, comparing every pair of hints is the fastest way to count them.
pub(super) const MAX_PAIRWISE: usize = 200;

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

/// How many different hints each guess gives, from a block of hints for each of a few words.
#[inline(always)]
pub(super) fn count_pairwise<L: Lane>(rows: &[Block<L>]) -> [u16; LANES] {
    let mut repeats = Block::<L>::zero();
    for (index, Block(row)) in rows.iter().enumerate().skip(1) {
        let row = *row;
        let mut is_repeat = Block::<L>::zero();
        // Four at a time, since the running result passes through memory. A row twice does no harm.
        for start in (0..index).step_by(4) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|offset| &rows[(start + offset).min(index - 1)].0);
            is_repeat.update(|lane, found| {
                let same = |earlier: &[L; LANES]| row[lane].equals(earlier[lane]);
                found | (same(a) | same(b) | (same(c) | same(d)))
            });
        }
        repeats.update(|lane, count| count.minus(is_repeat.0[lane]));
    }
    let mut counts = [rows.len() as u16; LANES];
    for (count, repeats) in counts.iter_mut().zip(repeats.0) {
        *count -= repeats.low_bits() as u16;
    }
    counts
}

/// The same for any number of words. Only the first `lanes` guesses need a count.
#[inline(always)]
pub(super) fn count_many<L: Lane>(rows: &[Block<L>], lanes: usize) -> [u16; LANES] {
    let mut seen = HashSet::with_capacity_and_hasher(rows.len(), FixedState::default());
    array::from_fn(|lane| {
        seen.clear();
        seen.extend(rows.iter().filter(|_| lane < lanes).map(|row| row.0[lane]));
        u16::try_from(seen.len()).unwrap_or(u16::MAX)
    })
}
