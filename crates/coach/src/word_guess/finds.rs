//! What each letter reveals of each word, worked out once for a search.

use crate::budget::Work;
use crate::words::Words;

/// Stands at a place whose letter came earlier in the word.
const NO_FIND: u32 = u32::MAX;

/// What a letter can reveal of the words of a game, each known by a number.
pub(crate) struct Finds<'a> {
    pub(super) words: &'a Words,
    /// A letter with its places, in the order of the letters.
    all: Vec<(u32, u64)>,
    /// For each place of each word.
    numbers: Vec<u32>,
}

/// A bit for each place of a word that has the letter.
pub fn places<L: PartialEq>(word: &[L], letter: L) -> u64 {
    word.iter()
        .rev()
        .fold(0, |mask, own| mask << 1 | u64::from(*own == letter))
}

impl<'a> Finds<'a> {
    /// The set is sorted.
    pub(crate) fn new(words: &'a Words, set: &[u32]) -> Self {
        let length = words.length();
        let mut found = Vec::new();
        for &word in set {
            let letters = words.get(word);
            for (place, &letter) in letters.iter().enumerate() {
                let places = places(letters, letter);
                if places.trailing_zeros() as usize == place {
                    found.push((letter, places, word as usize * length + place));
                }
            }
        }
        found.sort_unstable_by_key(|&(letter, places, _)| (letter, places));
        let mut numbers = vec![NO_FIND; set.last().map_or(0, |&last| (last as usize + 1) * length)];
        let mut all = Vec::new();
        for alike in found.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
            alike
                .iter()
                .for_each(|&(.., index)| numbers[index] = all.len() as u32);
            all.push((alike[0].0, alike[0].1));
        }
        Self {
            words,
            all,
            numbers,
        }
    }

    /// Each find that some of the words have, in order, with their number.
    pub(super) fn count(&self, set: &[u32], work: &Work) -> Vec<(u32, u64, usize)> {
        let length = self.words.length();
        let of_word = |&word: &u32| &self.numbers[word as usize * length..][..length];
        let numbers = set
            .iter()
            .flat_map(of_word)
            .filter(|&&number| number != NO_FIND);
        let find = |number: usize, count: usize| (self.all[number].0, self.all[number].1, count);
        if self.all.len() > 20 * set.len() * length {
            work.add(set.len() * length * 20);
            let mut numbers = Vec::from_iter(numbers.copied());
            numbers.sort_unstable();
            return numbers
                .chunk_by(u32::eq)
                .map(|alike| find(alike[0] as usize, alike.len()))
                .collect();
        }
        work.add(self.all.len() + set.len() * length * 2);
        let mut counts = vec![0_u32; self.all.len()];
        numbers.for_each(|&number| counts[number as usize] += 1);
        let mut found = Vec::with_capacity(self.all.len().min(set.len() * length));
        found.extend(
            counts
                .into_iter()
                .enumerate()
                .filter(|&(_, count)| count > 0)
                .map(|(number, count)| find(number, count as usize)),
        );
        found
    }
}
