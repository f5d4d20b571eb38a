//! The two games as one type.

pub(crate) mod event;
pub(crate) mod help;
pub(crate) mod known;
pub(crate) mod sentences;

use std::ops::RangeInclusive;

use wordnook_rules::{Limit, PuzzleRules, Strictness, WordGuessRules};

/// Which game, and under what rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Word Puzzle.
    Puzzle(PuzzleRules),
    /// Word Guess.
    WordGuess(WordGuessRules),
}

impl Rules {
    /// The name of the game.
    pub fn game_name(self) -> &'static str {
        match self {
            Self::Puzzle(_) => "Word Puzzle",
            Self::WordGuess(_) => "Word Guess",
        }
    }

    /// The names of the rules that differ from the game's usual ones.
    pub fn flags(self) -> Vec<&'static str> {
        let flags = match self {
            Self::Puzzle(rules) => vec![
                ("strict", rules.strictness == Strictness::Strict),
                ("hard", rules.strictness == Strictness::Hard),
                ("ultra", rules.strictness == Strictness::Ultra),
                ("no hints", rules.no_hints),
            ],
            Self::WordGuess(rules) => vec![("forgiving", rules.forgiving)],
        };
        let set = flags.into_iter().filter(|&(_, is_set)| is_set);
        set.map(|(name, _)| name).collect()
    }

    /// Whether this is a strict, hard or ultra puzzle.
    pub fn is_strict(self) -> bool {
        matches!(self, Self::Puzzle(rules) if rules.is_strict())
    }

    /// Whether a secret may have a space, a hyphen or an apostrophe.
    pub fn takes_phrases(self) -> bool {
        matches!(self, Self::WordGuess(_))
    }

    /// Whether guesses get hints.
    pub fn shows_hints(self) -> bool {
        matches!(self, Self::Puzzle(rules) if !rules.no_hints)
    }

    /// The most guesses that a game may take, if they are limited.
    pub(crate) fn limit(self) -> Option<usize> {
        match self {
            Self::Puzzle(rules) => rules.limit_in_force().map(Limit::get),
            Self::WordGuess(rules) => Some(rules.limit_in_force().get()),
        }
    }

    /// The lengths that are dealt unless the player chooses one.
    pub(crate) fn usual_lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Puzzle(rules) if rules.is_strict() => 5..=5,
            Self::Puzzle(_) => 4..=8,
            Self::WordGuess(_) => 5..=12,
        }
    }
}
