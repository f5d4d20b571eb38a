//! What every format becomes: rows of cells, of which the empty ones cost nothing.

use serde::{Deserialize, Serialize};

/// The column of a heading that the format itself marks as one.
const HEADING: u32 = u32::MAX;

/// A sheet, a Markdown table or a whole file. It serialises for the page, which reads workbooks apart.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Table {
    pub(crate) name: String,
    /// Whether its first row is a header, if the format says.
    pub(crate) has_header: Option<bool>,
    /// Whether the format says that a word comes first, and then its clue.
    pub(crate) is_paired: bool,
    /// The delimiter, where a clue that holds it may have run over several cells.
    pub(crate) joint: Option<char>,
    pub(crate) text: String,
    cells: Vec<Cell>,
}

/// Its line, its column, and the start and the end of its text.
type Cell = [u32; 4];

/// The cells of a row that are not empty, of which it has at least one.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a>(&'a str, &'a [Cell]);

impl Table {
    /// Cells come in the order of reading. One that is not right of the last starts a row.
    pub(crate) fn push(&mut self, line: usize, column: u32, text: &str) {
        let start = self.text.len() as u32;
        self.text.push_str(text.trim());
        let end = self.text.len() as u32;
        let cell = (end > start).then_some([line as u32, column, start, end]);
        self.cells.extend(cell);
    }

    pub(crate) fn push_row<T: AsRef<str>>(&mut self, line: usize, cells: impl Iterator<Item = T>) {
        for (column, text) in (0..).zip(cells) {
            self.push(line, column, text.as_ref());
        }
    }

    pub(crate) fn push_heading(&mut self, line: usize, text: &str) {
        self.push(line, HEADING, text.trim_start_matches('#'));
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let rows = self.cells.chunk_by(|a, b| a[0] == b[0] && a[1] < b[1]);
        rows.map(|cells| Row(&self.text, cells))
    }
}

impl<'a> Row<'a> {
    /// Counted from 1. In JSON it is the number of the entry.
    pub(crate) fn line(self) -> usize {
        self.1[0][0] as usize
    }

    /// Each with its column, counted from 0.
    pub(crate) fn cells(self) -> impl ExactSizeIterator<Item = (u32, &'a str)> {
        let text =
            move |&[_, column, start, end]: &Cell| (column, &self.0[start as usize..end as usize]);
        self.1.iter().map(text)
    }

    pub(crate) fn get(self, column: u32) -> Option<&'a str> {
        let index = self.1.binary_search_by_key(&column, |cell| cell[1]).ok()?;
        Some(Row(self.0, &self.1[index..]).first())
    }

    pub(crate) fn first(self) -> &'a str {
        self.cells().next().map_or("", |(_, text)| text)
    }

    pub(crate) fn is_heading(self) -> bool {
        self.1[0][1] == HEADING
    }
}
