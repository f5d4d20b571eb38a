//! What playing on from a position costs, summed over its words.

use std::ops::{Add, AddAssign, Sub};

/// Costs compare field by field, in the order in which the coach minimises them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// The words that are not found within the limit.
    pub lost: i32,
    /// The misses of forgiving Word Guess. Other games count none.
    pub misses: i32,
    /// The further guesses, the winning ones included.
    pub total: i32,
}

impl Cost {
    /// More than any position costs, even after the costs of others are taken from it.
    pub(crate) const ENDLESS: Self = Self {
        lost: 1 << 30,
        misses: 0,
        total: 0,
    };

    pub(crate) fn guesses(total: usize) -> Self {
        Self {
            total: total as i32,
            ..Self::default()
        }
    }

    pub(crate) fn losses(lost: usize) -> Self {
        Self {
            lost: lost as i32,
            ..Self::default()
        }
    }

    pub(crate) fn misses(misses: usize) -> Self {
        Self {
            misses: misses as i32,
            ..Self::default()
        }
    }

    pub(crate) fn is_endless(self) -> bool {
        self.lost > Self::ENDLESS.lost / 2
    }

    /// The cost if each guess found one word of its set, and cut the others into so many sets.
    pub(crate) fn of_cutting(words: usize, turns: usize, parts: f64) -> Self {
        if parts <= 1.0 {
            return Self::of_naming(words, turns);
        }
        let (mut left, mut sets, mut total) = (words, 1.0, 0_usize);
        for _ in 0..turns.min(words) {
            total = total.saturating_add(left);
            left = left.saturating_sub(sets as usize);
            sets *= parts;
        }
        Self::guesses(total.min(i32::MAX as usize / 2)) + Self::losses(left)
    }

    /// The cost of naming the words one after another, which is all there is to do without hints.
    pub(crate) fn of_naming(words: usize, turns: usize) -> Self {
        let found = words.min(turns);
        let total = (found as u64 * (found as u64 + 1) / 2 + (words - found) as u64 * found as u64)
            .min(i32::MAX as u64 / 2);
        Self::guesses(total as usize) + Self::losses(words - found)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            lost: self.lost + other.lost,
            misses: self.misses + other.misses,
            total: self.total + other.total,
        }
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            lost: self.lost - other.lost,
            misses: self.misses - other.misses,
            total: self.total - other.total,
        }
    }
}

/// `size` times its logarithm, in 256ths of a bit, so that every platform ranks letters alike.
pub(crate) fn disorder(size: usize) -> u64 {
    let (size, whole) = (size as u64, u64::from(size.max(1).ilog2()));
    let fraction = (size << 8 >> whole).saturating_sub(256);
    size * (256 * whole + fraction + fraction * (256 - fraction) / 745)
}
