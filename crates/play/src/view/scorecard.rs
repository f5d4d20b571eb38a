//! Figures and a chart, for the statistics and for the coach's own games.

use std::collections::BTreeMap;

use serde::Serialize;
use wordnook_text::Catalogue;
use wordnook_words::Pack;

use crate::coach::Autoplay;
use crate::history::{DailyScore, Score, Stats};

/// A chart has a bar for each of so many numbers of guesses, and one for all beyond.
const MAX_BARS: usize = 10;
const MIN_BARS: usize = 6;

/// The statistics of one kind of game, to be shown.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scorecard {
    /// The kind of game.
    pub title: String,
    /// Each figure, and then its name.
    pub figures: Vec<(String, String)>,
    /// The games won, by their guesses. It is empty until one is.
    pub bars: Vec<Bar>,
    /// All of it in sentences, which read well aloud.
    pub spoken: Vec<String>,
}

/// One bar of a chart.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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

impl Scorecard {
    /// One for each kind of game that has been played. The daily puzzles are those of `pack`.
    pub fn of_stats(stats: &Stats, pack: &Pack, text: &Catalogue) -> Vec<Self> {
        let daily = |title: String, daily: &DailyScore, first_bar: usize| {
            let days = Some((daily.day_streak, daily.best_day_streak));
            let title = super::with_language(title, pack, text);
            Self::of_score(title, &daily.score, days, first_bar, text)
        };
        let other = |title: String, score: &Score, first_bar: usize| {
            Self::of_score(title, score, None, first_bar, text)
        };
        // These take many guesses, so their charts start at the best game.
        let best = |score: &Score| score.distribution.keys().next().copied().unwrap_or(1);
        let Stats { boards, evil, .. } = stats;
        let cards = [
            daily(text.daily_puzzle(), &stats.daily, 1),
            other(text.puzzle_name(), &stats.puzzle, 1),
            other(text.strict_puzzle_name(), &stats.strict, 1),
            other(text.word_guess_name(), &stats.guess, 1),
            daily(
                text.daily_boards(),
                &boards.daily,
                best(&boards.daily.score),
            ),
            other(text.boards_name(), &boards.others, best(&boards.others)),
            other(text.evil_puzzle_name(), &evil.puzzle, best(&evil.puzzle)),
            other(text.evil_guess_name(), &evil.guess, best(&evil.guess)),
        ];
        cards.into_iter().flatten().collect()
    }

    /// How the coach did on every secret.
    pub fn of_autoplay(autoplay: &Autoplay, text: &Catalogue) -> Self {
        let (played, total) = (autoplay.games().count(), autoplay.total);
        let mut distribution = BTreeMap::new();
        for game in autoplay.games().filter(|game| game.won) {
            *distribution.entry(game.length).or_default() += 1;
        }
        let lost = played - distribution.values().sum::<usize>();
        let average = text.decimal(total as f64 / played as f64, 4);
        let mut spoken = vec![text.spoken_autoplay(played, lost, total, &average)];
        spoken.extend(spoken_chart(&distribution, text));
        Self {
            title: text.coach_name(),
            figures: vec![
                (played.to_string(), text.figure_played()),
                (lost.to_string(), text.figure_lost()),
                (total.to_string(), text.figure_total()),
                (average, text.figure_average()),
            ],
            bars: bars(&distribution, 1),
            spoken,
        }
    }

    /// `days` are the days in a row of the daily puzzle, now and at best.
    fn of_score(
        title: String,
        score: &Score,
        days: Option<(usize, usize)>,
        first_bar: usize,
        text: &Catalogue,
    ) -> Option<Self> {
        // Rounded down, so that a record with a loss never shows as perfect.
        let rate = (score.won * 100).checked_div(score.played)?;
        let mut figures = vec![
            (score.played.to_string(), text.figure_played()),
            (text.percent(rate), text.figure_won()),
            (score.streak.to_string(), text.figure_streak(score.streak)),
            (score.best_streak.to_string(), text.figure_best()),
        ];
        let mut spoken = vec![
            text.spoken_played(&title, score.played, score.won, rate),
            text.spoken_streak(score.streak, score.best_streak),
        ];
        if let Some((streak, best)) = days {
            figures.push((streak.to_string(), text.figure_day_streak(streak)));
            figures.push((best.to_string(), text.figure_best()));
            spoken.push(text.spoken_day_streak(streak, best));
        }
        if let Some(average) = score.average().map(|average| text.decimal(average, 1)) {
            spoken.push(text.spoken_average(&average));
            figures.push((average, text.figure_guesses_a_win()));
        }
        spoken.extend(spoken_chart(&score.distribution, text));
        Some(Self {
            title,
            figures,
            bars: bars(&score.distribution, first_bar),
            spoken,
        })
    }
}

fn spoken_chart(distribution: &BTreeMap<usize, usize>, text: &Catalogue) -> Option<String> {
    let wins = distribution
        .iter()
        .map(|(&guesses, &games)| text.spoken_bar(games, guesses));
    (!distribution.is_empty()).then(|| text.spoken_chart(text.and(wins)))
}

/// The chart of how many games took each number of guesses, from the `first` on.
fn bars(distribution: &BTreeMap<usize, usize>, first: usize) -> Vec<Bar> {
    let Some((&most, _)) = distribution.last_key_value() else {
        return Vec::new();
    };
    let bar = |guesses: usize| match guesses - first {
        ..MAX_BARS => (
            guesses.to_string(),
            distribution.get(&guesses).copied().unwrap_or(0),
        ),
        _ => (
            format!("{guesses}+"),
            distribution.range(guesses..).map(|(_, games)| games).sum(),
        ),
    };
    let bars =
        Vec::from_iter((first..=most.clamp(first + MIN_BARS - 1, first + MAX_BARS)).map(bar));
    let longest = bars.iter().map(|&(_, count)| count).fold(1, usize::max);
    bars.into_iter()
        .map(|(label, count)| Bar {
            label,
            count,
            share: count as f64 / longest as f64,
        })
        .collect()
}
