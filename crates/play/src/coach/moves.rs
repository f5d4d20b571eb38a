//! Reading a game that was played elsewhere, as in `crane=_r__e`.

use std::collections::BTreeMap;

use wordnook_coach::Answer;
use wordnook_rules::{Guess, Mark, Strictness, Word, read_marks};

use super::lexicon::Outline;
use super::question::{Move, Question};
use crate::deal::run::playable;
use crate::games::Rules;
use crate::setup::pool::Pool;
use crate::setup::{Setup, SetupError};

pub(super) const USUAL_LENGTH: usize = 5;

/// A game as the player describes it.
#[derive(Clone, Debug, Default)]
pub struct PlayedElsewhere {
    /// Each `GUESS=HINT` of a puzzle.
    pub moves: Vec<String>,
    /// The board of Word Guess.
    pub board: Option<String>,
    /// The letters and words that missed there.
    pub tried: Vec<String>,
    /// A guess to rate, in place of the best.
    pub candidate: Option<String>,
}

/// Why the coach cannot take a game up. It displays as the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// This argument cannot be read, for this reason.
    #[error("cannot read '{0}': {1}")]
    Unreadable(String, String),
    /// No secret could give these hints. The second part is the remedy.
    #[error("{0}; {1}")]
    Contradiction(String, &'static str),
    /// The list has no word to look for.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

pub(super) fn unreadable(text: &str, reason: impl ToString) -> SolveError {
    SolveError::Unreadable(text.to_owned(), reason.to_string())
}

impl Question {
    pub(super) fn of_played_elsewhere(
        setup: Setup,
        elsewhere: &PlayedElsewhere,
    ) -> Result<Self, SolveError> {
        match &elsewhere.board {
            Some(board) => Self::of_board(setup, board, &elsewhere.tried),
            None => Self::of_puzzle(setup, elsewhere),
        }
    }

    fn of_puzzle(mut setup: Setup, elsewhere: &PlayedElsewhere) -> Result<Self, SolveError> {
        let mut moves = Vec::new();
        for text in &elsewhere.moves {
            moves.push(read_move(text, &mut setup)?);
        }
        let candidate = elsewhere
            .candidate
            .as_ref()
            .and_then(|word| Word::parse(word, setup.lang).ok());
        let given = setup
            .length
            .or(moves.first().map(|first| first.places.len()))
            .or(candidate.map(|word| word.length()));
        let length = given.map_or_else(|| commonest_length(&setup), Ok)?;
        if let Some((text, _)) = elsewhere
            .moves
            .iter()
            .zip(&moves)
            .find(|(_, played)| played.places.len() != length)
        {
            return Err(unreadable(
                text,
                format!("the secret has {length} letters, so each guess must too"),
            ));
        }
        let question = Self {
            outline: Outline::of_length(length),
            setup,
            moves,
            turns: None,
        };
        question.check_list()?;
        question.check_hints(&elsewhere.moves)?;
        Ok(question)
    }

    /// A length at which the coach knows no word at all is a mistake, not a hard position.
    pub(super) fn check_list(&self) -> Result<(), SetupError> {
        let (setup, length) = (&self.setup, Some(self.outline.length));
        match setup.list() {
            _ if !self.outline.accepted(setup).is_empty() => Ok(()),
            Some(list) => playable(list, Some(setup.rules), length).map(drop),
            None => Pool::new(setup.selection(), length).map(drop),
        }
    }
}

/// Coloured squares come from games that count repeated letters, and so make the puzzle strict.
fn read_move(text: &str, setup: &mut Setup) -> Result<Move, SolveError> {
    let (word, hint) = text
        .split_once('=')
        .map_or((text, None), |(word, hint)| (word, Some(hint)));
    let guess = Guess::parse(word, setup.lang).map_err(|error| unreadable(text, error))?;
    Word::parse(word, setup.lang).map_err(|error| unreadable(text, error))?;
    let Rules::Puzzle(rules) = &mut setup.rules else {
        return Err(unreadable(text, "Word Guess is described by --board"));
    };
    let answer = match (hint, rules.no_hints) {
        (None, true) => Answer::Wrong,
        (Some(_), true) => {
            return Err(unreadable(
                text,
                "with --no-hints, give the wrong guesses alone",
            ));
        }
        (None, false) => {
            return Err(unreadable(
                text,
                "write the guess, = and its hint, as in crane=_r__e",
            ));
        }
        (Some(hint), false) => {
            let (marks, has_squares) =
                read_marks(&guess, hint).map_err(|error| unreadable(text, error))?;
            if has_squares && !rules.is_strict() {
                rules.strictness = Strictness::Strict;
            }
            if marks.iter().all(|&mark| mark == Mark::Right) {
                Answer::Won
            } else {
                Answer::Hint(marks)
            }
        }
    };
    Ok(Move::new(&guess, answer))
}

fn commonest_length(setup: &Setup) -> Result<usize, SetupError> {
    let Some(list) = setup.list() else {
        return Ok(USUAL_LENGTH);
    };
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for entry in list.entries().filter(|entry| !entry.is_phrase) {
        *counts.entry(entry.length).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(_, words)| words)
        .map(|(length, _)| length)
        .ok_or(SetupError::OnlyPhrases)
}
