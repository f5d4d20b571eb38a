//! The tables for a spreadsheet.

use wordnook_text::{Catalogue, printable};

use super::{Class, ListResults, attempt_at, verdict};
use crate::lists::Attempt;

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Class {
    /// A header and its rows for each list. Only the byte-order mark tells Excel that this is UTF-8.
    pub fn to_csv(&self, text: &Catalogue) -> String {
        let rows = Vec::from_iter(self.lists.iter().flat_map(|list| rows(list, text)));
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        for mut row in rows {
            row.resize(width, String::new());
            let cells = row.iter().map(|cell| as_text(cell));
            writer
                .write_record(cells)
                .expect("memory takes rows of one width");
        }
        let bytes = writer.into_inner().expect("memory takes them");
        String::from_utf8(bytes).expect("they were text")
    }
}

fn rows(list: &ListResults, text: &Catalogue) -> Vec<Vec<String>> {
    let (title, words) = (list.title(text), list.words());
    let mut header = vec![
        text.class_list(),
        text.class_player(),
        text.class_run(),
        text.class_score(),
        text.class_played(),
    ];
    header.extend(words.values().map(|&word| word.to_owned()));
    let mut rows = vec![header];
    for result in list.results() {
        let mut row = vec![title.clone(), result.name.clone()];
        let numbers = [
            result.number,
            result.count(Attempt::is_won),
            result.count(Attempt::is_finished),
        ];
        row.extend(numbers.map(|number| number.to_string()));
        let attempts = words.keys().map(|&place| attempt_at(result, place));
        row.extend(
            attempts.map(|attempt| attempt.map(|one| verdict(one, text)).unwrap_or_default()),
        );
        rows.push(row);
    }
    rows
}

/// Where a decimal comma is usual, a spreadsheet starts a cell after each semicolon too.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let bare = part.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '"');
        match bare.starts_with(FORMULA_SIGNS) {
            true => format!("'{part}"),
            false => part.to_owned(),
        }
    };
    printable(cell).split_inclusive(';').map(guarded).collect()
}
