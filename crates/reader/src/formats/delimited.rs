//! Text with a delimiter between its cells.

use csv::{ReaderBuilder, StringRecord, Terminator};

use super::{anki, typed};
use crate::Table;

pub(super) fn read(text: &str, delimiter: char, has_html: bool) -> Table {
    // A typist puts a space before a quote, where a program has none.
    let is_typed = text.contains(", \"") && !text.contains(",\"") && !text.contains("\",");
    if !delimiter.is_ascii() {
        return read(&text.replace(delimiter, ","), ',', has_html);
    } else if delimiter == ',' && is_typed {
        return read(&text.replace(", \"", ",\""), ',', has_html);
    }
    // A quote that a typist left open must not swallow the later words.
    let table = |has_quotes: bool| cells(text, delimiter, has_quotes, has_html);
    table(true).or_else(|| table(false)).unwrap_or_default()
}

fn cells(text: &str, delimiter: char, has_quotes: bool, has_html: bool) -> Option<Table> {
    let mut format = ReaderBuilder::new();
    format.delimiter(delimiter as u8).quoting(has_quotes);
    format.terminator(Terminator::Any(b'\n')).flexible(true);
    let mut reader = format.has_headers(false).from_reader(text.as_bytes());
    let (mut table, mut record) = (Table::default(), StringRecord::new());
    table.joint = Some(delimiter).filter(|c| ",;".contains(*c));
    while reader.read_record(&mut record).ok()? {
        let (start, end) = (record.position()?, reader.position());
        let raw = text.get(start.byte() as usize..end.byte() as usize)?;
        let raw = raw.trim_matches('\n');
        let line = end.line() as usize - 1 - raw.matches('\n').count();
        let is_closed = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if !record.iter().filter(|c| c.contains('\n')).all(is_closed) {
            return None;
        } else if typed::is_comment(raw) {
            table.push_heading(line, &record[0]);
        } else if has_html {
            table.push_row(line, record.iter().map(anki::plain));
        } else if record.len() == 1 {
            typed::add(record[0].trim(), line, true, &mut table);
        } else if !raw.starts_with("sep=") {
            table.push_row(line, record.iter());
        }
    }
    Some(table)
}
