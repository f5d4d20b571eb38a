//! A month of daily puzzles.

use jiff::civil::Date;
use serde::Serialize;
use wordnook_text::Catalogue;

use super::past_games::{Standing, long_date, state};
use super::with_language;
use crate::history::{Profile, StoreError};
use crate::setup::daily::{self, first_day};

/// A month, in weeks that start on Monday.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Calendar {
    /// The month and the year.
    pub title: String,
    /// The short name of each day of the week.
    pub weekdays: Vec<String>,
    /// Seven places for each week, which are empty outside the month.
    #[cfg_attr(feature = "typescript", tsify(type = "(CalendarDay | undefined)[][]"))]
    pub weeks: Vec<Vec<Option<CalendarDay>>>,
    /// Each standing with its sign and its name.
    pub legend: Vec<(Standing, char, String)>,
    /// A day of the month before, if that has puzzles.
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    pub earlier: Option<Date>,
    /// The same of the month after.
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    pub later: Option<Date>,
    /// The month in sentences.
    pub spoken: Vec<String>,
}

/// A day of a month.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CalendarDay {
    /// Its date.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub date: Date,
    /// How its puzzle stands, unless that is still to come.
    pub standing: Option<Standing>,
    /// Whether it is today.
    pub is_today: bool,
    /// Its date, its puzzle's number and how that stands.
    pub label: String,
}

impl Calendar {
    /// The nearest day that has a puzzle.
    pub fn nearest_day(day: Date, profile: &Profile) -> Date {
        day.min(profile.host.today()).max(first_day(&profile.pack))
    }

    /// The month of the [nearest day](Self::nearest_day).
    pub fn new(day: Date, profile: &Profile, text: &Catalogue) -> Result<Self, StoreError> {
        let (day, today) = (Self::nearest_day(day, profile), profile.host.today());
        let (first, last) = (day.first_of_month(), day.last_of_month());
        let games = profile.games.dailies(first, last, 1)?;
        let describe = |date: Date| {
            let game = games.iter().find(|game| game.day() == Some(date));
            let state = game.map_or_else(|| text.state_unplayed(), |game| state(game, text));
            CalendarDay {
                date,
                standing: (date <= today).then(|| game.map_or(Standing::Unplayed, Standing::of)),
                is_today: date == today,
                label: text.calendar_day(long_date(date, text), daily::number(date), state),
            }
        };
        let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
        let days = Vec::from_iter(dates.take_while(|&date| date <= last).map(describe));
        let title = text.month_of_year(day.month() as usize, day.year());
        let title = with_language(title, &profile.pack, text);
        let mut spoken = vec![text.spoken_month(&title)];
        spoken.extend(
            Standing::ALL
                .into_iter()
                .filter_map(|standing| spoken_days(&days, standing, text)),
        );
        let mut places = vec![None; first.weekday().to_monday_zero_offset() as usize];
        places.extend(days.into_iter().map(Some));
        places.resize(places.len().next_multiple_of(7), None);
        Ok(Self {
            title,
            weekdays: text.weekdays().split(' ').map(str::to_owned).collect(),
            weeks: places.chunks(7).map(<[_]>::to_vec).collect(),
            legend: Standing::ALL
                .map(|standing| (standing, standing.sign(), standing.name(text)))
                .into(),
            earlier: first
                .yesterday()
                .ok()
                .filter(|&date| date >= first_day(&profile.pack)),
            later: last.tomorrow().ok().filter(|&date| date <= today),
            spoken,
        })
    }
}

/// `5 days won: 1, 2 and 7 to 9.`
fn spoken_days(days: &[CalendarDay], standing: Standing, text: &Catalogue) -> Option<String> {
    let days = days.iter().filter(|day| day.standing == Some(standing));
    let numbers = Vec::from_iter(days.map(|day| day.date.day()));
    let runs = numbers
        .chunk_by(|one, next| one + 1 == *next)
        .flat_map(|run| match *run {
            [first, _, .., last] => vec![text.day_range(first, last)],
            _ => run.iter().map(i8::to_string).collect(),
        });
    (!numbers.is_empty())
        .then(|| text.spoken_days(numbers.len(), standing.name(text), text.and(runs)))
}
