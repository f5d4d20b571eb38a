//! Telling a title from a first entry.

use super::header::names_words;
use super::marker;
use super::rows::Row;

/// Whether the first of a file's rows is its title.
pub(super) fn is_first(rows: &[Row]) -> bool {
    let [first, second, later @ ..] = rows else {
        return false;
    };
    let has_clue = first.is_typed_clue && first.content().len() > 1;
    if !has_clue
        && first
            .text
            .trim_end_matches([',', ';', '"'])
            .ends_with([':', '：'])
    {
        return true;
    }
    if is_rule(second) || (first.content().len() == 1 && names_words(first.first())) {
        return true;
    }
    let is_divided = |row: &Row| row.content().len() > 1;
    let is_capitalised = |row: &Row| row.first().starts_with(char::is_uppercase);
    let is_word = |row: &Row| {
        row.first()
            .chars()
            .all(|c| !c.is_whitespace() && !c.is_numeric())
    };
    let is_marked = |row: &Row| marker::strip(row.text).is_some();
    let is_alike = is_divided(first) == is_divided(second)
        && is_marked(first) == is_marked(second)
        && (is_marked(first) || is_word(first) || !is_word(second))
        && (is_capitalised(second) || !is_capitalised(first));
    // An empty line sets nothing off where every line has one.
    let is_double_spaced = later.iter().all(|row| row.follows_gap);
    second.follows_gap && !(is_alike && (is_divided(first) || is_marked(first) || is_double_spaced))
}

/// A line such as `-----`, under a title or a header.
pub(super) fn is_rule(row: &Row) -> bool {
    row.text.len() > 2 && row.text.chars().all(|c| "-=_*|: ".contains(c))
}
