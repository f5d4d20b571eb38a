//! Several boards at once. The coach looks one guess ahead, and takes the one that gains most on all together.

use wordnook_rules::HintRule;

use crate::cost::disorder;
use crate::position::Position;
use crate::puzzle::hints_of;
use crate::words::Words;

/// Solving a board gains as much as so many bits of hints, since it saves a whole guess.
const BITS_OF_A_WIN: u64 = 6;

/// Beyond so many words of a board, and so many hints in all, a sample stands for the rest.
const MAX_WORDS: usize = 1000;
const MAX_HINTS: usize = 3_000_000;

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
            let sample = Vec::from_iter(
                fitting
                    .iter()
                    .copied()
                    .step_by(fitting.len().div_ceil(MAX_WORDS)),
            );
            match sets.iter_mut().find(|(set, _)| *set == sample) {
                Some((_, boards)) => *boards += 1,
                None => sets.push((sample, 1)),
            }
        }
        (!sets.is_empty()).then_some(Self { words, sets })
    }

    /// The word of a board that has only one, since it must be played anyway. Or else the guess of the most gain.
    pub fn best(&self) -> Vec<u32> {
        let mut guesses = Vec::from_iter(self.sure_words());
        if guesses.is_empty() {
            let (count, fitting) = (
                self.words.count(),
                self.sets.iter().flat_map(|(set, _)| set),
            );
            let affordable = (MAX_HINTS / fitting.clone().count()).max(1);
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
            let mut hints = hints_of(self.words, guess, set, HintRule::Counted);
            hints.sort_unstable_by_key(|&(hint, _)| hint);
            let parts = hints.chunk_by(|one, other| one.0 == other.0);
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
