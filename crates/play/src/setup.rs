//! The choices that start a session.

use std::ops::RangeInclusive;

use wordnook_rules::{Limit, PuzzleRules, Strictness, Word, WordGuessRules};

use crate::pool::Part;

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
    pub(crate) fn flags(self) -> Vec<&'static str> {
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

/// Everything that decides a session, so that the same set-up plays the same.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The game and its rules.
    pub rules: Rules,
    /// The secret of the first round, in place of a built-in one.
    pub secret: Option<Word>,
    /// The clue for `secret`.
    pub clue: Option<String>,
    /// The only length to deal.
    pub length: Option<usize>,
    /// The part of the built-in secrets to deal from.
    pub part: Part,
    /// Decides the order of the deal.
    pub seed: u64,
}

impl Setup {
    /// The usual game under these rules, on all the built-in secrets.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            secret: None,
            clue: None,
            length: None,
            part: Part::default(),
            seed,
        }
    }
}

/// Why a set-up cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// No secret has the length that is wanted.
    #[error("no {kind} has length {wanted}; choose a --length {choices}")]
    NoSuchLength {
        /// The secrets in question, such as `built-in secret`.
        kind: String,
        /// The length that was asked for.
        wanted: usize,
        /// The lengths that there are.
        choices: String,
    },
    /// The chosen secret is not of the chosen length.
    #[error("--secret has length {secret}, not {wanted}; use --length {secret} or leave it out")]
    LengthMismatch {
        /// The length of the secret.
        secret: usize,
        /// The length that was asked for.
        wanted: usize,
    },
}
