//! A position of Word Guess, as the search sees it.

use std::cmp::Reverse;

use super::finds::{Finds, places};
use crate::budget::Work;
use crate::cost::Cost;
use crate::search::{Floor, Node, Options};
use crate::words::scatter;

/// The guess that names the words one after another. Any other is a letter.
///
/// No letter need follow a named word: asked first, it costs that word one guess, and saves at least one of another.
const NAMING: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct GuessNode<'a> {
    pub(crate) finds: &'a Finds<'a>,
    pub(crate) set: Vec<u32>,
    /// A bit for each place that is not yet revealed.
    pub(crate) hidden: u64,
    pub(crate) turns: usize,
    pub(crate) is_forgiving: bool,
}

/// A letter that tells some of the words apart.
struct Telling {
    letter: u32,
    floor: Cost,
    /// The lower, the more promising.
    rank: (i32, u64),
}

impl GuessNode<'_> {
    /// Adds the work that its finds took.
    pub(crate) fn counted(self, work: &Work) -> Self {
        let words = self.finds.words;
        work.add_many(self.set.len() as u64 * (words.steps_to_mark() + 30 * words.length() as u64));
        self
    }

    pub(crate) fn spell(&self, guess: u32) -> Vec<u32> {
        match guess {
            NAMING => self.finds.words.get(self.set[0]).to_vec(),
            letter => vec![letter],
        }
    }

    /// [`Node::play`] for any letters. The guess is new, so it costs a turn if it misses.
    pub(crate) fn play_letters(&self, guess: &[u32], work: &Work) -> (Cost, Vec<Self>) {
        let words = self.finds.words;
        work.add(100 + self.set.len() * (15 + words.length()));
        let revealed = |word: &[u32]| match guess {
            &[letter] => places(word, letter) & self.hidden,
            _ if word == guess => self.hidden,
            _ => 0,
        };
        let mut answers = Vec::from_iter(
            self.set
                .iter()
                .map(|&word| (revealed(words.get(word)), word)),
        );
        answers.sort_by_key(|&(revealed, _)| revealed);
        let (mut settled, mut parts) = (Cost::guesses(self.set.len()), Vec::new());
        for part in answers.chunk_by(|one, other| one.0 == other.0) {
            let (revealed, size) = (part[0].0, part.len());
            let (misses, turns) = self.answered(revealed, size);
            settled += misses;
            match self.least(revealed, size, turns) {
                Floor {
                    cost,
                    is_reached: true,
                } => settled += cost,
                _ => parts.push(Self {
                    set: part.iter().map(|&(_, word)| word).collect(),
                    hidden: self.hidden & !revealed,
                    turns: turns.min(size),
                    ..*self
                }),
            }
        }
        parts.sort_by_key(|part| Reverse(part.set.len()));
        (settled, parts)
    }

    /// The misses of so many words in which a guess revealed these places, and the turns that they have left.
    fn answered(&self, revealed: u64, size: usize) -> (Cost, usize) {
        match (self.is_forgiving, revealed) {
            (true, 0) => (Cost::misses(size), self.turns - 1),
            (true, _) => (Cost::default(), self.turns),
            (false, _) => (Cost::default(), self.turns - 1),
        }
    }

    /// A floor under those words. At most one wins with each guess, so all the others need a second.
    fn least(&self, revealed: u64, size: usize, turns: usize) -> Floor {
        let is_plain = size == 1 || turns == 0 || !self.is_forgiving && (size == 2 || turns == 1);
        let cost = match self.hidden & !revealed {
            0 => Cost::default(),
            _ if is_plain => Cost::of_naming(size, turns),
            _ => Cost::guesses(2 * size - 1),
        };
        Floor {
            cost,
            is_reached: is_plain,
        }
    }

    fn telling_letters(&self, work: &Work) -> Vec<Telling> {
        let (size, finds) = (self.set.len(), self.finds.count(&self.set, work));
        work.add(100 + finds.len() * 12);
        let mut letters = Vec::with_capacity(finds.len());
        for finds in finds
            .chunk_by(|one, other| one.0 == other.0)
            .filter(|finds| finds[0].2 < size)
        {
            let missing = size - finds.iter().map(|&(.., count)| count).sum::<usize>();
            let parts = finds.iter().map(|&(_, places, count)| (places, count));
            let (mut floor, mut left) = (Cost::guesses(size), 0);
            for (revealed, size) in parts.chain((missing > 0).then_some((0, missing))) {
                let (misses, turns) = self.answered(revealed, size);
                floor += misses + self.least(revealed, size, turns).cost;
                // Large parts lose the games, so they weigh more than their information would say.
                left += size as u64 * (256 * size as u64).isqrt();
            }
            letters.push(Telling {
                letter: finds[0].0,
                floor,
                rank: (floor.misses, left),
            });
        }
        letters
    }

    fn ranked(&self, work: &Work) -> Vec<Telling> {
        let mut letters = self.telling_letters(work);
        work.add(letters.len() * 15);
        letters.sort_unstable_by_key(|telling| {
            (
                telling.floor.lost,
                telling.rank,
                telling.floor,
                telling.letter,
            )
        });
        letters
    }

    /// The letters that tell some of the words apart, the most promising first.
    pub(crate) fn ranked_letters(&self, work: &Work) -> impl Iterator<Item = u32> + use<> {
        self.ranked(work).into_iter().map(|telling| telling.letter)
    }
}

impl Node for GuessNode<'_> {
    const FLOORS: u8 = 1;

    fn size(&self) -> usize {
        self.set.len()
    }

    fn key(&self) -> u128 {
        self.finds.words.key(&self.set) ^ scatter(10, self.turns as u64) ^ scatter(11, self.hidden)
    }

    fn estimate(&self, parts: f64) -> Cost {
        let cost = Cost::of_cutting(self.set.len(), self.turns, parts);
        let found = self.set.len() - cost.lost as usize;
        cost + Cost::misses(if self.is_forgiving {
            cost.total as usize - found
        } else {
            0
        })
    }

    /// The first floor is that of the best letter, if each part that it leaves costs the least.
    fn floor(&self, level: u8, _wanted: Cost, work: &Work) -> Floor {
        if level == 0 {
            return self.least(0, self.set.len(), self.turns);
        }
        let naming = self.estimate(1.0);
        let floors = self
            .telling_letters(work)
            .into_iter()
            .map(|telling| telling.floor);
        let cost = floors.fold(naming, Cost::min);
        Floor {
            cost,
            is_reached: cost == naming || self.turns == 2 && !self.is_forgiving,
        }
    }

    fn options(&self, below: Cost, width: usize, work: &Work) -> Options<Self> {
        let (mut guesses, mut rest) = (Vec::new(), Cost::ENDLESS);
        for Telling { letter, floor, .. } in self.ranked(work) {
            match floor < below && guesses.len() < width {
                true => guesses.push((floor, letter)),
                false => rest = rest.min(floor),
            }
        }
        // Where it is as good as a letter, a player would rather name a word.
        let naming = self.estimate(1.0);
        let place = guesses.iter().position(|&(floor, _)| naming <= floor);
        guesses.insert(place.unwrap_or(guesses.len()), (naming, NAMING));
        Options {
            node: self.clone(),
            guesses,
            rest,
        }
    }

    fn play(&self, guess: u32, work: &Work) -> (Cost, Vec<Self>) {
        match guess {
            NAMING => (self.estimate(1.0), Vec::new()),
            letter => self.play_letters(&[letter], work),
        }
    }
}
