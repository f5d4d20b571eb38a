//! Scoring a guess against the secret, and the notation `M O _ o _ i`.

use std::fmt;

use crate::guess::Guess;
use crate::letter::Letter;
use crate::word::Word;

/// How a hint treats a letter that the guess repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintRule {
    /// Every copy is marked when the secret has the letter at all.
    EveryCopy,
    /// Copies are counted: right places first, then left to right.
    Counted,
}

/// What a hint says of one place.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Not in the secret, or a copy too many.
    Absent,
    /// Elsewhere in the secret.
    Elsewhere,
    /// In the right place.
    Right,
}

/// One place of a hint. It displays in the game's notation: `M`, `o`, `_` or `[ר]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) letter: Option<Letter>,
    pub(crate) mark: Mark,
}

/// A guess with a mark for each place. It displays with a space after every tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint(Vec<Tile>);

impl Hint {
    /// The hint before any guess, which gives away only the length.
    pub(crate) fn blank(length: usize) -> Self {
        let tile = Tile {
            letter: None,
            mark: Mark::Absent,
        };
        Self(vec![tile; length])
    }

    /// Scores a guess. One of the wrong length gets no hint.
    pub fn score(secret: &Word, guess: &Guess, rule: HintRule) -> Option<Self> {
        if guess.places().len() != secret.length() {
            return None;
        }
        let pairs = || secret.letters().iter().zip(guess.places());
        let mut unmatched: Vec<&Letter> = pairs()
            .filter(|&(wanted, guessed)| Some(wanted) != guessed.as_ref())
            .map(|(wanted, _)| wanted)
            .collect();
        let mut is_elsewhere = |letter: &Letter| match rule {
            HintRule::EveryCopy => secret.letters().contains(letter),
            HintRule::Counted => {
                let copy = unmatched.iter().position(|&spare| spare == letter);
                copy.map(|index| unmatched.swap_remove(index)).is_some()
            }
        };
        let tiles = pairs().map(|(wanted, guessed)| Tile {
            letter: guessed.clone(),
            mark: match guessed {
                Some(letter) if letter == wanted => Mark::Right,
                Some(letter) if is_elsewhere(letter) => Mark::Elsewhere,
                _ => Mark::Absent,
            },
        });
        Some(Self(tiles.collect()))
    }

    /// The hint as it displays, with `dress` free to colour the text of each place.
    pub fn write_with(&self, dress: impl Fn(String, Mark) -> String) -> String {
        let dressed = self.0.iter().map(|tile| dress(tile.to_string(), tile.mark));
        dressed.map(|text| text + " ").collect()
    }

    /// The mark of each place.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.0.iter().map(|tile| tile.mark)
    }

    /// Each letter that is marked in one place and not in another, with the secret's copies.
    pub fn spare_copies(&self) -> Vec<(Letter, usize)> {
        let absent = self.0.iter().filter(|tile| tile.mark == Mark::Absent);
        let absent = Letter::set(absent.filter_map(|tile| tile.letter.clone()));
        let counted = absent.into_iter().map(|l| (l.clone(), self.marked(&l)));
        counted.filter(|&(_, copies)| copies > 0).collect()
    }

    /// How many copies of a letter are marked as being in the secret.
    pub(crate) fn marked(&self, letter: &Letter) -> usize {
        let found = self.0.iter().filter(|tile| tile.mark != Mark::Absent);
        found
            .filter(|tile| tile.letter.as_ref() == Some(letter))
            .count()
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.0
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.letter, self.mark) {
            (Some(letter), Mark::Right) => match letter.capital() {
                Some(capital) => f.write_str(&capital),
                None => write!(f, "[{}]", letter.small()),
            },
            (Some(letter), Mark::Elsewhere) => f.write_str(letter.small()),
            _ => f.write_str("_"),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write_with(|text, _| text))
    }
}
