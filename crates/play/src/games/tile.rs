//! A place on a board, or a key.

use serde::Serialize;
use wordnook_rules::{Guess, Lang, Mark};
use wordnook_text::is_printable;

/// A place on the board, or a key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tile {
    /// One character, or none.
    pub text: String,
    /// What is known of it.
    pub mark: Option<Mark>,
    /// Whether this is a space, hyphen or apostrophe of a phrase, and so no tile at all.
    pub is_gap: bool,
}

impl Tile {
    /// A letter, with what is known of it.
    pub fn new(text: impl Into<String>, mark: Option<Mark>) -> Self {
        Self {
            text: text.into(),
            mark,
            is_gap: false,
        }
    }

    /// What some tiles spell.
    pub fn word(tiles: &[Self]) -> String {
        tiles.iter().map(|tile| tile.text.as_str()).collect()
    }

    /// Its letter in lower case, which depends on the language: Turkish I is ı.
    pub fn small(&self, lang: Lang) -> String {
        Guess::parse(&self.text, lang).map_or_else(|_| self.text.clone(), |letter| letter.small())
    }
}

pub(crate) fn tiles(guess: &Guess, marks: impl IntoIterator<Item = Mark>) -> Vec<Tile> {
    let mut marks = marks.into_iter();
    // An escape spelt out would not fit on a tile.
    let tile = |text: String| match text.chars().all(is_printable) {
        true => Tile::new(text, marks.next()),
        false => Tile::new(char::REPLACEMENT_CHARACTER, marks.next()),
    };
    guess.characters().into_iter().map(tile).collect()
}
