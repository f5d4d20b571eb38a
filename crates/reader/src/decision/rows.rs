//! Telling a header, a heading or a remark from an entry, by how it differs from most rows.

use super::names::{Kind, Name, is_title};
use super::{Column, commonest};
use crate::{card::after_marker, table::Row};

/// A header stands within so many rows of the top.
const MAX_HEADER_ROW: usize = 12;

/// So many signs make a header certain, and fewer a doubt.
pub(super) const SURE: usize = 2;

/// The index of the row with the most signs of a header, and their number.
pub(super) fn find_header(rows: &[Row]) -> Option<(usize, usize)> {
    let is_wide = |row: &Row| row.cells().len() > 1;
    let has_columns = commonest(rows.iter().map(is_wide));
    // What stands above the first row that is like the others can only be a title.
    let is_usual = |row: &Row| is_wide(row) || !has_columns && !is_title(row.first());
    let first = rows.iter().position(is_usual)?;
    let signs = |(index, row): (usize, &Row)| {
        let names = Vec::from_iter(row.cells().take(50).map(|(_, text)| Name::of(text)));
        let count = |test: fn(&&Name) -> bool| names.iter().filter(test).count();
        let telling = count(|name| {
            name.is_clear
                && (name.holds_words() || matches!(name.kind, Kind::Clue | Kind::Language))
        });
        let known = count(|name| name.kind != Kind::Unknown || name.is_clear);
        let is_all = count(|name| name.is_clear) == names.len() || known > 2.max(names.len() / 2);
        let by_name = telling + SURE * usize::from(is_all);
        match &rows[index + 1..] {
            [] if !is_wide(row) || !is_all => 0,
            _ if !is_wide(row) => {
                SURE * usize::from(index <= first && names[0].is_plain(Kind::Word) && !has_columns)
            }
            below if index <= first => by_name + by_contrast(*row, below),
            _ => by_name * usize::from(by_name > SURE),
        }
    };
    let found = rows.iter().enumerate().take(MAX_HEADER_ROW).map(signs);
    let found = found.enumerate().rev().filter(|&(_, signs)| signs > 0);
    found.max_by_key(|&(_, signs)| signs)
}

/// A header is text above numbers, or has the only capitals.
fn by_contrast(row: Row, below: &[Row]) -> usize {
    let mut columns = Column::all(Some(row), below);
    columns.retain(|column| column.header.contains(char::is_alphabetic));
    let any = |test: fn(&str) -> bool| columns.iter().any(|column| column.percent(test) > 90);
    let is_small = |cell: &str| cell.starts_with(char::is_lowercase);
    let is_name = |(_, cell): (u32, &str)| !is_small(cell) && cell.split(' ').count() < 4;
    let is_capital = row.cells().all(is_name) && any(|cell| cell.starts_with(char::is_lowercase));
    let has_numbers = below.len() > 1 && any(|cell| !cell.contains(char::is_alphabetic));
    usize::from(is_capital) + usize::from(has_numbers)
}

/// What most entries of a table are like.
#[derive(Clone, Copy, Default)]
pub(crate) struct Habits {
    pub(crate) has_clues: bool,
    pub(crate) is_numbered: bool,
    pub(crate) is_counted: bool,
    is_marked: bool,
    is_single: bool,
    is_small: bool,
    is_spaced: bool,
}

pub(crate) enum Role {
    Entry,
    Heading,
    /// It could be played, and may be meant to.
    LikelyHeading,
    Remark,
}

impl Habits {
    pub(super) fn of(words: &Column, clue: Option<u32>, rows: &[Row]) -> Self {
        let has_clue = |row: &Row| clue.and_then(|place| row.get(place)).is_some();
        let has_number =
            |cell: &str| cell.starts_with(char::is_numeric) && after_marker(cell, false).is_some();
        let is_tight = |two: &[Row]| two[1].line() <= two[0].line() + 1;
        Self {
            has_clues: commonest(rows.iter().map(has_clue)),
            is_numbered: words.is_numbered(),
            is_counted: words.percent(|cell| cell.ends_with(char::is_numeric)) > 50,
            is_marked: words.percent(has_number) > 30,
            is_single: words.percent(|cell| !cell.contains(' ')) > 75,
            is_small: words.percent(|cell| !cell.starts_with(char::is_uppercase)) >= 50,
            is_spaced: !commonest(rows.windows(2).skip(1).map(is_tight)),
        }
    }

    /// `before` is the line of the row above, if there is one, and `after` that of the row below.
    pub(crate) fn role(self, row: Row, before: Option<usize>, after: Option<usize>) -> Role {
        let is_apart = |line: usize| !self.is_spaced && line.abs_diff(row.line()) > 1;
        let (text, is_top) = (row.first(), before.is_none_or(is_apart));
        if let Some((_, second)) = row.cells().nth(1) {
            // A table's totals, and a worksheet's `Name: ____`.
            let is_total = text.eq_ignore_ascii_case("total") && second.parse::<f64>().is_ok();
            let is_remark =
                is_total && self.has_clues || second.starts_with("__") && !self.has_clues;
            return if is_remark { Role::Remark } else { Role::Entry };
        }
        let (is_phrase, is_capital) = (text.contains(' '), text.starts_with(char::is_uppercase));
        let is_numbered = self.is_numbered || self.is_marked;
        let is_odd = is_numbered || self.has_clues || self.is_single && is_phrase;
        let is_named = || is_title(text) && (is_top || text.contains(char::is_numeric));
        let is_gap =
            |line: usize| is_apart(line) || line > row.line() + 1 && is_capital && self.is_small;
        let is_first =
            before.is_none() && after.is_some_and(is_gap) && !text.starts_with(char::is_lowercase);
        let is_set_off =
            is_top && is_odd || self.is_small && (self.has_clues || is_top && before.is_some());
        match text.ends_with([':', '：']) {
            _ if row.is_heading() => Role::Heading,
            _ if self.is_counted || is_numbered && after_marker(text, true).is_some() => {
                Role::Entry
            }
            true if is_top || !self.has_clues => Role::Heading,
            _ if (is_phrase || text.ends_with(char::is_numeric)) && is_named() => Role::Heading,
            _ if is_top
                && is_capital
                && Name::of(text).is_plain(Kind::Word)
                && (is_odd || self.is_small) =>
            {
                Role::Heading
            }
            _ if is_numbered && is_phrase && !is_top => Role::Remark,
            _ if is_first || is_capital && is_set_off && after.is_some() => Role::LikelyHeading,
            _ => Role::Entry,
        }
    }
}
