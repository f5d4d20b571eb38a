//! The daily puzzle: a number and a word for each local date.

use jiff::civil::{Date, date};
use wordnook_text::{Catalogue, Say};
use wordnook_words::Pack;

/// The date of puzzle number 1.
pub const FIRST_DAY: Date = date(2026, 1, 1);

/// Day 1 is the first day.
pub(crate) fn number(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24 + 1
}

pub(crate) fn word(date: Date, pack: &Pack) -> &'static str {
    pack.daily(usize::try_from(number(date) - 1).unwrap_or(0))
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
