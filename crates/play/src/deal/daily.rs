//! The words of a day. `docs/history.md` states the rule, which may never change.

use jiff::civil::Date;
use wordnook_words::Pack;

use super::shuffle;
use crate::setup::daily::number;

/// One for each board. A pack without a daily of so many boards has none.
pub(crate) fn daily_words(date: Date, boards: usize, pack: &Pack) -> Vec<&'static str> {
    let day = usize::try_from(number(date) - pack.first_daily()).unwrap_or(0);
    if boards == 1 {
        return vec![pack.daily(day)];
    }
    let count = pack.daily_lines_for_boards();
    // At least one line is spare, so that some order suits.
    let days @ 1.. = count.saturating_sub(1) / boards else {
        return Vec::new();
    };
    let first = day - day % days;
    let shuffled = |seed: usize| {
        let mut lines = Vec::from_iter(0..count as u32);
        shuffle(&mut lines, seed as u64);
        lines
    };
    let spoils_no_single_puzzle = |lines: &Vec<u32>| {
        let mut of_days = lines.chunks(boards).take(days).zip(first..);
        of_days.all(|(lines, day)| !lines.contains(&(day as u32)))
    };
    let lines = (first..)
        .map(shuffled)
        .find(spoils_no_single_puzzle)
        .unwrap_or_default();
    let of_day = lines.iter().skip((day - first) * boards).take(boards);
    of_day.map(|&line| pack.daily(line as usize)).collect()
}
