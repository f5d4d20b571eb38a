//! What the rows of a list without a header have in common.

use std::borrow::Cow;

use super::rows::{Row, Table};
use super::{marker, title};

/// Each field counts rows.
#[derive(Default)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) divided: usize,
    /// With room for two fields, even if the second is empty.
    paired: usize,
    /// Not a count: the most fields that a row has.
    pub(super) widest: usize,
    widest_rows: usize,
    with_clue: usize,
    with_number: usize,
    with_phrase_first: usize,
    with_second_list: usize,
}

impl Shape {
    /// Of the rows after the line `start`.
    pub(super) fn of(table: Table, start: usize) -> Self {
        let (mut shape, mut rows) = (Self::default(), table.rows());
        while let Some(row) = rows.advance().filter(|_| !table.is_undivided()) {
            if row.line > start && !row.is_typed_clue && !title::is_rule(row) {
                shape.count(row, table.is_sheet);
            }
        }
        shape
    }

    fn count(&mut self, row: &Row, is_sheet: bool) {
        let fields = row.content();
        self.rows += 1;
        self.paired += usize::from(row.fields.len() > 1 || is_sheet);
        if fields.len() > self.widest {
            (self.widest, self.widest_rows) = (fields.len(), 0);
        }
        self.widest_rows += usize::from(fields.len() == self.widest);
        let [_, second, rest @ ..] = fields else {
            return;
        };
        let is_number = |field: &Cow<str>| {
            field.starts_with(char::is_numeric) && !field.contains(char::is_alphabetic)
        };
        let is_numbered = |field: &Cow<str>| {
            field.starts_with(char::is_numeric)
                && marker::strip(field).is_some_and(|word| !word.is_empty())
        };
        // `1. cat, 6. dog` or `1, cat, 6, dog`.
        let is_side_by_side = row.text.starts_with(char::is_numeric)
            && (is_numbered(second)
                || fields[1..]
                    .windows(2)
                    .any(|pair| is_number(&pair[0]) && !is_number(&pair[1])));
        self.divided += 1;
        self.with_clue += usize::from(reads_like_clue(second));
        self.with_number += usize::from(rest.iter().any(is_number));
        self.with_phrase_first += usize::from(row.first().contains(' '));
        self.with_second_list +=
            usize::from(is_side_by_side && !fields.iter().any(|field| reads_like_clue(field)));
    }

    /// Whether the second field is a clue, rather than one more word.
    pub(super) fn has_clues(&self) -> bool {
        let is_most = |rows: usize| rows * 2 >= self.divided;
        let is_all_pairs = self.widest == 2 && self.rows > 1 && self.paired == self.rows;
        let is_table = self.divided > 1
            && !self.is_ragged()
            && (self.with_number == self.divided || self.with_phrase_first == self.divided);
        !is_most(self.with_second_list) && (is_all_pairs || is_most(self.with_clue) || is_table)
    }

    /// Whether a row may have more fields than the table has columns.
    pub(super) fn is_ragged(&self) -> bool {
        self.widest_rows < self.divided || self.divided == 1
    }
}

pub(super) fn reads_like_clue(text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace().take(3));
    let is_article = |word: &str| {
        ["a", "an", "the", "to"]
            .iter()
            .any(|a| word.eq_ignore_ascii_case(a))
    };
    words.len() > 2 || (words.len() == 2 && is_article(words[0]))
}
