//! What the rows mean: which fields are words, and which are clues.

use std::borrow::Cow;

use super::collector::Collector;
use super::error::ListError;
use super::header::{self, Header, MAX_HEADER_ROW};
use super::rows::{Row, Table};
use super::{marker, title};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Every field is a word.
    Words,
    /// The first field is the word, and the second its clue.
    Pairs {
        /// Whether later fields are the rest of a clue that held the delimiter.
        runs_on: bool,
    },
    /// A header has named the columns.
    Columns {
        word: usize,
        clue: Option<usize>,
        width: usize,
    },
}

pub(super) fn read(table: Table, collector: &mut Collector) -> Result<(), ListError> {
    let top = table.first_rows(MAX_HEADER_ROW + 1);
    let header = header::find(&top);
    let last_above = match &header {
        Some(header) => Some(&top[header.row]),
        None => top.first().filter(|_| title::is_first(&top)),
    };
    let start = last_above.map_or(0, |row| row.line);
    let layout = match &header {
        Some(header) => named(header, &top, collector),
        None => {
            last_above.inspect(|row| note_title(row, collector));
            unnamed(table, start, collector)
        }
    };
    let repeated_header = header.map(|header| top[header.row].text);
    // In a table a colon belongs to its field, as in a clue that stands before its word.
    let has_columns =
        last_above.is_some_and(|row| row.delimiter.is_some()) && repeated_header.is_some();
    let table = if has_columns {
        table.without_typed_clues()
    } else {
        table
    };
    let (mut rows, mut follows_clue) = (table.rows(), false);
    while let Some(row) = rows.advance() {
        if row.line > start && !title::is_rule(row) && Some(row.text) != repeated_header {
            add(row, layout, follows_clue, collector)?;
            follows_clue = row.is_typed_clue;
        }
    }
    Ok(())
}

/// Whether a sheet is a list rather than notes about one.
pub(super) fn looks_like_list(table: Table) -> bool {
    let top = table.first_rows(MAX_HEADER_ROW + 1);
    let words = top
        .iter()
        .filter(|row| row.first().chars().all(char::is_alphabetic));
    header::find(&top).is_some() || words.count() * 2 > top.len().max(2)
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

fn note_title(row: &Row, collector: &mut Collector) {
    let note = format!(
        "Line {}, '{}', was taken for the title.",
        row.line,
        Collector::excerpt(row.text)
    );
    match row.text.chars().all(char::is_alphabetic) && !header::names_words(row.text) {
        true => collector.warn(format!(
            "{note} If it is a word, remove the empty line after it."
        )),
        false => collector.note(note),
    }
}

fn named(header: &Header, top: &[Row], collector: &mut Collector) -> Layout {
    let row = &top[header.row];
    let column = |index: usize| Collector::excerpt(&row.fields[index]);
    let clues = header
        .clue
        .map(|clue| format!(" and clues under '{}'", column(clue)));
    collector.set_form(format!(
        "a table with its header on line {}: words under '{}'{}",
        row.line,
        column(header.word),
        clues.unwrap_or_default()
    ));
    if header.clue.is_none() {
        collector.note(match row.content().len() {
            1 => "If the header is a word to play, move it further down.",
            _ => "No column gives clues. To use one, name it Clue.",
        });
    }
    if header.row > 0 {
        collector.note("What stands above the header was taken for a title.");
    }
    Layout::Columns {
        word: header.word,
        clue: header.clue,
        width: row.fields.len(),
    }
}

/// What the rows without a header have in common.
#[derive(Default)]
struct Shape {
    rows: usize,
    divided: usize,
    /// Rows with room for two fields, even if the second is empty.
    paired: usize,
    widest: usize,
    widest_rows: usize,
    with_clue: usize,
    with_number: usize,
}

impl Shape {
    fn of(table: Table, start: usize) -> Self {
        let (mut shape, mut rows) = (Self::default(), table.rows());
        while let Some(row) = rows.advance() {
            if row.line <= start || row.is_typed_clue || title::is_rule(row) {
                continue;
            }
            let fields = row.content();
            shape.rows += 1;
            shape.paired += usize::from(row.fields.len() > 1 || table.is_sheet);
            if fields.len() > shape.widest {
                (shape.widest, shape.widest_rows) = (fields.len(), 0);
            }
            shape.widest_rows += usize::from(fields.len() == shape.widest);
            if let [_, second, rest @ ..] = fields {
                let is_number = |field: &Cow<str>| {
                    field.starts_with(char::is_numeric) && !field.contains(char::is_alphabetic)
                };
                shape.divided += 1;
                shape.with_clue += usize::from(reads_like_clue(second));
                shape.with_number += usize::from(rest.iter().any(is_number));
            }
        }
        shape
    }
}

fn unnamed(table: Table, start: usize, collector: &mut Collector) -> Layout {
    if let Some(word) = table.first_card_column().filter(|_| !table.is_undivided()) {
        collector.set_form("flash cards: a word, and then its clue");
        return Layout::Columns {
            word,
            clue: Some(word + 1),
            width: usize::MAX,
        };
    }
    let shape = if table.is_undivided() {
        Shape::default()
    } else {
        Shape::of(table, start)
    };
    if shape.divided == 0 {
        return Layout::Words;
    }
    let is_all_pairs = shape.widest == 2 && shape.rows > 1 && shape.paired == shape.rows;
    let has_clues = shape.with_clue * 2 >= shape.divided;
    if !is_all_pairs && !has_clues && shape.with_number < shape.divided.max(2) {
        collector.set_form("several words a line");
        if shape.rows > 1 || shape.widest == 2 {
            collector
                .note("If the second column holds clues, put a header above, such as Word,Clue.");
        }
        return Layout::Words;
    }
    collector.set_form("a table without a header: a word, and then its clue");
    collector.note("If both columns are words, put each on its own line. If the clue comes first, put the header Clue,Word above.");
    let is_ragged = shape.widest_rows < shape.divided || shape.divided == 1;
    Layout::Pairs {
        runs_on: is_ragged && !table.is_sheet,
    }
}

fn add(
    row: &Row,
    layout: Layout,
    follows_clue: bool,
    collector: &mut Collector,
) -> Result<(), ListError> {
    let joined = |fields: &[Cow<str>], runs_on: bool| match row
        .delimiter
        .filter(|&d| runs_on && d != '\t')
    {
        Some(delimiter) => fields
            .join(&format!("{delimiter} "))
            .trim_end_matches([delimiter, ' '])
            .to_owned(),
        None => fields
            .first()
            .map_or_else(String::new, |field| field.to_string()),
    };
    match layout {
        _ if row.is_typed_clue => add_typed(row, follows_clue, collector),
        Layout::Columns { word, clue, width } => {
            let clue = clue.map(|clue| {
                joined(
                    row.fields.get(clue..).unwrap_or_default(),
                    clue + 1 == width,
                )
            });
            match row.fields.get(word).filter(|word| !word.is_empty()) {
                Some(word) if is_total(word, clue.as_deref(), row) => {
                    collector.skip(row.line, row.text, "it is a row of totals")
                }
                Some(word) => collector.add(row.line, bare(word), &clue.unwrap_or_default()),
                None => collector.skip(row.line, row.text, "its column of words is empty"),
            }
        }
        Layout::Pairs { runs_on } => {
            let (word, rest) = row.content().split_at(1);
            // A clue whose word is missing must not be played as one.
            if rest.is_empty() && row.fields[0].is_empty() && reads_like_clue(&word[0]) {
                return collector.skip(row.line, row.text, "its column of words is empty");
            }
            collector.add(row.line, bare(&word[0]), &joined(rest, runs_on))
        }
        Layout::Words => {
            let mut words = row.content().iter().filter(|word| !word.is_empty());
            words.try_for_each(|word| collector.add(row.line, bare(word), ""))
        }
    }
}

fn add_typed(row: &Row, follows_clue: bool, collector: &mut Collector) -> Result<(), ListError> {
    let (word, clue) = (&row.fields[0], &row.fields[1]);
    let is_label =
        word.contains(char::is_numeric) || header::names_words(word) && word.ends_with('s');
    let words = Vec::from_iter(
        clue.split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty()),
    );
    if is_label && words.len() > 1 && !words.iter().any(|word| reads_like_clue(word)) {
        collector.set_form("several words a line, after a label");
        return words
            .iter()
            .try_for_each(|word| collector.add(row.line, bare(word), ""));
    }
    if clue.is_empty() && (!follows_clue || row.follows_gap) {
        return collector.skip(row.line, row.text, "it looks like a heading");
    }
    collector.add(row.line, bare(word), clue)
}

fn is_total(word: &str, clue: Option<&str>, row: &Row) -> bool {
    word.eq_ignore_ascii_case("total")
        && clue.is_some_and(|clue| !clue.contains(char::is_alphabetic))
        && row.text.contains(char::is_numeric)
}

/// A word less its number or bullet, the quotes or emphasis around it, and a full stop.
fn bare(field: &str) -> &str {
    if field.starts_with(char::is_alphabetic)
        && field.ends_with(char::is_alphabetic)
        && !field.contains(['.', ')'])
    {
        return field;
    }
    let word = marker::strip(field).unwrap_or(field);
    let word = word
        .strip_suffix('.')
        .unwrap_or(word)
        .trim_matches(['"', '“', '”', '«', '»', '*']);
    let word = word
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''))
        .unwrap_or(word);
    if word.trim().is_empty() { field } else { word }
}
