//! The coach on a finished game.

use serde::Serialize;
use wordnook_coach::{Answer, Budget, Stop};
use wordnook_rules::Mark::{Absent, Right};
use wordnook_rules::{Guess, Lang};

use super::lesson::Lesson;
use super::lexicon::Lexicon;
use super::question::Question;
use super::split::{Split, TOP_SCORE};
use super::{boards, dodging, ordinary};
use crate::games::{Move, Tile, tiles};

/// So many words are named. More are only counted.
pub(super) const MAX_NAMED: usize = 30;

/// So many moves are judged, and the coach's own game is no longer.
pub(super) const MAX_MOVES: usize = 100;

/// The searches for the best guess, the player's and a wasted one, and those of the coach's own game as a rule.
const SEARCHES_OF_MOVE: usize = 3;
const SEARCHES_OF_OWN_GAME: usize = 6;

/// It serialises as the JSON of `wordnook review`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    pub(crate) moves: Vec<Judged>,
    pub(crate) skill: Option<u8>,
    pub(crate) luck: Option<u8>,
    /// Its own game on the same secret, if that is known.
    pub(crate) coach: Vec<Played>,
    /// Whether the coach had to look beyond the list.
    #[serde(skip)]
    pub(crate) is_widened: bool,
    /// Whether the secret is known, and is none of the list.
    #[serde(skip)]
    pub(crate) is_unlisted: bool,
    #[serde(skip)]
    pub(crate) yardstick: Yardstick,
}

/// What the moves are measured by. Only the first knows luck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Yardstick {
    ExpectedGuesses,
    /// What a guess tells on all the open boards together.
    AllBoards,
    /// The length of a sure win.
    SureWin,
}

/// A guess with its answer. It serialises as its text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Played {
    pub(crate) text: String,
    #[serde(skip)]
    pub(crate) tiles: Vec<Tile>,
    #[serde(skip)]
    pub(crate) is_winning: bool,
    /// In the coach's own game, whether no word that it knows fits afterwards.
    #[serde(skip)]
    pub(crate) is_dead_end: bool,
}

/// What is optional is missing where no word that the coach knows fits.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Judged {
    pub(crate) guess: Played,
    pub(crate) remaining: usize,
    pub(crate) best: Option<String>,
    pub(super) loss: Option<f64>,
    /// In guesses.
    pub(super) luck: Option<f64>,
    pub(crate) skill: Option<u8>,
    /// Those that remain, if they are few.
    pub(crate) words: Option<Vec<String>>,
    #[serde(skip)]
    pub(crate) words_before: usize,
    #[serde(skip)]
    pub(crate) best_in_capitals: String,
    #[serde(skip)]
    pub(crate) lesson: Lesson,
    /// That of the guess, and that of the best one if it is another.
    #[serde(skip)]
    pub(crate) splits: Vec<Split>,
}

impl Review {
    /// Searches each position of the game, which takes up to a few seconds.
    pub fn new(question: &Question, stop: &Stop) -> Self {
        let searches =
            SEARCHES_OF_MOVE * question.moves.len().min(MAX_MOVES) + SEARCHES_OF_OWN_GAME;
        let budget = &Budget::new(searches, stop);
        if !question.boards.is_empty() {
            boards::review(question, budget)
        } else if question.setup.has_words_to_dodge_among() {
            dodging::review(question, budget)
        } else {
            ordinary::review(question, budget)
        }
    }

    /// Scores the whole game. A move that left no choice counts only where there is no other.
    pub(super) fn scored(
        moves: Vec<Judged>,
        coach: Vec<Played>,
        yardstick: Yardstick,
        is_widened: bool,
    ) -> Self {
        let is_forced =
            |judged: &&Judged| matches!(judged.lesson, Lesson::OnlyWord | Lesson::SolvedBoard);
        let (forced, chosen): (Vec<_>, Vec<_>) = moves.iter().partition(is_forced);
        let skill_of = |moves: Vec<&Judged>| mean(moves.iter().filter_map(|judged| judged.skill));
        let has_luck = yardstick == Yardstick::ExpectedGuesses && !moves.is_empty();
        let luck =
            mean(moves.iter().filter_map(Judged::luck_score)).unwrap_or(TOP_SCORE.div_ceil(2));
        Self {
            skill: skill_of(chosen).or(skill_of(forced)),
            luck: has_luck.then_some(luck),
            moves,
            coach,
            is_widened,
            is_unlisted: false,
            yardstick,
        }
    }
}

fn mean(scores: impl Iterator<Item = u8>) -> Option<u8> {
    let (sum, count) = scores.fold((0, 0), |(sum, count), score| {
        (sum + usize::from(score), count + 1)
    });
    (sum + count / 2).checked_div(count).map(|mean| mean as u8)
}

/// A share of the best as a score, which is the top one only for the whole.
pub(super) fn score(share: f64) -> u8 {
    (f64::from(TOP_SCORE) * share.clamp(0.0, 1.0)) as u8
}

impl Played {
    pub(crate) fn capitals(&self) -> String {
        Tile::word(&self.tiles)
    }

    pub(super) fn new(text: String, answer: &Answer, lang: Lang) -> Self {
        let marked = |guess: Guess| match answer {
            Answer::Hint(marks) => tiles(&guess, marks.clone()),
            Answer::Won | Answer::Places(1..) => tiles(&guess, std::iter::repeat(Right)),
            Answer::Wrong | Answer::Places(0) => tiles(&guess, std::iter::repeat(Absent)),
        };
        Self {
            tiles: Guess::parse(&text, lang).map_or_else(|_| Vec::new(), marked),
            is_winning: *answer == Answer::Won,
            is_dead_end: false,
            text,
        }
    }
}

impl Judged {
    /// A move that is not yet judged, after which these words of a lexicon are left.
    pub(super) fn new(
        played: &Move,
        question: &Question,
        words_before: usize,
        left: &[u32],
        lexicon: &Lexicon,
    ) -> Self {
        let mut judged = Self {
            guess: Played::new(played.text.clone(), &played.answer, question.setup.lang),
            remaining: 0,
            best: None,
            loss: None,
            luck: None,
            skill: None,
            words: None,
            words_before,
            best_in_capitals: String::new(),
            lesson: Lesson::Unjudged,
            splits: Vec::new(),
        };
        judged.count(left, lexicon);
        judged
    }

    pub(super) fn count(&mut self, left: &[u32], lexicon: &Lexicon) {
        let spelt = left.iter().map(|&word| lexicon.entry(word).word.to_owned());
        (self.remaining, self.words) = (
            left.len(),
            (left.len() <= MAX_NAMED).then(|| spelt.collect()),
        );
    }

    /// Without `better`, the move itself was the best.
    pub(super) fn judge(
        &mut self,
        lesson: Lesson,
        skill: u8,
        better: Option<String>,
        question: &Question,
    ) {
        let best = better.unwrap_or_else(|| self.guess.text.clone());
        self.best_in_capitals = question.large(&best);
        (self.lesson, self.skill, self.best) = (lesson, Some(skill), Some(best));
    }

    /// There is none where every word would have given the same answer.
    pub(crate) fn luck_score(&self) -> Option<u8> {
        self.splits.first()?.luck()
    }
}
