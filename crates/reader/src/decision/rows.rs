//! Telling a header, a heading or a remark from an entry, by how it differs from most rows.

use super::names::{Kind, Name, is_title};
use super::{Column, commonest, is_same};
use crate::{Table, card::after_marker, card::script, table::Row};

/// A header stands within so many rows of the top.
const MAX_HEADER_ROW: usize = 12;

/// So many signs make a header certain, and fewer a doubt.
pub(super) const SURE: usize = 2;

/// The number of rows down to the one with the most signs of a header, and the number of those.
pub(super) fn header_end(rows: &[Row]) -> (usize, usize) {
    if let [top, next, ..] = rows
        && top
            .cells()
            .all(|(_, text)| text.trim_end_matches(['_', ' ']).ends_with(':'))
        && (2..next.cells().len()).contains(&top.cells().len())
    {
        // A worksheet has `Name:` and `Date:` above its header.
        let (end, signs) = header_end(&rows[1..]);
        if end > 0 {
            return (end + 1, signs);
        }
    }
    let is_wide = |row: &Row| row.cells().len() > 1;
    let has_columns = commonest(rows.iter().map(is_wide));
    // What stands above the first row that is like the others can only be a title.
    let is_usual = |row: &Row| is_wide(row) || !has_columns && !is_title(row.first());
    let first = rows.iter().position(is_usual).unwrap_or(0);
    let mut best = (0, 0);
    for (index, row) in rows.iter().enumerate().take(MAX_HEADER_ROW) {
        let (below, is_first) = (&rows[index + 1..], index <= first);
        let signs = match signs_in_names(*row) {
            _ if !is_wide(row) && (has_columns || below.is_empty()) => 0,
            _ if !is_wide(row) => SURE * usize::from(is_first && Name::of(row.first()).is_words()),
            signs if is_first && !below.is_empty() => signs + signs_in_contrast(*row, below),
            signs => signs * usize::from(signs > SURE),
        };
        // `Spelling, week 12` has as many names as the `Word, Clue` below it.
        let has_number = |row: Row| row.cells().any(|(_, text)| Name::of(text).has_number);
        let is_below_title = best.0 == index && index > 0 && has_number(rows[index - 1]);
        if signs > best.1 || is_below_title && signs > SURE && !has_number(*row) {
            best = (index + 1, signs);
        }
    }
    best
}

/// A deck that was made from a table may have kept its header as the first card.
pub(super) fn past_names(rows: &[Row], top: usize) -> usize {
    let is_header = |row: &Row| row.cells().len() > 1 && signs_in_names(*row) > SURE;
    top + usize::from(rows.get(top).is_some_and(is_header))
}

fn signs_in_names(row: Row) -> usize {
    let names = Vec::from_iter(row.cells().take(50).map(|(_, text)| Name::of(text)));
    let count = |test: fn(&&Name) -> bool| names.iter().filter(test).count();
    let known = count(|name| name.kind != Kind::Unknown);
    let is_all = count(|name| name.is_clear) == names.len() || known > 2.max(names.len() / 2);
    match names[..] {
        // `English, inglés` is a card.
        [one, other] if one == other && !one.has_number => 0,
        // So is `Week 1, cat, dog`.
        [first, ..] if first.has_number && known == 1 && names.len() > 1 => 0,
        _ => count(|name| name.is_telling()) + SURE * usize::from(is_all),
    }
}

/// A header is Latin letters above numbers or another script, or has the only capitals.
fn signs_in_contrast(row: Row, below: &[Row]) -> usize {
    let mut columns = Column::all(Some(row), below);
    columns.retain(|column| script(column.header) == Some(0));
    let any = |test: fn(&str) -> bool| columns.iter().any(|column| column.percent(test) > 90);
    let is_small: fn(&str) -> bool = |cell| cell.starts_with(char::is_lowercase);
    let is_name = |(_, cell): (u32, &str)| !is_small(cell) && cell.split(' ').count() < 4;
    let is_foreign = below.len() > 1 && any(|cell| script(cell) != Some(0));
    usize::from(row.cells().all(is_name) && any(is_small)) + usize::from(is_foreign)
}

/// What most entries of a table are like.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    pub(crate) has_clues: bool,
    /// Whether they are entries at all, and not notes about a list.
    pub(crate) are_entries: bool,
    pub(crate) is_numbered: bool,
    pub(crate) is_counted: bool,
    /// A program that wrote the cards put nothing else among them.
    is_exported: bool,
    is_single: bool,
    is_small: bool,
    is_spaced: bool,
    script: Option<usize>,
}

#[derive(PartialEq)]
pub(crate) enum Role {
    Entry,
    Heading,
    /// It could be played, and may be meant to.
    LikelyHeading,
    Remark,
}

impl Habits {
    pub(super) fn of(table: &Table, words: &Column, clue: Option<u32>, rows: &[Row]) -> Self {
        let has_clue = |row: &Row| clue.and_then(|place| row.get(place)).is_some();
        let has_clues = commonest(rows.iter().map(has_clue));
        let has_number =
            |c: &str| c.starts_with(char::is_numeric) && after_marker(c, false).is_some();
        let is_tight = |two: &[Row]| two[1].line() <= two[0].line() + 1;
        Self {
            has_clues,
            are_entries: words.has_words(if has_clues { usize::MAX } else { 2 }),
            is_numbered: words.is_numbered() || words.percent(has_number) > 30,
            is_counted: words.percent(|cell| cell.ends_with(char::is_numeric)) > 50,
            is_exported: table.is_paired && table.has_header.is_some(),
            is_single: words.percent(|cell| !cell.contains(' ')) > 75,
            is_small: words.percent(|cell| !cell.starts_with(char::is_uppercase)) >= 50,
            script: words.script(),
            is_spaced: !commonest(rows.windows(2).skip(1).map(is_tight)),
        }
    }

    /// `before` is the line of the row above, if there is one, and `after` that of the row below.
    pub(crate) fn role(self, row: Row, before: Option<usize>, after: Option<usize>) -> Role {
        let (text, second) = (row.first(), row.cells().nth(1).map(|(_, cell)| cell));
        let is_gap = |line: usize| line.abs_diff(row.line()) > 1;
        let is_top = before.is_none_or(|line| is_gap(line) && !self.is_spaced);
        let (is_phrase, is_capital) = (text.contains(' '), text.starts_with(char::is_uppercase));
        let lacks_usual = self.is_numbered || self.has_clues || self.is_single && is_phrase;
        let stands_out = is_capital && (self.is_small || lacks_usual);
        let is_marked = self.is_counted || self.is_numbered && after_marker(text, true).is_some();
        let is_named =
            || Name::of(text).holds_words() && (is_top || text.contains(char::is_numeric));
        let is_title =
            before.is_none() && after.is_some_and(is_gap) && !text.starts_with(char::is_lowercase);
        let is_set_off =
            is_top && (lacks_usual || before.is_some()) || self.is_small && self.has_clues;
        match second {
            _ if row.is_heading() => Role::Heading,
            _ if self.is_exported || is_marked => Role::Entry,
            // A table's totals, and a worksheet's `Name: ____`.
            Some(sum) if sum.parse::<f64>().is_ok() && is_same(text, "total") => Role::Remark,
            Some(blank) if blank.starts_with("__") && !self.has_clues => Role::Remark,
            Some(_) if self.is_numbered && script(text) != self.script => Role::Remark,
            Some(_) => Role::Entry,
            _ if text.ends_with([':', '：']) && (is_top || !self.has_clues) => Role::Heading,
            _ if (stands_out || text.ends_with(char::is_numeric)) && is_named() => Role::Heading,
            _ if self.is_numbered && (is_phrase || self.has_clues) && !is_top => Role::Remark,
            _ if is_title && (stands_out || !self.is_spaced) => Role::LikelyHeading,
            _ if stands_out && is_set_off && after.is_some() => Role::LikelyHeading,
            _ => Role::Entry,
        }
    }
}
