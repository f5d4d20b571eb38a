//! The words of a day. `docs/history.md` states the rule, which may never change.

use jiff::civil::Date;
use wordnook_words::Pack;

use super::shuffle;
use crate::setup::daily::number;

/// One for each board. A pack without a daily of so many boards has none.
pub(crate) fn daily_words(date: Date, boards: usize, pack: &Pack) -> Vec<&'static str> {
    let day = usize::try_from(number(date) - 1).unwrap_or(0);
    if boards == 1 {
        return vec![pack.daily(day)];
    }
    let mut lines = Vec::from_iter(0..pack.daily_lines_for_boards() as u32);
    // One line is spare, so that no board has the word of the day's single puzzle.
    let days @ 1.. = lines.len().saturating_sub(1) / boards else {
        return Vec::new();
    };
    shuffle(&mut lines, (day / days) as u64);
    let spare = lines[lines.len() - 1];
    let word = |&line: &u32| pack.daily(if line as usize == day { spare } else { line } as usize);
    lines[day % days * boards..][..boards]
        .iter()
        .map(word)
        .collect()
}
