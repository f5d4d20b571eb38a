//! How a guess sorts the words that are left, by the answer that each would give.

use std::cmp::Reverse;

use wordnook_coach::{Answer, Position};

/// The highest skill or luck.
pub(super) const TOP_SCORE: u8 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// The number of words in each group, the largest first. That of a win comes last.
    pub(crate) sizes: Vec<usize>,
    /// The group of the secret, if that is known and has a word.
    pub(crate) reached: Option<usize>,
    pub(super) could_win: bool,
    /// For a guess of one letter, the words that have it.
    pub(super) having_letter: Option<usize>,
}

impl Split {
    pub(super) fn new(position: &Position, guess: &[u32], answer: Option<&Answer>) -> Self {
        let parts = position.parts(guess);
        let is_letter = parts
            .keys()
            .any(|answer| matches!(answer, Answer::Places(_)));
        let missing = parts.get(&Answer::Places(0)).map_or(0, Vec::len);
        let mut groups = Vec::from_iter(parts.iter().map(|(answer, words)| (answer, words.len())));
        groups.sort_by_key(|&(answer, size)| (*answer == Answer::Won, Reverse(size)));
        Self {
            sizes: groups.iter().map(|&(_, size)| size).collect(),
            reached: groups.iter().position(|&(own, _)| Some(own) == answer),
            could_win: parts.contains_key(&Answer::Won),
            having_letter: is_letter.then(|| position.remaining().len() - missing),
        }
    }

    pub(super) fn words(&self) -> usize {
        self.sizes.iter().sum()
    }

    /// There is nothing to see in one word, or where a word rules out only itself.
    pub(crate) fn is_worth_a_picture(&self) -> bool {
        self.sizes.len() > 1 + usize::from(self.could_win && self.having_letter.is_none())
    }

    /// The most words that any answer leaves.
    pub(super) fn worst(&self) -> usize {
        self.left_by(0)
    }

    /// Whether it is sure to leave all the words.
    pub(super) fn tells_nothing(&self) -> bool {
        self.sizes.len() == 1 && !self.could_win
    }

    /// The share of the words whose answer would have left more, and half of those that would have left as many.
    pub(super) fn luck(&self) -> Option<u8> {
        let left = self.left_by(self.reached.filter(|_| self.sizes.len() > 1)?);
        let halves = |(group, size): (usize, &usize)| {
            size * (usize::from(self.left_by(group) > left)
                + usize::from(self.left_by(group) >= left))
        };
        let halves: usize = self.sizes.iter().enumerate().map(halves).sum();
        Some((f64::from(TOP_SCORE) * halves as f64 / (2 * self.words()) as f64).round() as u8)
    }

    fn left_by(&self, group: usize) -> usize {
        match self.could_win && group + 1 == self.sizes.len() {
            true => 0,
            false => self.sizes.get(group).copied().unwrap_or(0),
        }
    }
}
