//! Streaks, win rates and the distribution of guesses.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::format::record::{GameName, OutcomeName, Record, Source};
use crate::history::History;
use crate::history::StoreError;
use crate::setup::daily;

/// A chart has a bar for each number of guesses up to this, and one for all beyond.
const MAX_BAR: usize = 10;
const MIN_BARS: usize = 6;

/// The kinds of game that are counted apart. A store keeps their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// A puzzle that is not strict.
    Puzzle = 0,
    /// Any other puzzle but a daily on its own day.
    Strict = 1,
    /// A daily puzzle that was begun on its own day.
    Daily = 2,
    /// Word Guess.
    Guess = 3,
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
    puzzle: Score,
    strict: Score,
    daily: DailyScore,
    guess: Score,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Score {
    played: usize,
    won: usize,
    streak: usize,
    best_streak: usize,
    distribution: BTreeMap<usize, usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct DailyScore {
    #[serde(flatten)]
    score: Score,
    day_streak: usize,
    best_day_streak: usize,
}

/// The statistics of one kind of game, to be shown.
#[derive(Clone, Debug, Serialize)]
pub struct Scorecard {
    /// The kind of game.
    pub title: &'static str,
    /// Each figure, and then its name.
    pub figures: Vec<(String, &'static str)>,
    /// The games won, by their guesses. It is empty until one is.
    pub bars: Vec<Bar>,
}

/// One bar of a chart.
#[derive(Clone, Debug, Serialize)]
pub struct Bar {
    /// The number of guesses.
    pub label: String,
    /// The number of games.
    pub count: usize,
    /// Its length beside the longest, from 0 to 1.
    pub share: f64,
}

impl Bar {
    /// Its length where the longest has `width`. Only a bar of no games has none.
    pub fn length(&self, width: usize) -> usize {
        (self.share * width as f64).ceil() as usize
    }
}

impl Category {
    /// Every category, at the index of its number.
    pub const ALL: [Self; 4] = [Self::Puzzle, Self::Strict, Self::Daily, Self::Guess];
}

impl Record {
    /// Unfinished games and practice have none.
    pub fn tally(&self) -> Option<Tally> {
        let category = match self.game {
            _ if !self.is_finished() || self.source == Source::Practice => return None,
            GameName::Guess => Category::Guess,
            GameName::Puzzle if self.day() == Some(self.started.date()) => Category::Daily,
            GameName::Puzzle if self.rules.strict || self.rules.hard || self.rules.ultra => {
                Category::Strict
            }
            GameName::Puzzle => Category::Puzzle,
        };
        let won_in = (self.outcome == OutcomeName::Won).then_some(self.guesses.len());
        Some(Tally {
            category,
            won_in,
            day: self.day().map(daily::number),
        })
    }
}

impl History {
    /// The statistics of every stored game.
    pub fn stats(&self) -> Result<Stats, StoreError> {
        let tallies = self.read(|store| store.tallies())?;
        Ok(Stats::new(tallies, daily::number(self.today())))
    }
}

impl Score {
    fn add(&mut self, won_in: Option<usize>) {
        self.played += 1;
        self.streak = if won_in.is_some() { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(guesses) = won_in {
            self.won += 1;
            *self.distribution.entry(guesses).or_default() += 1;
        }
    }

    fn scorecard(&self, title: &'static str) -> Scorecard {
        // Rounded down, so that a record with a loss never shows as perfect.
        let rate = (self.won * 100).checked_div(self.played).unwrap_or(0);
        let figures = vec![
            (self.played.to_string(), "played"),
            (format!("{rate}%"), "won"),
            (
                self.streak.to_string(),
                if self.streak == 1 {
                    "win in a row"
                } else {
                    "wins in a row"
                },
            ),
            (self.best_streak.to_string(), "at best"),
        ];
        Scorecard {
            title,
            figures,
            bars: bars(&self.distribution),
        }
    }
}

impl Stats {
    fn new(tallies: Vec<Tally>, today: i64) -> Self {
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
        if last.is_some_and(|day| day < today - 1) {
            daily.day_streak = 0;
        }
        stats
    }

    /// Each kind of game, to be shown.
    pub fn scorecards(&self) -> Vec<Scorecard> {
        let mut daily = self.daily.score.scorecard("Daily puzzle");
        daily.figures.extend([
            (
                self.daily.day_streak.to_string(),
                if self.daily.day_streak == 1 {
                    "day in a row"
                } else {
                    "days in a row"
                },
            ),
            (self.daily.best_day_streak.to_string(), "at best"),
        ]);
        let others = [
            (&self.puzzle, "Word Puzzle"),
            (&self.strict, "Strict Word Puzzle"),
            (&self.guess, "Word Guess"),
        ];
        [daily]
            .into_iter()
            .chain(others.map(|(score, title)| score.scorecard(title)))
            .collect()
    }
}

/// The chart of how many games took each number of guesses.
pub(crate) fn bars(distribution: &BTreeMap<usize, usize>) -> Vec<Bar> {
    let Some((&most, _)) = distribution.last_key_value() else {
        return Vec::new();
    };
    let bar = |guesses: usize| match guesses {
        ..=MAX_BAR => (
            guesses.to_string(),
            distribution.get(&guesses).copied().unwrap_or(0),
        ),
        _ => (
            format!("{guesses}+"),
            distribution.range(guesses..).map(|(_, games)| games).sum(),
        ),
    };
    let bars = Vec::from_iter((1..=most.clamp(MIN_BARS, MAX_BAR + 1)).map(bar));
    let longest = bars.iter().map(|&(_, count)| count).fold(1, usize::max);
    bars.into_iter()
        .map(|(label, count)| Bar {
            label,
            count,
            share: count as f64 / longest as f64,
        })
        .collect()
}
