//! The second step: one decision for a whole table, by what most of its rows are like.

mod column;
pub(crate) mod names;
pub(crate) mod rows;

use std::collections::BTreeMap;

use wordnook_rules::Lang;

use crate::{Choices, Note, Table, table::Row};
use column::Column;
use names::Kind;
use rows::{Habits, SURE, find_header};

pub(crate) const SAMPLE_ROWS: usize = 300;

/// Alike columns without known names are all words, unless they are as few and as long as a table's.
const MAX_TABLE_COLUMNS: usize = 5;
const MAX_GRID_ROWS: usize = 12;

#[derive(Default)]
pub(crate) struct Decision<'a> {
    pub(crate) header: Option<Row<'a>>,
    /// Each column of words, with that of its clues. There are several where lists stand side by side.
    pub(crate) lists: BTreeMap<u32, Option<u32>>,
    /// The row with the names of such lists.
    pub(crate) list_names: Option<Row<'a>>,
    /// Whether every cell is a word, in any column.
    pub(crate) is_grid: bool,
    /// The columns whose values name sections.
    pub(crate) sections: Vec<u32>,
    /// The last column that most rows reach.
    pub(crate) last: u32,
    pub(crate) habits: Habits,
    /// Whether it is a list at all, and not notes about one.
    pub(crate) is_list: bool,
    pub(crate) doubts: Vec<Note>,
}

/// The value that comes most often, and of several the greatest.
pub(crate) fn commonest<T: Ord + Default>(values: impl Iterator<Item = T>) -> T {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let best = counts.into_iter().max_by_key(|&(_, count)| count);
    best.map(|(value, _)| value).unwrap_or_default()
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    let tidy = |text: &str| wordnook_words::tidy_clue(&text.to_lowercase());
    tidy(one) == tidy(other)
}

impl<'a> Decision<'a> {
    /// None if the table has no entries, or lacks a column that was chosen.
    pub(crate) fn of(table: &'a Table, choices: &Choices) -> Option<Self> {
        let rows = table.rows().filter(|row| !row.is_heading());
        let rows = Vec::from_iter(rows.take(SAMPLE_ROWS));
        let name = choices.columns.iter().find(|c| c.parse::<u32>().is_err());
        let has = |row: &Row, name: &str| row.cells().any(|(_, text)| is_same(text, name));
        let found = match (name, table.has_header, choices.has_header) {
            (Some(name), ..) => Some((rows.iter().position(|row| has(row, name))?, SURE)),
            (_, _, Some(false)) | (_, Some(false), None) => None,
            (_, None, None) => find_header(&rows),
            (_, None, _) => Some((find_header(&rows).map_or(0, |(index, _)| index), SURE)),
            _ => Some((0, SURE)),
        };
        let (above, body) = rows.split_at_checked(found.map_or(0, |(index, _)| index + 1))?;
        let (header, mut this) = (above.last().copied(), Self::default());
        let columns = Column::all(header, body);
        this.header = header;
        if found.is_some_and(|(_, signs)| signs < SURE) {
            this.doubts.push(Note::MayBeEntry(header?.line()));
        }
        match choices.columns.is_empty() {
            true => this.choose(table, &columns, body, choices.lang)?,
            false => this.obey(&columns, &choices.columns)?,
        }
        let (&first, &clue) = this.lists.first_key_value()?;
        let words = columns.iter().find(|column| column.place == first)?;
        this.habits = Habits::of(words, clue, body);
        this.is_list = words.has_words(if this.habits.has_clues { 20 } else { 3 });
        for column in &columns {
            let is_category = header.is_none() && column.place < first && !column.is_varied();
            let is_section = column.name.kind == Kind::Section || is_category && column.is_text();
            let is_free = !this.lists.contains_key(&column.place);
            this.sections
                .extend((is_section && is_free).then_some(column.place));
            if column.cells.len() * 2 >= body.len() || !column.header.is_empty() {
                this.last = column.place;
            }
        }
        // Lists side by side have their names in their header, or above it.
        let names = above
            .iter()
            .rev()
            .nth(usize::from(words.name.kind == Kind::Word));
        this.list_names = names.copied().filter(|_| this.lists.len() > 1);
        Some(this)
    }

    fn obey(&mut self, columns: &[Column], chosen: &[String]) -> Option<()> {
        let places = |name: &String| {
            let is_it = |column: &&Column| match name.parse::<u32>() {
                Ok(number) => number == column.place + 1,
                Err(_) => is_same(column.header, name),
            };
            Vec::from_iter(columns.iter().filter(is_it).map(|column| column.place))
        };
        for (index, place) in places(&chosen[0]).into_iter().enumerate() {
            let clue = match chosen.get(1) {
                Some(name) => Some(*places(name).iter().cycle().nth(index)?),
                None => None,
            };
            self.lists.insert(place, clue);
        }
        Some(())
    }

    fn choose(
        &mut self,
        table: &Table,
        columns: &[Column],
        body: &[Row],
        lang: Lang,
    ) -> Option<()> {
        let texts = Vec::from_iter(columns.iter().filter(|column| column.is_text()));
        let rank = |column: &&&Column| column.rank_as_words(body.len(), lang, table.is_paired);
        let word = texts.iter().min_by_key(rank).copied().or(columns.first())?;
        let mut full = texts.clone();
        full.retain(|column| column.cells.len() * 2 >= word.cells.len() && column.is_varied());
        let is_line =
            body.len() == 1 && self.header.is_none() && (table.joint.is_some() || full.len() > 2);
        let is_alike = |column: &&&Column| {
            let is_clue = |cell: &str| ["a ", "the ", "to "].iter().any(|s| cell.starts_with(s));
            let is_short =
                column.has_words(1 + usize::from(is_line)) && column.percent(is_clue) < 50;
            column.name.kind == Kind::Unknown && column.script() == word.script() && is_short
        };
        let is_numbers = |place: u32| columns.iter().any(|c| c.place == place && !c.is_text());
        let is_numbered = |c: &&Column| c.is_numbered() || c.place > 0 && is_numbers(c.place - 1);

        let is_sure = is_line || full.iter().all(is_numbered);
        let is_likely =
            full.len() > MAX_TABLE_COLUMNS || full.len() > 2 && body.len() <= MAX_GRID_ROWS;
        let are_alike =
            full.len() > 1 && full.iter().filter(is_alike).count() * 4 >= full.len() * 3;
        self.is_grid = !table.is_paired && (is_sure || is_likely) && are_alike;
        let stem = |column: &Column| column.header.replace(char::is_numeric, "").to_lowercase();
        let is_twin = |column: &Column| !word.header.is_empty() && stem(column) == stem(word);
        let (words, mut others): (Vec<&Column>, Vec<&Column>) = (texts.iter())
            .partition(|column| self.is_grid || column.place == word.place || is_twin(column));
        if let Some(next) = words.get(1) {
            others.retain(|c| {
                c.place < next.place && (c.place > word.place || c.name.kind == Kind::Clue)
            });
        }
        let ranked = others
            .iter()
            .filter_map(|c| Some((c.rank_as_clues(word)?, c.place)));
        let only_other = others
            .first()
            .filter(|c| columns.len() == 2 && c.name.kind != Kind::Section);
        let clue = ranked
            .min()
            .map(|(_, place)| place)
            .or(only_other.map(|c| c.place));
        for place in words.iter().map(|column| column.place).chain([word.place]) {
            let clue = clue.and_then(|clue| (place + clue).checked_sub(word.place));
            self.lists.insert(place, clue);
        }
        let is_open = full.len() > 2 || full.first().is_some_and(|first| first.place < word.place);
        if self.is_grid && !is_sure {
            self.doubts.push(Note::AllColumns);
        } else if is_open && !self.is_grid && !table.is_paired && word.name.kind == Kind::Unknown {
            self.doubts.push(Note::WhichColumn(word.place + 1));
        }
        Some(())
    }
}
