//! A hint during play: how many words are left, and then what to play and why.

use wordnook_coach::{Budget, Effort, Stop};
use wordnook_text::{Catalogue, Say};

use super::boards::{self, BoardsAdvice};
use super::dodging::{self, DodgingAdvice};
use super::question::Question;
use super::reason::Reason;

/// A request that another thread can answer.
#[derive(Clone, Debug)]
pub struct HintRequest {
    /// The game.
    pub question: Question,
    /// Whether the words have been counted, so that a guess is due.
    pub wants_guess: bool,
}

/// The coach's answer to `/hint`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// No word that it knows fits.
    NothingFits,
    /// So many words of the list fit.
    WordsLeft(usize),
    /// None of the list does, but so many other accepted words.
    OtherWordsLeft(usize),
    /// Play this, which is in capitals.
    Try(String, Reason),
    /// Either of those, for several boards.
    Boards(BoardsAdvice),
    /// A guess against a secret that dodges.
    Dodging(DodgingAdvice),
}

impl HintRequest {
    /// Searches, which takes up to a second.
    pub fn answer(&self, stop: &Stop) -> Advice {
        let (question, budget) = (&self.question, &Budget::new(1, stop));
        if !question.boards.is_empty() {
            return boards::advise(question, self.wants_guess, budget)
                .map_or(Advice::NothingFits, Advice::Boards);
        }
        if self.wants_guess
            && question.setup.has_words_to_dodge_among()
            && let Some(advice) = dodging::advise(question, budget)
        {
            return Advice::Dodging(advice);
        }
        let candidates = self.question.candidates(self.question.moves.len());
        let position = candidates.position();
        let left = position.remaining().len();
        if left == 0 {
            return Advice::NothingFits;
        }
        match self
            .wants_guess
            .then(|| position.best(Effort::Bounded(budget)))
            .flatten()
        {
            Some(best) => {
                let guess = self.question.large(&candidates.lexicon.text(&best.guess));
                Advice::Try(guess, Reason::new(&position, &best))
            }
            None if candidates.is_widened => Advice::OtherWordsLeft(left),
            None => Advice::WordsLeft(left),
        }
    }
}

impl Say for Advice {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NothingFits => text.coach_nothing_fits(),
            Self::WordsLeft(left) => text.coach_words_left(*left),
            Self::OtherWordsLeft(left) => {
                [text.coach_widened(), text.coach_words_left(*left)].join(" ")
            }
            Self::Try(guess, reason) => [text.coach_try(guess), reason.say(text)].join(" "),
            Self::Boards(advice) => advice.say(text),
            Self::Dodging(advice) => advice.say(text),
        }
    }
}
