//! Words of one length, known by their numbers.

/// Each letter is a number. Small numbers let the search use narrow vector lanes.
#[derive(Clone, Debug)]
pub struct Words {
    length: usize,
    letters: Vec<u32>,
    highest_letter: u32,
    /// A random number for each word, whose sum over a set stands for the set.
    keys: Vec<u128>,
}

impl Words {
    /// No words yet, of a length from 1 to 64.
    pub fn new(length: usize) -> Self {
        Self {
            length,
            letters: Vec::new(),
            highest_letter: 0,
            keys: Vec::new(),
        }
    }

    /// Adds a word that is not there yet.
    ///
    /// # Panics
    /// If it has another length.
    pub fn push(&mut self, word: &[u32]) {
        assert_eq!(word.len(), self.length);
        self.highest_letter = word.iter().copied().fold(self.highest_letter, u32::max);
        self.letters.extend(word);
        self.keys.push(scatter(0, self.keys.len() as u64));
    }

    /// The letters of a word.
    pub fn get(&self, word: u32) -> &[u32] {
        &self.letters[word as usize * self.length..][..self.length]
    }

    /// The number of the word with these letters.
    pub fn find(&self, letters: &[u32]) -> Option<u32> {
        self.letters
            .chunks(self.length)
            .position(|word| word == letters)
            .map(|word| word as u32)
    }

    pub(crate) fn count(&self) -> u32 {
        self.keys.len() as u32
    }

    pub(crate) fn length(&self) -> usize {
        self.length
    }

    /// The work of finding the hint for one pair of them.
    pub(crate) fn steps_to_mark(&self) -> u64 {
        (20 + self.length * self.length) as u64
    }

    pub(crate) fn highest_letter(&self) -> u32 {
        self.highest_letter
    }

    pub(crate) fn key(&self, set: &[u32]) -> u128 {
        set.iter()
            .fold(0, |sum, &word| sum.wrapping_add(self.keys[word as usize]))
    }
}

/// 128 bits that look random, and are the same on every platform. Each `family` has its own.
pub(crate) fn scatter(family: u64, value: u64) -> u128 {
    let mix = |mut bits: u64| {
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    let half = |salt: u64| {
        mix(mix(2 * family + salt).wrapping_add(value.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    };
    u128::from(half(1)) << 64 | u128::from(half(2))
}

/// At most `count` of some words, evenly spread.
pub(crate) fn sample(words: &[u32], count: usize) -> impl Iterator<Item = u32> + Clone {
    let stride = words.len().div_ceil(count.max(1)).max(1);
    words.iter().copied().step_by(stride).take(count)
}
