//! What most cells of a column are like, and how well it would do for the words or the clues.

use std::collections::{BTreeMap, BTreeSet};

use wordnook_rules::{Lang, Secret};

use super::commonest;
use super::names::{Kind, Name, is_title};
use crate::{card, table::Row};

const MAX_COLUMNS: usize = 64;

/// So much of a cell tells what it is like.
const MAX_CELL_BYTES: usize = 500;

pub(super) struct Column<'a> {
    pub(super) place: u32,
    pub(super) header: &'a str,
    pub(super) name: Name,
    pub(super) cells: Vec<&'a str>,
}

impl<'a> Column<'a> {
    /// Those that have a cell in any of the rows.
    pub(super) fn all(header: Option<Row<'a>>, rows: &[Row<'a>]) -> Vec<Self> {
        let mut cells = BTreeMap::<u32, Vec<&str>>::new();
        for (place, text) in rows.iter().flat_map(|row| row.cells().take(MAX_COLUMNS)) {
            let start = &text[..text.floor_char_boundary(MAX_CELL_BYTES)];
            cells.entry(place).or_default().push(start);
        }
        let has_others = cells.len() > 1;
        let column = |(place, cells): (u32, Vec<&'a str>)| {
            let header = header.and_then(|row| row.get(place)).unwrap_or_default();
            // Without a header, `Week 1` and `Week 2` say what their column is.
            let is_other = |cell: &&str| !(cell.ends_with(char::is_numeric) && is_title(cell));
            let is_parts =
                header.is_empty() && has_others && !commonest(cells.iter().map(is_other));
            let name = Name::of(if is_parts { "section" } else { header });
            Self {
                place,
                header,
                name,
                cells,
            }
        };
        cells.into_iter().take(MAX_COLUMNS).map(column).collect()
    }

    pub(super) fn percent(&self, test: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count() * 100 / self.cells.len()
    }

    pub(super) fn is_text(&self) -> bool {
        self.percent(|cell| cell.contains(char::is_alphabetic)) >= 50
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.percent(|cell| cell.trim_start_matches('\\').starts_with(char::is_numeric)) > 50
    }

    /// Whether most of its cells give a secret of at most so many words.
    pub(super) fn has_words(&self, most: usize) -> bool {
        let is_numbered = self.is_numbered();
        let is_secret = |cell: &str| {
            let gap = card::cloze(cell).map_or(cell, |(gaps, _)| gaps[0]);
            let word = card::word(gap, is_numbered);
            word.split(' ').count() <= most && word.parse::<Secret>().is_ok()
        };
        self.percent(is_secret) >= 50
    }

    /// A column of categories or of genders is not.
    pub(super) fn is_varied(&self) -> bool {
        BTreeSet::from_iter(&self.cells).len() * 2 > self.cells.len() || self.cells.len() < 4
    }

    pub(super) fn script(&self) -> Option<usize> {
        commonest(self.cells.iter().map(|cell| card::script(cell)))
    }

    /// Whether it holds more of the same words. In a single line they may be two each.
    pub(super) fn is_like(&self, words: &Self, is_line: bool) -> bool {
        let is_clue = |cell: &str| ["a ", "the ", "to "].iter().any(|s| cell.starts_with(s));
        let is_short = self.has_words(1 + usize::from(is_line)) && self.percent(is_clue) < 50;
        self.name.kind == Kind::Unknown && self.script() == words.script() && is_short
    }

    /// The first of the least rank holds the words: by its name, or else by short entries that differ.
    pub(super) fn rank_as_words(&self, rows: usize, lang: Lang, is_paired: bool) -> u8 {
        match self.name.kind {
            _ if self.name.holds_words() => 0,
            _ if !self.has_words(usize::MAX) || self.cells.len() * 4 < rows => 5,
            Kind::Language if self.name.language == lang.code() => 1,
            Kind::Unknown if is_paired => 2,
            _ if !self.is_varied() => 4,
            Kind::Language | Kind::Front | Kind::Unknown => 2 + u8::from(!self.has_words(4)),
            _ => 4,
        }
    }

    /// The same for the clues: by its name, or else by another script that is not a pronunciation.
    pub(super) fn rank_as_clues(&self, words: &Self, rows: &[Row], columns: usize) -> Option<u8> {
        let is_plain = |cell: &str| cell.is_ascii() && !cell.contains(char::is_numeric);
        let is_aid = words.script() > Some(0) && self.percent(is_plain) < 50;
        let has_phonetics = self.percent(|cell| cell.contains(['ə', 'ɪ', 'ˈ', 'ː', 'ʃ', 'ɛ'])) > 50;
        // Other forms of the words start as they do.
        let initial = |row: &Row, column: &Self| row.get(column.place)?.chars().next();
        let is_form =
            |row: &&Row| initial(row, self).is_some_and(|c| Some(c) == initial(row, words));
        let are_forms = rows.iter().filter(is_form).count() * 3 > self.cells.len() * 2;
        let is_other = self.name.language != words.name.language;
        let rank = match self.name.kind {
            Kind::Other if columns > 2 => return None,
            Kind::Clue => 0,
            Kind::Language | Kind::Back if is_other && self.is_varied() => 1,
            _ if are_forms || has_phonetics || !self.is_varied() => 6,
            Kind::Example => 5,
            _ => 2 + u8::from(self.script() == words.script()) + u8::from(is_aid),
        };
        let is_sparse = self.cells.len() * 2 < words.cells.len();
        Some(rank + 10 * u8::from(is_sparse)).filter(|_| rank < 6 || self.place > words.place)
    }
}
