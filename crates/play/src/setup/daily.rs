//! The daily puzzle: a number and a word for each local date.

use jiff::civil::{Date, date};
use wordnook_words::Pack;

use crate::grammar::count;
use crate::host::moment::Now;

/// The date of puzzle number 1.
pub const FIRST_DAY: Date = date(2026, 1, 1);

/// Day 1 is the first day.
pub(crate) fn number(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24 + 1
}

pub(crate) fn word(date: Date, pack: &Pack) -> &'static str {
    pack.daily(usize::try_from(number(date) - 1).unwrap_or(0))
}

/// When the next puzzle comes.
pub(crate) fn wait(now: Now) -> String {
    let minutes = usize::try_from(now.seconds_to_midnight)
        .unwrap_or(0)
        .div_ceil(60);
    let time = match (minutes / 60, minutes % 60) {
        (0, minutes) => count(minutes, "minute"),
        (hours, 0) => count(hours, "hour"),
        (hours, minutes) => format!("{} and {}", count(hours, "hour"), count(minutes, "minute")),
    };
    format!("The next daily puzzle comes in {time}.")
}
