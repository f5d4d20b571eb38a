//! Reading a game that was played elsewhere, as in `crane=_r__e`.

mod board;
mod contradiction;
mod played;

use wordnook_coach::Answer;
use wordnook_rules::{Guess, Mark, Strictness, Word, read_marks};

use super::error::{Mistake, SolveError};
use super::lexicon::Outline;
use super::question::Question;
use crate::games::{Move, Rules};
use crate::setup::{Setup, SetupError, commonest_length};
use board::question_of_board;
use contradiction::check_hints;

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

impl PlayedElsewhere {
    /// The game as the coach sees it.
    pub fn question(&self, setup: Setup) -> Result<Question, SolveError> {
        match &self.board {
            Some(board) => question_of_board(setup, board, &self.tried),
            None => question_of_puzzle(setup, self),
        }
    }
}

fn question_of_puzzle(
    mut setup: Setup,
    elsewhere: &PlayedElsewhere,
) -> Result<Question, SolveError> {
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
    let length = given.map_or_else(|| usual_length(&setup), Ok)?;
    if let Some((text, _)) = elsewhere
        .moves
        .iter()
        .zip(&moves)
        .find(|(_, played)| played.places.len() != length)
    {
        return Err(Mistake::MoveLength(length).in_argument(text));
    }
    let won = moves.last().filter(|last| last.answer == Answer::Won);
    let revealed = Vec::from_iter(won.map(|won| won.places.clone()));
    let mut question = Question::new(setup, Outline::of_length(length), moves);
    question.revealed = revealed;
    question.check_list()?;
    check_hints(&question, &elsewhere.moves)?;
    Ok(question)
}

/// Colours come from games that count repeated letters, and so make the puzzle strict.
fn read_move(text: &str, setup: &mut Setup) -> Result<Move, SolveError> {
    let (word, hint) = text
        .split_once('=')
        .map_or((text, None), |(word, hint)| (word, Some(hint)));
    let guess =
        Guess::parse(word, setup.lang).map_err(|_| Mistake::BlankGuess.in_argument(text))?;
    Word::parse(word, setup.lang).map_err(|error| Mistake::NoWord(error).in_argument(text))?;
    let Rules::Puzzle(rules) = &mut setup.rules else {
        return Err(Mistake::NeedsBoard.in_argument(text));
    };
    let answer = match (hint, rules.no_hints) {
        (None, true) => Answer::Wrong,
        (Some(_), true) => {
            return Err(Mistake::UnwantedHint.in_argument(text));
        }
        (None, false) => {
            return Err(Mistake::MissingHint.in_argument(text));
        }
        (Some(hint), false) => {
            let (marks, has_colours) = read_marks(&guess, hint)
                .map_err(|error| Mistake::Notation(error).in_argument(text))?;
            if has_colours && !rules.is_strict() {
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

fn usual_length(setup: &Setup) -> Result<usize, SetupError> {
    match setup.list() {
        Some(list) => commonest_length(list).ok_or(SetupError::OnlyPhrases),
        None => Ok(USUAL_LENGTH),
    }
}
