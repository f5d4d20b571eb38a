//! What the rows mean: which fields are words, and which are clues.

use super::collector::Collector;
use super::error::ListError;
use super::findings::{Form, Note, SkipReason};
use super::header::{self, Column, Header, MAX_HEADER_ROW};
use super::rows::{Row, Table};
use super::shape::Shape;
use super::{entries, marker, title};

pub(super) enum Layout {
    /// Every field is a word.
    Words,
    /// The first field is the word, and the second its clue.
    Pairs {
        /// Whether later fields are the rest of a clue that held the delimiter.
        runs_on: bool,
    },
    /// A header has named the columns.
    Columns { columns: Vec<Column>, width: usize },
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
    let is_numbered =
        repeated_header.is_none() && top.iter().filter(|row| has_number(row)).count() > 1;
    let (mut rows, mut follows_clue) = (table.rows(), false);
    while let Some(row) = rows.advance() {
        if row.line > start && !title::is_rule(row) && Some(row.text) != repeated_header {
            match is_aside(row, is_numbered) {
                true => collector.skip(row.line, row.text, SkipReason::Remark)?,
                false => entries::add(row, &layout, follows_clue, collector)?,
            }
            follows_clue = row.is_typed_clue;
        }
    }
    Ok(())
}

fn has_number(row: &Row) -> bool {
    row.text.starts_with(char::is_numeric) && marker::strip(row.text).is_some()
}

/// A worksheet's `Name: ____`, or a phrase without a number in a numbered list.
fn is_aside(row: &Row, is_numbered: bool) -> bool {
    let is_blank = row.is_typed_clue
        && row.fields[1].starts_with("__")
        && row.fields[1].chars().all(|c| c == '_');
    is_blank
        || is_numbered
            && row.content().len() == 1
            && row.first().contains(' ')
            && marker::strip(row.text).is_none()
}

/// Whether a sheet is a list rather than notes about one.
pub(super) fn looks_like_list(table: Table) -> bool {
    let top = table.first_rows(MAX_HEADER_ROW + 1);
    let words = top
        .iter()
        .filter(|row| row.first().chars().all(char::is_alphabetic));
    header::find(&top).is_some() || words.count() * 2 > top.len().max(2)
}

fn note_title(row: &Row, collector: &mut Collector) {
    collector.note(Note::Title {
        line: row.line,
        title: Collector::excerpt(row.text),
        may_be_word: row.text.chars().all(char::is_alphabetic) && !header::names_words(row.text),
    });
}

fn named(header: &Header, top: &[Row], collector: &mut Collector) -> Layout {
    let row = &top[header.row];
    let name = |place: usize| Collector::excerpt(&row.fields[place]);
    let columns = || header.columns.iter();
    let clues = Vec::from_iter(columns().filter_map(|column| column.clue.map(name)));
    let lacks_clues = clues.is_empty();
    collector.set_form(Form::Header {
        line: row.line,
        words: columns().map(|column| name(column.word)).collect(),
        clues,
    });
    match (lacks_clues, row.content().len()) {
        (true, 1) => collector.note(Note::HeaderMayBeWord),
        (true, _) => collector.note(Note::NoColumnOfClues),
        _ if !header::names_words(&row.fields[header.columns[0].word]) => {
            collector.note(Note::OtherColumns)
        }
        _ => {}
    }
    if header.row > 0 {
        collector.note(Note::TitleAboveHeader);
    }
    Layout::Columns {
        columns: header.columns.clone(),
        width: row.fields.len(),
    }
}

fn unnamed(table: Table, start: usize, collector: &mut Collector) -> Layout {
    if let Some(word) = table.first_card_column().filter(|_| !table.is_undivided()) {
        collector.set_form(Form::FlashCards);
        return Layout::Columns {
            columns: vec![Column {
                word,
                clue: Some(word + 1),
            }],
            width: usize::MAX,
        };
    }
    let shape = Shape::of(table, start);
    if shape.divided == 0 {
        return Layout::Words;
    }
    if !shape.has_clues() {
        collector.set_form(Form::SeveralWords);
        if shape.rows > 1 || shape.widest == 2 {
            collector.note(Note::SecondColumnMayBeClues);
        }
        return Layout::Words;
    }
    collector.set_form(Form::Pairs);
    collector.note(Note::ColumnsMayDiffer);
    Layout::Pairs {
        runs_on: shape.is_ragged() && !table.is_sheet,
    }
}
