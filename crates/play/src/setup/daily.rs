//! The daily puzzle: a number for each local date.

use std::str::FromStr;

use jiff::SignedDuration;
use jiff::civil::{Date, date};
use wordnook_text::{Catalogue, Say};
use wordnook_words::Pack;

/// The date of puzzle number 1.
const FIRST_DAY: Date = date(2026, 1, 1);

/// The date of a pack's first puzzle.
pub(crate) fn first_day(pack: &Pack) -> Date {
    date_of(pack.first_daily()).unwrap_or(FIRST_DAY)
}

fn date_of(number: i64) -> Option<Date> {
    FIRST_DAY
        .checked_add(SignedDuration::from_hours(24 * (number - 1)))
        .ok()
}

/// Day 1 is the first day.
pub(crate) fn number(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24 + 1
}

/// A day as a player names it: by its date, by its puzzle's number, or as `yesterday`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Day {
    Date(Date),
    Yesterday,
}

/// The text names no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayError;

impl Day {
    /// Its date.
    pub fn date(self, today: Date) -> Date {
        match self {
            Self::Date(date) => date,
            Self::Yesterday => today.yesterday().unwrap_or(today),
        }
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        if text.eq_ignore_ascii_case("yesterday") {
            return Ok(Self::Yesterday);
        }
        let date = match text.parse::<u16>() {
            Ok(number) => date_of(number.into()),
            Err(_) => text
                .parse()
                .ok()
                .filter(|date: &Date| date.to_string() == text),
        };
        date.map(Self::Date).ok_or(DayError)
    }
}

impl Say for DayError {
    fn say(&self, text: &Catalogue) -> String {
        text.error_day()
    }
}

/// The seconds until the next puzzle comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait(pub(crate) i64);

impl Say for Wait {
    fn say(&self, text: &Catalogue) -> String {
        let minutes = usize::try_from(self.0).unwrap_or(0).div_ceil(60);
        match (minutes / 60, minutes % 60) {
            (0, minutes) => text.daily_in_minutes(minutes),
            (hours, 0) => text.daily_in_hours(hours),
            (hours, minutes) => text.daily_in_hours_and_minutes(hours, minutes),
        }
    }
}
