//! The games. Each has one file or folder with its rules, its moves, its board and its sentences,
//! and the rest of the engine sees it through [`GameRules`] and [`Play`].

mod boards;
mod event;
mod evil;
mod known;
mod puzzle;
mod tile;
mod traits;
mod word_guess;

use std::ops::{Deref, DerefMut};

use serde::Serialize;
use wordnook_rules::{PuzzleRules, Secret, Strictness, WordGuessRules};

pub use boards::{BoardsError, BoardsEvent, BoardsRules, BoardsView, OneBoard};
pub use event::Event;
pub use evil::{EvilEvent, EvilRules, WordsLeft};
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
    /// Many Boards.
    Boards(BoardsRules),
    /// Evil Puzzle or Evil Guess.
    Evil(EvilRules),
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
    /// Many Boards.
    Boards(BoardsView),
}

/// A game with its secret and its moves. It has the methods of [`Play`].
#[derive(Clone, Debug)]
pub(crate) enum Game {
    Puzzle(puzzle::Game),
    WordGuess(word_guess::Game),
    Boards(boards::Game),
    Evil(evil::Game),
}

impl Rules {
    /// Each game under its usual rules, in the order of the menu.
    pub(crate) fn usual() -> [Self; 5] {
        let strict = PuzzleRules {
            strictness: Strictness::Strict,
            ..Default::default()
        };
        [
            Self::Puzzle(Default::default()),
            Self::WordGuess(Default::default()),
            Self::Boards(BoardsRules::FOUR),
            Self::Evil(EvilRules::Puzzle(strict)),
            Self::Evil(EvilRules::WordGuess(None)),
        ]
    }

    pub(crate) fn is_same_game(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
            && self.takes_only_words() == other.takes_only_words()
    }
}

impl Deref for Rules {
    type Target = dyn GameRules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Puzzle(rules) => rules,
            Self::WordGuess(rules) => rules,
            Self::Boards(rules) => rules,
            Self::Evil(rules) => rules,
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
            Rules::Boards(rules) => Self::Boards(boards::Game::new(rules, secrets)),
            Rules::Evil(rules) => Self::Evil(evil::Game::new(rules, secret)),
        }
    }
}

impl Deref for Game {
    type Target = dyn Play;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Puzzle(game) => game,
            Self::WordGuess(game) => game,
            Self::Boards(game) => game,
            Self::Evil(game) => game,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Puzzle(game) => game,
            Self::WordGuess(game) => game,
            Self::Boards(game) => game,
            Self::Evil(game) => game,
        }
    }
}
