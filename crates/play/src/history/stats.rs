//! Streaks, win rates and the distribution of guesses.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Serialize;
use wordnook_rules::{Lang, Outcome};

use crate::games::Rules;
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
        let category = match game.rules {
            Rules::WordGuess(_) => Category::Guess,
            Rules::Puzzle(_) if game.day() == Some(game.started.date()) => Category::Daily,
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

impl Stats {
    pub(super) fn new(tallies: Vec<Tally>, today: Date) -> Self {
        let (mut stats, mut seen, mut dailies) =
            (Self::default(), BTreeSet::new(), BTreeMap::new());
        // Of two games of one daily puzzle, the first finished counts.
        for tally in tallies
            .into_iter()
            .filter(|tally| tally.day.is_none_or(|day| seen.insert(day)))
        {
            match tally.category {
                Category::Puzzle => stats.puzzle.add(tally.won_in),
                Category::Strict => stats.strict.add(tally.won_in),
                Category::Guess => stats.guess.add(tally.won_in),
                Category::Daily => dailies.extend(tally.day.map(|day| (day, tally.won_in))),
            }
        }
        let (daily, mut last) = (&mut stats.daily, None);
        // A day that is still to come, by one clock or the other, is part of no streak.
        for won_in in dailies.split_off(&(daily::number(today) + 1)).into_values() {
            daily.score.count(won_in);
        }
        for (day, won_in) in dailies {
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
        if last.is_some_and(|day| day < daily::number(today) - 1) {
            daily.day_streak = 0;
        }
        stats
    }
}
