//! The second step: one decision for a whole table, by what most of its rows are like.

mod choice;
mod column;
pub(crate) mod names;
pub(crate) mod rows;

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::{Choices, Note, Table, table::Row};
use column::Column;
use names::Kind;
use rows::{Habits, SURE};

pub(crate) const SAMPLE_ROWS: usize = 300;

/// Each column of words, with that of its clues. There are several where lists stand side by side.
type Lists = BTreeMap<u32, Option<u32>>;

pub(crate) struct Decision<'a> {
    pub(crate) table: &'a Table,
    pub(crate) header: Option<Row<'a>>,
    pub(crate) lists: Lists,
    /// The row with the names of lists that stand side by side.
    pub(crate) list_names: Option<Row<'a>>,
    /// The columns whose values name sections.
    pub(crate) sections: Vec<u32>,
    pub(crate) habits: Habits,
    pub(crate) doubts: Vec<Note>,
    /// The last column that most rows reach.
    last: u32,
}

/// The value that comes most often, and of several the greatest.
pub(crate) fn commonest<T: Ord + Default>(values: impl Iterator<Item = T>) -> T {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let best = counts.into_iter().max_by_key(|&(_, count)| count);
    best.map(|(value, _)| value).unwrap_or_default()
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    let tidy = |text: &str| {
        wordnook_rules::composed(&text.to_lowercase().replace(char::is_whitespace, ""))
    };
    tidy(one) == tidy(other)
}

/// Whether most rows of a file's tables are entries, have clues, and have a header. A table that lacks these is notes.
pub(crate) fn usual_shape(decisions: &[Decision]) -> [bool; 3] {
    let is_counted = |d: &&Decision| decisions.len() > 1 && d.habits.are_entries;
    let lists = decisions.iter().filter(is_counted);
    commonest(lists.flat_map(|d| d.table.rows().map(|_| d.shape())))
}

impl<'a> Decision<'a> {
    /// None if the table has no entries, or lacks a column that was chosen.
    pub(crate) fn of(table: &'a Table, choices: &Choices) -> Option<Self> {
        let rows = table.rows().filter(|row| !row.is_heading());
        let rows = Vec::from_iter(rows.take(SAMPLE_ROWS));
        let name = choices.columns.iter().find(|c| c.parse::<u32>().is_err());
        let has = |row: &Row, name: &str| row.cells().any(|(_, text)| is_same(text, name));
        let (top, signs) = match (name, table.has_header, choices.has_header) {
            (Some(name), ..) => (rows.iter().position(|row| has(row, name))? + 1, SURE),
            (_, None, None) => rows::header_end(&rows),
            (_, None, Some(true)) => (rows::header_end(&rows).0.max(1), SURE),
            (_, Some(known), None) => (rows::past_names(&rows, usize::from(known)), SURE),
            (.., Some(chosen)) => (usize::from(chosen), SURE),
        };
        let (above, body) = rows.split_at_checked(top)?;
        let header = above.last().copied();
        let columns = Column::all(header, body);
        let (lists, doubt) = match choices.columns.as_slice() {
            [] => choice::guess(table, &columns, body, choices.lang)?,
            [word, clue @ ..] => (choice::obey(&columns, word, clue.first())?, None),
        };
        let (&first, &clue) = lists.first_key_value()?;
        let words = columns.iter().find(|column| column.place == first)?;
        let is_section = |column: &&Column| match column.name.kind {
            Kind::Section => !lists.contains_key(&column.place),
            _ => top == 0 && column.place < first && column.is_text() && !column.is_varied(),
        };
        let is_usual = |c: &&Column| c.cells.len() * 2 >= body.len() || !c.header.is_empty();
        // `Week 1` may be a header itself, or stand above `Word`.
        let names = top.checked_sub(1 + usize::from(words.name.kind == Kind::Word));
        let unsure = header.filter(|_| signs < SURE).map(Row::line);
        Some(Self {
            table,
            header,
            list_names: names.filter(|_| lists.len() > 1).map(|index| above[index]),
            sections: columns.iter().filter(is_section).map(|c| c.place).collect(),
            habits: Habits::of(table, words, clue, body),
            doubts: Vec::from_iter(unsure.map(Note::MayBeEntry).into_iter().chain(doubt)),
            last: columns.iter().rfind(is_usual).map_or(0, |c| c.place),
            lists,
        })
    }

    fn shape(&self) -> [bool; 3] {
        let habits = self.habits;
        [habits.are_entries, habits.has_clues, self.header.is_some()]
    }

    pub(crate) fn has_shape(&self, usual: [bool; 3]) -> bool {
        let is_part = self.habits.are_entries && names::is_title(&self.table.name);
        is_part || self.shape().iter().zip(&usual).all(|(own, all)| own >= all)
    }

    /// Where every column that was looked at holds words, so do any further ones.
    pub(crate) fn words<'r>(&self, row: Row<'r>) -> impl Iterator<Item = (u32, &'r str)> {
        let is_grid = self.lists.len() > 2 && self.header.is_none();
        let is_further = move |place: &u32| is_grid && *place > self.last;
        row.cells()
            .filter(move |(place, _)| self.lists.contains_key(place) || is_further(place))
    }

    /// A clue in the last column takes the cells after it, which its own delimiters made.
    pub(crate) fn clue<'r>(&self, row: Row<'r>, word: u32) -> Cow<'r, str> {
        match (self.lists.get(&word).copied().flatten(), self.table.joint) {
            (Some(place), Some(joint)) if place >= self.last => {
                let parts = row.cells().filter(|&(other, _)| other >= place);
                (Vec::from_iter(parts.map(|(_, text)| text)).join(&format!("{joint} "))).into()
            }
            (place, _) => place.and_then(|place| row.get(place)).unwrap_or("").into(),
        }
    }
}
