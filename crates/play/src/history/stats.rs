//! Streaks, win rates and the distribution of guesses.

use std::collections::BTreeMap;

use foldhash::HashSet;
use jiff::civil::Date;
use serde::Serialize;
use wordnook_rules::{Lang, Outcome};

use crate::games::{EvilRules, Rules};
use crate::round::{SavedGame, Source};
use crate::setup::daily;

/// The kinds of game that are counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// A puzzle that is not strict.
    Puzzle,
    /// Any other puzzle but a daily on its own day.
    Strict,
    /// A daily puzzle that was begun on its own day.
    Daily,
    /// Word Guess.
    Guess,
    /// Many Boards, but for a daily on its own day.
    Boards,
    /// A four-board daily that was begun on its own day.
    DailyBoards,
    /// Evil Puzzle.
    EvilPuzzle,
    /// Evil Guess.
    EvilGuess,
}

/// All that the statistics need of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Where it counts.
    pub category: Category,
    /// The guesses that it took, if it was won.
    pub won_in: Option<usize>,
    /// The number of its daily puzzle, whether or not it was played on that day.
    pub day: Option<i64>,
}

/// It serialises as the JSON of `wordnook stats`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    pub(crate) puzzle: Score,
    pub(crate) strict: Score,
    pub(crate) daily: DailyScore,
    pub(crate) guess: Score,
    pub(crate) boards: BoardsScore,
    pub(crate) evil: EvilScore,
}

/// All games of several boards, and of them the daily ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct BoardsScore {
    #[serde(flatten)]
    all: Score,
    pub(crate) daily: DailyScore,
    /// The rest, which is shown beside the daily ones.
    #[serde(skip)]
    pub(crate) others: Score,
}

/// All games with a secret that dodges, and each of the two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct EvilScore {
    #[serde(flatten)]
    all: Score,
    pub(crate) puzzle: Score,
    pub(crate) guess: Score,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Score {
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
    pub(crate) distribution: BTreeMap<usize, usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct DailyScore {
    #[serde(flatten)]
    pub(crate) score: Score,
    pub(crate) day_streak: usize,
    pub(crate) best_day_streak: usize,
}

impl Tally {
    /// Unfinished games and practice have none.
    pub fn of(game: &SavedGame) -> Option<Self> {
        let outcome = game.outcome.filter(|_| game.source != Source::Practice)?;
        let is_on_its_day = game.day() == Some(game.started.date());
        let category = match game.rules {
            Rules::Evil(EvilRules::Puzzle(_)) => Category::EvilPuzzle,
            Rules::Evil(EvilRules::WordGuess(_)) => Category::EvilGuess,
            Rules::Boards(_) if is_on_its_day => Category::DailyBoards,
            Rules::Boards(_) => Category::Boards,
            Rules::WordGuess(_) => Category::Guess,
            Rules::Puzzle(_) if is_on_its_day => Category::Daily,
            Rules::Puzzle(rules) if rules.is_strict() => Category::Strict,
            Rules::Puzzle(_) => Category::Puzzle,
        };
        Some(Self {
            category,
            won_in: (outcome == Outcome::Won).then_some(game.guesses.len()),
            day: game.day().map(daily::number),
        })
    }

    /// Those of some games, but for the daily puzzles of other packs.
    pub(super) fn of_all<'a>(
        games: impl IntoIterator<Item = &'a SavedGame>,
        pack: Lang,
    ) -> Vec<Self> {
        let counts = |game: &&SavedGame| game.day().is_none() || game.pack == pack;
        games
            .into_iter()
            .filter(counts)
            .filter_map(Self::of)
            .collect()
    }
}

impl Score {
    /// The guesses of a won game, on average.
    pub(crate) fn average(&self) -> Option<f64> {
        let wins = self.distribution.iter();
        let guesses: f64 = wins
            .map(|(&guesses, &games)| guesses as f64 * games as f64)
            .sum();
        (self.won > 0).then(|| guesses / self.won as f64)
    }

    fn add(&mut self, won_in: Option<usize>) {
        self.streak = if won_in.is_some() { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.count(won_in);
    }

    fn count(&mut self, won_in: Option<usize>) {
        self.played += 1;
        if let Some(guesses) = won_in {
            self.won += 1;
            *self.distribution.entry(guesses).or_default() += 1;
        }
    }
}

impl DailyScore {
    /// From at most one tally for each day of one daily puzzle. Those that were played late count for nothing.
    pub(super) fn new(tallies: &[Tally], today: Date) -> Self {
        let on_their_days = tallies
            .iter()
            .filter(|tally| matches!(tally.category, Category::Daily | Category::DailyBoards));
        let mut days =
            Vec::from_iter(on_their_days.filter_map(|tally| Some((tally.day?, tally.won_in))));
        days.sort_unstable_by_key(|&(day, _)| day);
        let (mut daily, mut last, today) = (Self::default(), None, daily::number(today));
        for (day, won_in) in days {
            // A day that is still to come, by one clock or the other, is part of no streak.
            if day > today {
                daily.score.count(won_in);
                continue;
            }
            daily.score.add(won_in);
            daily.day_streak = if last == Some(day - 1) {
                daily.day_streak + 1
            } else {
                1
            };
            daily.best_day_streak = daily.best_day_streak.max(daily.day_streak);
            last = Some(day);
        }
        // Today's puzzle may still be played, so only a missed yesterday ends the run.
        if last.is_some_and(|day| day < today - 1) {
            daily.day_streak = 0;
        }
        daily
    }
}

impl Stats {
    pub(super) fn new(mut tallies: Vec<Tally>, today: Date) -> Self {
        use Category::{Boards, Daily, DailyBoards, EvilGuess, EvilPuzzle, Guess, Puzzle, Strict};
        // Of two games of one daily puzzle, the first finished counts.
        let mut seen = HashSet::default();
        tallies.retain(|tally| {
            let has_boards = matches!(tally.category, Boards | DailyBoards);
            tally.day.is_none_or(|day| seen.insert((day, has_boards)))
        });
        let of = |categories: &[Category]| {
            Vec::from_iter(
                tallies
                    .iter()
                    .copied()
                    .filter(|tally| categories.contains(&tally.category)),
            )
        };
        let score = |categories: &[Category]| {
            let mut score = Score::default();
            of(categories)
                .iter()
                .for_each(|tally| score.add(tally.won_in));
            score
        };
        Self {
            puzzle: score(&[Puzzle]),
            strict: score(&[Strict]),
            daily: DailyScore::new(&of(&[Daily]), today),
            guess: score(&[Guess]),
            boards: BoardsScore {
                all: score(&[Boards, DailyBoards]),
                daily: DailyScore::new(&of(&[DailyBoards]), today),
                others: score(&[Boards]),
            },
            evil: EvilScore {
                all: score(&[EvilPuzzle, EvilGuess]),
                puzzle: score(&[EvilPuzzle]),
                guess: score(&[EvilGuess]),
            },
        }
    }
}
