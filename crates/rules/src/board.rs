//! The secret of Word Guess as far as it is revealed.

use std::fmt;

use crate::letter::Letter;
use crate::secret::Secret;

/// One place of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A letter that is still to be found.
    Hidden,
    /// A letter, in the secret's own spelling.
    Found(Letter),
    /// A space, hyphen or apostrophe of a phrase, or a middle dot.
    Gap(char),
}

/// It displays as `B * * * B * L L`, with `/` for a space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Vec<Place>);

impl Board {
    pub(crate) fn new(secret: &Secret, found: impl Iterator<Item = Option<Letter>>) -> Self {
        let mut places = Vec::from_iter(found.map(|l| l.map_or(Place::Hidden, Place::Found)));
        for &(letters_before, gap) in secret.signs().iter().rev() {
            places.insert(letters_before, Place::Gap(gap));
        }
        Self(places)
    }

    /// The board with every letter found.
    pub fn revealed(secret: &Secret) -> Self {
        Self::new(secret, secret.word().letters().iter().cloned().map(Some))
    }

    /// The places, in order.
    pub fn places(&self) -> &[Place] {
        &self.0
    }

    /// The board as it displays, with `dress` free to colour each place, found or not.
    pub fn write_with(&self, dress: impl Fn(String, bool) -> String) -> String {
        let cell = |place: &Place| match place {
            Place::Found(letter) => dress(letter.large(), true),
            Place::Hidden => dress("*".to_owned(), false),
            Place::Gap(' ') => dress("/".to_owned(), false),
            Place::Gap(gap) => dress(gap.to_string(), false),
        };
        self.0.iter().map(cell).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write_with(|text, _| text))
    }
}
