//! The games. Each has one file with its rules, its moves, its board and its sentences,
//! and the rest of the engine sees it through [`GameRules`] and [`Play`].

mod event;
mod known;
mod puzzle;
mod tile;
mod traits;
mod word_guess;

use std::ops::{Deref, DerefMut};

use serde::Serialize;
use wordnook_rules::{PuzzleRules, Secret, WordGuessRules};

pub use event::Event;
pub use puzzle::{PuzzleBoard, PuzzleEvent, Row};
pub use tile::Tile;
pub(crate) use tile::tiles;
pub use traits::{Flag, GameRules, Medium};
pub(crate) use traits::{Move, Play};
pub use word_guess::{WordGuessBoard, WordGuessEvent};

/// Which game, and under what rules. It has the methods of [`GameRules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Word Puzzle.
    Puzzle(PuzzleRules),
    /// Word Guess.
    WordGuess(WordGuessRules),
}

/// The board of any game, as a screen or a page draws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum BoardView {
    /// Word Puzzle.
    Puzzle(PuzzleBoard),
    /// Word Guess.
    WordGuess(WordGuessBoard),
}

/// A game with its secret and its moves. It has the methods of [`Play`].
#[derive(Clone, Debug)]
pub(crate) enum Game {
    Puzzle(puzzle::Game),
    WordGuess(word_guess::Game),
}

impl Rules {
    /// Each game under its usual rules, in the order of the menu.
    pub(crate) fn usual() -> [Self; 2] {
        [
            Self::Puzzle(Default::default()),
            Self::WordGuess(Default::default()),
        ]
    }

    pub(crate) fn is_same_game(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl Deref for Rules {
    type Target = dyn GameRules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Puzzle(rules) => rules,
            Self::WordGuess(rules) => rules,
        }
    }
}

impl Game {
    /// There must be a secret for each board.
    pub(crate) fn new(rules: Rules, secrets: &[Secret]) -> Self {
        let secret = secrets[0].clone();
        match rules {
            Rules::Puzzle(rules) => Self::Puzzle(puzzle::Game::new(rules, secret)),
            Rules::WordGuess(rules) => Self::WordGuess(word_guess::Game::new(rules, secret)),
        }
    }
}

impl Deref for Game {
    type Target = dyn Play;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Puzzle(game) => game,
            Self::WordGuess(game) => game,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Puzzle(game) => game,
            Self::WordGuess(game) => game,
        }
    }
}
