//! A position of Word Guess, as the search sees it.

use crate::cost::{Cost, disorder};
use crate::search::{Floor, Node, Options, Work};
use crate::words::{Words, scatter};

/// A guess with this bit names a word. Any other is a letter.
const NAMES_WORD: u32 = 1 << 31;

/// A bounded search names a word only among so few.
const MAX_NAMED: usize = 5;

#[derive(Clone)]
pub(crate) struct GuessNode<'a> {
    pub(crate) words: &'a Words,
    pub(crate) set: Vec<u32>,
    /// A bit for each place that is not yet revealed.
    pub(crate) hidden: u64,
    pub(crate) turns: usize,
    pub(crate) is_forgiving: bool,
}

/// A bit for each place of a word that has the letter.
pub fn places<L: PartialEq>(word: &[L], letter: L) -> u64 {
    word.iter()
        .rev()
        .fold(0, |mask, own| mask << 1 | u64::from(*own == letter))
}

impl GuessNode<'_> {
    pub(crate) fn spell(&self, guess: u32) -> Vec<u32> {
        match guess & NAMES_WORD {
            0 => vec![guess],
            _ => self.words.get(guess - NAMES_WORD).to_vec(),
        }
    }

    /// [`Node::play`] for any letters. The guess is new, so it costs a turn if it misses.
    pub(crate) fn play_letters(&self, guess: &[u32]) -> (Cost, Vec<Self>) {
        let revealed = |word: &[u32]| match guess {
            &[letter] => places(word, letter) & self.hidden,
            _ if word == guess => self.hidden,
            _ => 0,
        };
        let mut answers = Vec::from_iter(
            self.set
                .iter()
                .map(|&word| (revealed(self.words.get(word)), word)),
        );
        answers.sort_unstable();
        let (mut settled, mut parts) = (Cost::guesses(self.set.len()), Vec::new());
        for part in answers.chunk_by(|one, other| one.0 == other.0) {
            let (revealed, size) = (part[0].0, part.len());
            let is_miss = revealed == 0;
            settled.misses += if is_miss && self.is_forgiving {
                size as i32
            } else {
                0
            };
            match (
                self.hidden & !revealed,
                self.turns - usize::from(is_miss || !self.is_forgiving),
            ) {
                (0, _) => {}
                (_, 0) => settled += Cost::losses(size),
                _ if size == 1 => settled += Cost::guesses(1),
                (hidden, turns) => {
                    let set = part.iter().map(|&(_, word)| word).collect();
                    parts.push(Self {
                        set,
                        hidden,
                        turns: turns.min(size),
                        ..*self
                    });
                }
            }
        }
        (settled, parts)
    }

    /// At most one word wins with each guess, so all the others need a second.
    fn least(&self) -> Cost {
        let size = self.set.len();
        match (self.turns, self.is_forgiving) {
            (1, false) => Cost::guesses(size) + Cost::losses(size - 1),
            _ => Cost::guesses(2 * size - 1),
        }
    }

    /// The letters that tell some of the words apart, the most promising first.
    pub(crate) fn ranked_letters(&self) -> Vec<u32> {
        let mut found: Vec<(u32, u64)> = Vec::new();
        for word in self.set.iter().map(|&word| self.words.get(word)) {
            let open = word
                .iter()
                .enumerate()
                .filter(|(place, _)| self.hidden >> place & 1 == 1);
            let masks = open.map(|(place, &letter)| (place, letter, places(word, letter)));
            found.extend(
                masks
                    .filter(|(place, _, mask)| mask.trailing_zeros() as usize == *place)
                    .map(|(_, letter, mask)| (letter, mask)),
            );
        }
        found.sort_unstable();
        let rank = |holders: &[(u32, u64)]| {
            let misses = self.set.len() - holders.len();
            let parts = holders.chunk_by(|one, other| one == other).map(<[_]>::len);
            let left = parts.map(disorder).sum::<u64>() + disorder(misses);
            let is_telling = misses > 0 || holders.first() != holders.last();
            is_telling.then_some((
                if self.is_forgiving { misses } else { 0 },
                left,
                holders[0].0,
            ))
        };
        let mut ranked = Vec::from_iter(
            found
                .chunk_by(|one, other| one.0 == other.0)
                .filter_map(rank),
        );
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., letter)| letter).collect()
    }
}

impl Node for GuessNode<'_> {
    const FLOORS: u8 = 0;

    fn key(&self) -> u128 {
        self.words.key(&self.set) ^ scatter(10, self.turns as u64) ^ scatter(11, self.hidden)
    }

    fn ceiling(&self) -> Cost {
        let naming = Cost::of_naming(self.set.len(), self.turns);
        let found = self.set.len() as i32 - naming.lost;
        Cost {
            misses: if self.is_forgiving {
                naming.total - found
            } else {
                0
            },
            ..naming
        }
    }

    fn floor(&self, _level: u8, _work: &Work) -> Floor {
        let is_reached = !self.is_forgiving && (self.turns == 1 || self.set.len() == 2);
        Floor {
            cost: self.least(),
            is_reached,
        }
    }

    fn options(&self, _below: Cost, width: usize, work: &Work) -> Options<Self> {
        work.add(300 + self.set.len() * self.words.length() * 25);
        let mut letters = self.ranked_letters();
        let is_last_turn = self.turns == 1 && !self.is_forgiving;
        let named = match self.set.len() {
            size if size <= MAX_NAMED || width == usize::MAX => size,
            _ => usize::from(is_last_turn),
        };
        let is_whole = letters.len() <= width && named == self.set.len();
        letters.truncate(width);
        let names = Vec::from_iter(self.set[..named].iter().map(|&word| word + NAMES_WORD));
        let guesses = match self.set.len() <= 2 || is_last_turn {
            true => [names, letters],
            false => [letters, names],
        };
        let guesses = guesses
            .into_iter()
            .flatten()
            .map(|guess| (self.least(), guess))
            .collect();
        Options {
            node: self.clone(),
            guesses,
            rest: if is_whole {
                Cost::ENDLESS
            } else {
                self.least()
            },
        }
    }

    fn play(&self, guess: u32, work: &Work) -> (Cost, Vec<Self>) {
        work.add(150 + self.set.len() * (20 + self.words.length()));
        self.play_letters(&self.spell(guess))
    }
}
