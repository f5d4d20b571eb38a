//! The coach on a finished game.

use std::ops::Range;

use serde::Serialize;
use wordnook_coach::{Answer, Budget, Cost, Effort, Stop};
use wordnook_rules::Mark::{Absent, Right};
use wordnook_rules::{Guess, Lang};

use super::question::Question;
use super::{boards, dodging};
use crate::games::{Move, Tile, tiles};

/// It serialises as the JSON of `wordnook review`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    pub(crate) moves: Vec<Judged>,
    /// Whether the coach had to look beyond the list.
    #[serde(skip)]
    pub(crate) is_widened: bool,
    #[serde(skip)]
    pub(crate) yardstick: Yardstick,
}

/// What the moves are measured by. Only the first knows luck.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Yardstick {
    ExpectedGuesses,
    /// What a guess tells on all the open boards together.
    AllBoards,
    /// The length of a sure win. This is the coach's from the start, in capitals, if it found one.
    SureWin(Vec<String>),
}

/// What is optional is missing where no word that the coach knows fits.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Judged {
    pub(crate) guess: String,
    pub(crate) remaining: usize,
    pub(crate) best: Option<String>,
    pub(crate) loss: Option<f64>,
    pub(crate) luck: Option<f64>,
    #[serde(skip)]
    pub(crate) verdict: Option<Verdict>,
    #[serde(skip)]
    pub(crate) is_winning: bool,
    #[serde(skip)]
    pub(crate) tiles: Vec<Tile>,
    #[serde(skip)]
    pub(crate) words_before: usize,
    #[serde(skip)]
    pub(crate) best_in_capitals: Option<String>,
}

/// How a guess stands beside the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Best,
    Good,
    Fair,
    Costly,
    /// It loses more games, or more turns.
    Risky,
}

/// A position before a move.
struct Rated {
    words: usize,
    choice: Option<Choice>,
    is_widened: bool,
}

/// The best guess, with what it costs and what the move that was played does.
struct Choice {
    best_guess: String,
    best: Cost,
    played: Cost,
}

impl Review {
    /// Searches each position of the game, which takes about a second.
    pub fn new(question: &Question, stop: &Stop) -> Self {
        let budget = &Budget::new(2 * question.moves.len(), stop);
        if !question.boards.is_empty() {
            return boards::review(question, budget);
        }
        if question.setup.has_words_to_dodge_among() {
            return dodging::review(question, budget);
        }
        let rated =
            Vec::from_iter(positions(question).map(|index| Rated::new(question, index, budget)));
        let moves = question.moves.iter().enumerate();
        Self {
            moves: moves
                .map(|(index, played)| judge(question, played, &rated[index], rated.get(index + 1)))
                .collect(),
            is_widened: rated.iter().any(|rated| rated.is_widened),
            yardstick: Yardstick::ExpectedGuesses,
        }
    }
}

/// The number of moves before each position of a game. There is none after a win.
pub(super) fn positions(question: &Question) -> Range<usize> {
    let last = question.moves.last();
    let is_won = last.is_some_and(|last| last.answer == Answer::Won);
    0..question.moves.len() + usize::from(!is_won)
}

impl Judged {
    /// A move between two counts of words, without a verdict.
    pub(super) fn new(
        played: &Move,
        question: &Question,
        words_before: usize,
        remaining: usize,
    ) -> Self {
        Self {
            guess: played.text.clone(),
            remaining,
            best: None,
            loss: None,
            luck: None,
            verdict: None,
            is_winning: played.answer == Answer::Won,
            tiles: marked_tiles(played, question.setup.lang),
            words_before,
            best_in_capitals: None,
        }
    }

    pub(super) fn set_verdict(&mut self, verdict: Verdict, best: String, question: &Question) {
        self.best_in_capitals = Some(question.large(&best));
        (self.verdict, self.best) = (Some(verdict), Some(best));
    }
}

impl Rated {
    fn new(question: &Question, index: usize, budget: &Budget) -> Self {
        let mut candidates = question.candidates(index);
        let played = question.moves.get(index);
        let letters = played.map(|played| candidates.lexicon.spell(&played.places));
        let position = candidates.position();
        let choice = position.best(Effort::Bounded(budget)).map(|best| {
            let other = letters.filter(|letters| *letters != best.guess);
            let own = other.and_then(|letters| position.rate(&letters, Effort::Bounded(budget)));
            match played.zip(own.as_ref()) {
                // The player may match the coach, or beat it with a word from outside its list.
                Some((played, own)) if own.cost <= best.cost => Choice {
                    best_guess: played.text.clone(),
                    best: own.cost,
                    played: own.cost,
                },
                _ => Choice {
                    best_guess: candidates.lexicon.text(&best.guess),
                    best: best.cost,
                    played: own.map_or(best.cost, |own| own.cost),
                },
            }
        });
        Self {
            words: position.remaining().len(),
            choice,
            is_widened: candidates.is_widened,
        }
    }

    fn mean(&self, cost: Cost) -> f64 {
        f64::from(cost.total) / self.words as f64
    }

    /// The guesses still to be expected once a move has led from here to `after`, or has won.
    fn further(&self, after: Option<&Self>) -> Option<f64> {
        let Some(after) = after else {
            return Some(0.0);
        };
        // Counts from two different lists do not compare.
        if after.words == 0 || after.is_widened != self.is_widened {
            return None;
        }
        Some(
            after
                .choice
                .as_ref()
                .map_or(0.0, |choice| after.mean(choice.best)),
        )
    }
}

fn judge(question: &Question, played: &Move, before: &Rated, after: Option<&Rated>) -> Judged {
    let mut judged = Judged::new(
        played,
        question,
        before.words,
        after.map_or(1, |after| after.words),
    );
    let Some(Choice {
        best_guess,
        best,
        played,
    }) = &before.choice
    else {
        return judged;
    };
    let round = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
    let loss = round(before.mean(*played - *best).max(0.0));
    judged.loss = Some(loss);
    judged.luck = before
        .further(after)
        .map(|further| round(before.mean(*played) - 1.0 - further));
    let verdict = match loss {
        _ if (played.lost, played.misses) > (best.lost, best.misses) => Verdict::Risky,
        ..0.005 => Verdict::Best,
        ..0.08 => Verdict::Good,
        ..0.25 => Verdict::Fair,
        _ => Verdict::Costly,
    };
    judged.set_verdict(verdict, best_guess.clone(), question);
    judged
}

fn marked_tiles(played: &Move, lang: Lang) -> Vec<Tile> {
    let Ok(guess) = Guess::parse(&played.text, lang) else {
        return Vec::new();
    };
    let marks = match &played.answer {
        Answer::Hint(marks) => marks.clone(),
        Answer::Won | Answer::Places(1..) => vec![Right; played.places.len()],
        Answer::Wrong | Answer::Places(0) => vec![Absent; guess.places().len()],
    };
    tiles(&guess, marks)
}
