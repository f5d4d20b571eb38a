//! From a row to its entries, once the layout is known.

use std::borrow::Cow;

use super::collector::Collector;
use super::error::ListError;
use super::findings::{Form, SkipReason};
use super::header::{self, Column};
use super::layout::Layout;
use super::marker;
use super::rows::Row;
use super::shape::reads_like_clue;

/// A label that ends so stands before several words, as in `Red group: cat, dog`.
const LABEL_ENDS: [&str; 4] = [" group", " list", " week", " words"];

pub(super) fn add(
    row: &Row,
    layout: &Layout,
    follows_clue: bool,
    collector: &mut Collector,
) -> Result<(), ListError> {
    match layout {
        _ if row.is_typed_clue => add_typed(row, follows_clue, collector),
        Layout::Columns { columns, width } => add_columns(row, columns, *width, collector),
        Layout::Pairs { runs_on } => {
            let (word, rest) = row.content().split_at(1);
            // A clue whose word is missing must not be played as one.
            if rest.is_empty() && row.fields[0].is_empty() && reads_like_clue(&word[0]) {
                return collector.skip(row.line, row.text, SkipReason::EmptyColumn);
            }
            collector.add(row.line, bare(&word[0]), &clue(row, rest, *runs_on))
        }
        Layout::Words => {
            let Some((last, others)) = row.content().split_last() else {
                return Ok(());
            };
            let words = others
                .iter()
                .filter(|word| !word.is_empty() && !marker::is_whole(word));
            words
                .chain([last])
                .try_for_each(|word| collector.add(row.line, bare(word), ""))
        }
    }
}

fn add_columns(
    row: &Row,
    columns: &[Column],
    width: usize,
    collector: &mut Collector,
) -> Result<(), ListError> {
    let word_in = |column: &Column| row.fields.get(column.word).filter(|word| !word.is_empty());
    if !columns.iter().any(|column| word_in(column).is_some()) {
        return collector.skip(row.line, row.text, SkipReason::EmptyColumn);
    }
    for (column, word) in columns
        .iter()
        .filter_map(|column| Some((column, word_in(column)?)))
    {
        let clue = column.clue.map(|index| {
            clue(
                row,
                row.fields.get(index..).unwrap_or_default(),
                index + 1 == width,
            )
        });
        match is_total(word, clue.as_deref(), row) {
            true => collector.skip(row.line, row.text, SkipReason::Totals)?,
            false => collector.add(row.line, bare(word), &clue.unwrap_or_default())?,
        }
    }
    Ok(())
}

/// The first of some fields, or all of them where an unquoted clue held the delimiter.
fn clue(row: &Row, fields: &[Cow<str>], runs_on: bool) -> String {
    match row
        .delimiter
        .filter(|&delimiter| runs_on && delimiter != '\t')
    {
        Some(delimiter) => fields
            .join(&format!("{delimiter} "))
            .trim_end_matches([delimiter, ' '])
            .to_owned(),
        None => fields
            .first()
            .map_or_else(String::new, |field| field.to_string()),
    }
}

fn add_typed(row: &Row, follows_clue: bool, collector: &mut Collector) -> Result<(), ListError> {
    let (word, clue) = (&row.fields[0], &row.fields[1]);
    let is_label = word.contains(char::is_numeric)
        || header::names_words(word) && word.ends_with('s')
        || LABEL_ENDS
            .iter()
            .any(|end| word.to_lowercase().ends_with(end));
    let words = Vec::from_iter(
        clue.split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty()),
    );
    if is_label && words.len() > 1 && !words.iter().any(|word| reads_like_clue(word)) {
        collector.set_form(Form::Labelled);
        return words
            .iter()
            .try_for_each(|word| collector.add(row.line, bare(word), ""));
    }
    if clue.is_empty() && (!follows_clue || row.follows_gap) {
        return collector.skip(row.line, row.text, SkipReason::Heading);
    }
    collector.add(row.line, bare(word), clue)
}

fn is_total(word: &str, clue: Option<&str>, row: &Row) -> bool {
    word.eq_ignore_ascii_case("total")
        && clue.is_some_and(|clue| !clue.contains(char::is_alphabetic))
        && row.text.contains(char::is_numeric)
}

/// A word less its number or bullet, the signs around it, and a note such as `(noun)` after it.
fn bare(field: &str) -> &str {
    if field.starts_with(char::is_alphabetic)
        && field.ends_with(char::is_alphabetic)
        && !field.bytes().any(|byte| matches!(byte, b'.' | b')'))
    {
        return field;
    }
    let word = marker::strip(field).unwrap_or(field);
    let word = word
        .split_once(" (")
        .filter(|(_, note)| note.ends_with(')'))
        .map_or(word, |(word, _)| word);
    let word = word
        .strip_suffix('.')
        .unwrap_or(word)
        .trim_matches(['"', '“', '”', '«', '»', '*', '¿', '?', '¡', '!']);
    let word = word
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''))
        .unwrap_or(word);
    if word.trim().is_empty() { field } else { word }
}
