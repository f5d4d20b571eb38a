//! Several boards at once. The coach looks one guess ahead, and takes the one that gains most on all together.

use wordnook_rules::HintRule;

use crate::budget::{Budget, Work};
use crate::cost::disorder;
use crate::position::Position;
use crate::puzzle::Groups;
use crate::words::{Words, sample};

/// Solving a board gains as much as so many bits of hints, since it saves a whole guess.
const BITS_OF_A_WIN: u64 = 6;

/// Beyond so many words of a board, and so many steps of work, a sample stands for the rest.
const MAX_WORDS: usize = 1000;
const STEPS: u64 = 135_000_000;

/// The open boards of a strict puzzle, on each of which some word fits.
pub struct Boards<'a> {
    words: &'a Words,
    /// A sample of the words that fit, and the number of boards that have it.
    sets: Vec<(Vec<u32>, u64)>,
}

impl<'a> Boards<'a> {
    /// There are none unless a word fits some board. All must be positions among the same words.
    pub fn new<'b>(boards: impl IntoIterator<Item = &'b Position<'a>>) -> Option<Self>
    where
        'a: 'b,
    {
        let mut boards = boards.into_iter().peekable();
        let words = boards.peek()?.words;
        let mut sets: Vec<(Vec<u32>, u64)> = Vec::new();
        for fitting in boards
            .map(Position::remaining)
            .filter(|fitting| !fitting.is_empty())
        {
            let sample = Vec::from_iter(sample(fitting, MAX_WORDS));
            match sets.iter_mut().find(|(set, _)| *set == sample) {
                Some((_, boards)) => *boards += 1,
                None => sets.push((sample, 1)),
            }
        }
        (!sets.is_empty()).then_some(Self { words, sets })
    }

    /// The word of a board that has only one, since it must be played anyway. Or else the guess of the most gain.
    pub fn best(&self, budget: &Budget) -> Vec<u32> {
        budget.spend(STEPS, |work| self.best_within(&work))
    }

    fn best_within(&self, work: &Work) -> Vec<u32> {
        let fitting: usize = self.sets.iter().map(|(set, _)| set.len()).sum();
        let steps_of_guess = (fitting + self.sets.len()) as u64 * self.words.steps_to_mark();
        let mut guesses = Vec::from_iter(self.sure_words());
        if guesses.is_empty() {
            let count = self.words.count();
            let affordable = (work.limit() / steps_of_guess).max(1) as usize;
            guesses.extend((0..count).step_by((count as usize).div_ceil(affordable)));
            if guesses.len() < count as usize {
                let smallest = self
                    .sets
                    .iter()
                    .map(|(set, _)| set)
                    .min_by_key(|set| set.len());
                guesses.extend(smallest.into_iter().flatten().take(affordable / 10 + 1));
            }
        }
        work.add_many(guesses.len() as u64 * steps_of_guess);
        let letters = guesses.into_iter().rev().map(|guess| self.words.get(guess));
        letters
            .max_by_key(|guess| self.gain(guess))
            .unwrap_or_default()
            .to_vec()
    }

    /// Whether a guess is sure to solve a board.
    pub fn is_sure(&self, guess: &[u32]) -> bool {
        self.sure_words().any(|word| self.words.get(word) == guess)
    }

    /// What a guess is expected to tell on all the boards, in a unit that is the same for every guess.
    pub fn gain(&self, guess: &[u32]) -> u64 {
        let of_board = |(set, boards): &(Vec<u32>, u64)| {
            let groups = Groups::new(self.words, guess, set, HintRule::Counted);
            let parts = groups.iter();
            let told =
                disorder(set.len()).saturating_sub(parts.map(|part| disorder(part.len())).sum());
            let could_win = set.iter().any(|&word| self.words.get(word) == guess);
            boards * 1000 * (told + u64::from(could_win) * BITS_OF_A_WIN * 256) / set.len() as u64
        };
        self.sets.iter().map(of_board).sum()
    }

    fn sure_words(&self) -> impl Iterator<Item = u32> {
        self.sets
            .iter()
            .filter(|(set, _)| set.len() == 1)
            .map(|(set, _)| set[0])
    }
}
