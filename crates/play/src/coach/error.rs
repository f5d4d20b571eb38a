//! Why the coach cannot take up a game that was played elsewhere.

use wordnook_rules::{BlankGuess, HintRule, MAX_WORD_LEN, NotationError, WordError};
use wordnook_text::{Catalogue, Say};

use crate::games::Event;
use crate::setup::SetupError;

/// Why `solve` or `review --secret` has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolveError {
    /// This argument cannot be read.
    Unreadable(String, Mistake),
    /// No secret could give these hints, though one might under that other rule.
    Contradiction(Vec<String>, Option<HintRule>),
    /// The rules do not allow this guess.
    Refused(String, Box<Event>),
    /// The list has no word to look for.
    Setup(SetupError),
}

/// What is wrong with an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    BlankGuess,
    NoWord(WordError),
    Notation(NotationError),
    NeedsBoard,
    UnwantedHint,
    MissingHint,
    MoveLength(usize),
    BlankBoard,
    BoardSign(String),
    NothingHidden,
    BoardTooLong,
    BoardLength { length: usize, wanted: usize },
    BadTried,
    NotLetters,
    GuessLength(usize),
    TriedAlready,
    NotAllowed,
    AfterTheWin,
    AfterTheEnd,
    NotAlone,
}

impl Mistake {
    pub(super) fn in_argument(self, argument: &str) -> SolveError {
        SolveError::Unreadable(argument.to_owned(), self)
    }
}

impl From<SetupError> for SolveError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl Say for SolveError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Unreadable(argument, mistake) => {
                text.solve_unreadable(argument, mistake.say(text))
            }
            Self::Contradiction(hints, possible_by) => {
                let cause = text.solve_contradiction(hints.len(), text.and(hints.clone()));
                let remedy = match possible_by {
                    Some(HintRule::Counted) => text.solve_add_strict(),
                    Some(HintRule::EveryCopy) => text.solve_leave_out_strict(),
                    None => text.solve_typing_error(),
                };
                text.error_with_remedy(cause, remedy)
            }
            Self::Refused(guess, refusal) => text.solve_refused(guess, refusal.say(text)),
            Self::Setup(error) => error.say(text),
        }
    }
}

impl Say for Mistake {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::BlankGuess => BlankGuess.say(text),
            Self::NoWord(error) => error.say(text),
            Self::Notation(error) => error.say(text),
            Self::NeedsBoard => text.solve_needs_board(),
            Self::UnwantedHint => text.solve_unwanted_hint(),
            Self::MissingHint => text.solve_missing_hint(),
            Self::MoveLength(length) => text.solve_move_length(length),
            Self::BlankBoard => text.solve_blank_board(),
            Self::BoardSign(sign) => text.solve_board_sign(sign),
            Self::NothingHidden => text.solve_nothing_hidden(),
            Self::BoardTooLong => text.solve_board_too_long(MAX_WORD_LEN),
            Self::BoardLength { length, wanted } => text.solve_board_length(length, wanted),
            Self::BadTried => text.solve_bad_tried(),
            Self::NotLetters => text.solve_not_letters(),
            Self::GuessLength(length) => text.solve_guess_length(length),
            Self::TriedAlready => text.solve_tried_already(),
            Self::NotAllowed => text.solve_not_allowed(),
            Self::AfterTheWin => text.solve_after_the_win(),
            Self::AfterTheEnd => text.solve_after_the_end(),
            Self::NotAlone => text.solve_not_alone(),
        }
    }
}
