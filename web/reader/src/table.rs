//! The first rows of a table, as the maker shows them.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;
use wordnook_reader::Layout;
use wordnook_text::printable;

/// The top of a table, with the columns that were read.
#[derive(Serialize, Tsify)]
pub(crate) struct ShownTable {
    name: String,
    /// The numbers of the columns that are shown.
    columns: Vec<u32>,
    /// What chooses each. A header also finds its column in other sheets, and in lists side by side.
    keys: Vec<String>,
    /// Empty if it has none.
    header: Vec<String>,
    rows: Vec<Vec<String>>,
    words: Vec<u32>,
    clues: Vec<u32>,
}

impl ShownTable {
    pub(crate) fn of(layout: &Layout) -> Self {
        let columns = Vec::from_iter(layout.columns().into_keys());
        let cells = |row: &BTreeMap<u32, String>| {
            let cell = |number: &u32| {
                printable(
                    &row.get(number)
                        .map_or(String::new(), |text| text.replace('\n', " ")),
                )
            };
            columns.iter().map(cell).collect()
        };
        let key = |number: &u32| match layout.header.get(number) {
            Some(name) if name.parse::<u32>().is_err() && !name.ends_with("...") => name.clone(),
            _ => number.to_string(),
        };
        Self {
            name: printable(&layout.name),
            keys: columns.iter().map(key).collect(),
            header: if layout.header.is_empty() {
                Vec::new()
            } else {
                cells(&layout.header)
            },
            rows: layout.rows.iter().map(cells).collect(),
            words: layout.words.iter().copied().collect(),
            clues: layout.clues.iter().copied().collect(),
            columns,
        }
    }
}
