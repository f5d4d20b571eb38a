//! A table's decision as a player sees it: a sentence, or the first rows with their columns marked.

use std::collections::{BTreeMap, BTreeSet};

use wordnook_text::{Catalogue, Say};

use crate::{decision::Decision, findings::excerpt, table::Row};

const ROWS_SHOWN: usize = 5;
const COLUMNS_SHOWN: usize = 20;

/// How a table was read. Columns are counted from 1, and a row has its cells by their columns.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Layout {
    pub name: String,
    pub header: BTreeMap<u32, String>,
    pub rows: Vec<BTreeMap<u32, String>>,
    pub words: BTreeSet<u32>,
    pub clues: BTreeSet<u32>,
    header_line: Option<usize>,
}

impl Layout {
    pub(crate) fn of(decision: &Decision, first_line: usize) -> Self {
        let table = decision.table;
        let cell = |(place, text): (u32, &str)| (place + 1, excerpt(text));
        let cells = |row: Row| row.cells().take(COLUMNS_SHOWN).map(cell).collect();
        let is_shown = |row: &Row| row.line() >= first_line && !row.is_heading();
        let rows = table.rows().filter(is_shown).take(ROWS_SHOWN);
        Self {
            name: excerpt(&table.name),
            header: decision.header.map(cells).unwrap_or_default(),
            rows: rows.map(cells).collect(),
            words: decision.lists.keys().map(|place| place + 1).collect(),
            clues: decision.lists.values().flatten().map(|p| p + 1).collect(),
            header_line: decision.header.map(Row::line),
        }
    }

    /// Each column by its header, or else by its number.
    pub fn columns(&self) -> BTreeMap<u32, String> {
        let numbers = self.rows.iter().flat_map(BTreeMap::keys);
        let numbered = numbers.map(|number| (*number, number.to_string()));
        numbered.chain(self.header.clone()).collect()
    }
}

impl Say for Layout {
    fn say(&self, text: &Catalogue) -> String {
        let label = |number: &u32| match self.header.get(number) {
            Some(name) => text.layout_named(number, name),
            None => number.to_string(),
        };
        let all = |numbers: &BTreeSet<u32>| text.and(numbers.iter().map(label));
        let (words, clues) = (&self.words, &self.clues);
        let mut said = vec![text.layout_words(words.len(), all(words))];
        said.extend((!clues.is_empty()).then(|| text.layout_clues(clues.len(), all(clues))));
        let line = self.header_line.filter(|&line| line > 1);
        said.extend(line.map(|line| text.layout_header(line)));
        said.join(" ")
    }
}
