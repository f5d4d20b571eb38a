//! Hints one pair at a time, and what hard and ultra mode demand after one.

use wordnook_rules::{HintRule, Mark, Strictness};

use crate::words::scatter;

/// The places that a hint marks as right, and as elsewhere, one bit each.
pub(super) fn masks(guess: &[u32], secret: &[u32], rule: HintRule) -> (u64, u64) {
    let places = || 0..guess.len();
    let right = places().fold(0, |mask, place| {
        mask | u64::from(guess[place] == secret[place]) << place
    });
    let (mut taken, mut elsewhere) = (if rule == HintRule::Counted { right } else { 0 }, 0);
    for place in places().filter(|place| right >> place & 1 == 0) {
        let copies = places().fold(0, |mask, other| {
            mask | u64::from(secret[other] == guess[place]) << other
        }) & !taken;
        elsewhere |= u64::from(copies != 0) << place;
        if rule == HintRule::Counted {
            taken |= copies & copies.wrapping_neg();
        }
    }
    (right, elsewhere)
}

/// The hint for a guess of the secret's length.
pub fn mark(guess: &[u32], secret: &[u32], rule: HintRule) -> Vec<Mark> {
    let (right, elsewhere) = masks(guess, secret, rule);
    let mark = |place: usize| match (right >> place & 1, elsewhere >> place & 1) {
        (1, _) => Mark::Right,
        (_, 1) => Mark::Elsewhere,
        _ => Mark::Absent,
    };
    (0..guess.len()).map(mark).collect()
}

/// What one hint asks of every later guess.
#[derive(Clone, Debug)]
pub(crate) struct Demand {
    guess: Vec<u32>,
    masks: (u64, u64),
    is_ultra: bool,
}

impl Demand {
    /// There is none in other modes, or in hard mode after a hint that marks nothing.
    pub(crate) fn new(guess: &[u32], marks: &[Mark], strictness: Strictness) -> Option<Self> {
        let mask = |wanted: Mark| {
            marks
                .iter()
                .rev()
                .fold(0, |mask, &mark| mask << 1 | u64::from(mark == wanted))
        };
        let masks = (mask(Mark::Right), mask(Mark::Elsewhere));
        let is_ultra = strictness == Strictness::Ultra;
        (is_ultra || strictness == Strictness::Hard && masks != (0, 0)).then(|| Self {
            guess: guess.to_vec(),
            masks,
            is_ultra,
        })
    }

    pub(crate) fn allows(&self, word: &[u32]) -> bool {
        let (right, elsewhere) = self.masks;
        let places = |mask: u64| (0..word.len()).filter(move |place| mask >> place & 1 == 1);
        if !places(right).all(|place| word[place] == self.guess[place]) {
            return false;
        }
        if self.is_ultra {
            return masks(&self.guess, word, HintRule::Counted) == self.masks;
        }
        places(elsewhere).all(|place| {
            let letter = self.guess[place];
            let shown = places(right | elsewhere)
                .filter(|&other| self.guess[other] == letter)
                .count();
            word.iter().filter(|&&own| own == letter).count() >= shown
        })
    }

    /// Equal for hints that demand the same.
    pub(super) fn key(&self) -> u128 {
        let part = |(place, &letter): (usize, &u32)| {
            let place_in_key = (place as u64) << 32 | u64::from(letter);
            match (
                self.masks.0 >> place & 1,
                self.masks.1 >> place & 1,
                self.is_ultra,
            ) {
                (right, elsewhere, true) => scatter(4 + right + 2 * elsewhere, place_in_key),
                (1, _, false) => scatter(2, place_in_key),
                (_, 1, false) => scatter(3, letter.into()),
                _ => 0,
            }
        };
        // Scattered again, since two hints that show one copy each do not demand two.
        let sum = self
            .guess
            .iter()
            .enumerate()
            .map(part)
            .fold(0, u128::wrapping_add);
        scatter(8, sum as u64) ^ scatter(9, (sum >> 64) as u64)
    }
}

pub(super) fn has_repeat(word: &[u32]) -> bool {
    (1..word.len()).any(|place| word[..place].contains(&word[place]))
}
