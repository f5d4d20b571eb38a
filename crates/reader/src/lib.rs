//! Internal to Wordnook, and may change in any release: reading a list as people keep it.
//!
//! A file becomes tables (`formats`), one decision says what a table's rows and columns are
//! (`decision`), and a cell becomes a card (`card`, `collect`).

mod card;
mod collect;
mod decision;
mod error;
mod findings;
mod formats;
mod german;
mod kind;
mod layout;
mod report;
mod results;
mod table;
mod text;
mod title;

use std::{collections::BTreeSet, ptr};

pub use encoding_rs::{Encoding, UTF_8};
use wordnook_rules::Lang;
use wordnook_words::List;

use decision::{Decision, is_same};
pub use error::{ListError, MAX_FILE_BYTES};
use findings::Note;
pub use formats::workbook::read_workbook;
pub use kind::{check_start, is_zip, other_than_text};
pub use layout::Layout;
pub use results::{no_results, text_of_bytes, text_of_file, text_of_sheets};
pub use table::Table;

/// What a player says of a file. It overrules the reader.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Choices {
    pub lang: Lang,
    /// Empty means all.
    pub sections: Vec<String>,
    /// That of the words and then that of the clues, each by its header or its number from 1.
    pub columns: Vec<String>,
    pub has_header: Option<bool>,
    pub encoding: Option<&'static Encoding>,
    /// The `.aff` file that lies beside a `.dic`.
    pub affixes: Vec<u8>,
}

/// A list, and how it was read.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Reading {
    pub list: List,
    /// The chosen sections, or else the line that heads all of the list.
    pub title: Option<String>,
    pub skipped: Vec<findings::Skipped>,
    /// Every section of the file, with the places of its entries in the list of the whole file.
    pub sections: indexmap::IndexMap<String, BTreeSet<usize>>,
    /// One for each table that was read.
    pub layouts: Vec<Layout>,
    pub encoding: Option<&'static Encoding>,
    notes: Vec<Note>,
    /// The line of each phrase that Word Puzzle cannot play.
    phrase_lines: Vec<usize>,
}

impl Reading {
    /// Reads a file of any form.
    pub fn of_file(bytes: &[u8], choices: &Choices) -> Result<Self, ListError> {
        match is_zip(bytes) {
            true => Self::of_workbook(read_workbook(bytes)?, choices),
            false => Self::of_text(bytes, choices),
        }
    }

    /// Reads a text file. A program that calls only this carries no spreadsheet reader.
    pub fn of_text(bytes: &[u8], choices: &Choices) -> Result<Self, ListError> {
        let affixes = String::from_utf8_lossy(&choices.affixes);
        let mut labels = formats::hunspell::values(&affixes, "SET").map(str::as_bytes);
        let known = choices.encoding.or(labels.find_map(Encoding::for_label));
        check_start(bytes, known)?;
        let encoding = known.unwrap_or_else(|| text::detect(bytes));
        let ((text, encoding, has_faults), mut reading) = (encoding.decode(bytes), Self::default());
        reading.encoding = Some(encoding);
        if has_faults || known.is_none() && encoding.output_encoding() != UTF_8 {
            reading.note(Note::GuessedEncoding(encoding.name()));
        }
        let (affixes, ..) = encoding.decode(&choices.affixes);
        let tables = formats::read(&text::tidy(&text), &affixes, &mut reading)?;
        reading.with_tables(tables, choices)
    }

    /// Reads the sheets that [`read_workbook`] gave.
    pub fn of_workbook(sheets: Vec<Table>, choices: &Choices) -> Result<Self, ListError> {
        Self::default().with_tables(sheets, choices)
    }

    /// The sections that are worth a link of their own, since they hold only a part of the list.
    pub fn parts(&self) -> Vec<&str> {
        let parts = self
            .sections
            .iter()
            .filter(|(_, entries)| entries.len() < self.list.len());
        parts.map(|(name, _)| name.as_str()).collect()
    }

    fn with_tables(mut self, mut tables: Vec<Table>, choices: &Choices) -> Result<Self, ListError> {
        tables.retain(|table| !table.text.is_empty());
        if let [only] = &mut tables[..] {
            only.name.clear();
        }
        self.list = List::new(choices.lang);
        let mut decisions = Vec::from_iter(tables.iter().filter_map(|t| Decision::of(t, choices)));
        if decisions.is_empty() && !choices.columns.is_empty() {
            let usual = self.with_tables(tables.clone(), &Choices::default())?;
            let names = usual.layouts[0].columns().into_values().collect();
            return Err(ListError::NoSuchColumn(choices.columns.join(","), names));
        }
        let (mut reading, chosen) = (self.read(&decisions, &[])?, &choices.sections);
        let is_missing = |name: &&String| !reading.sections.keys().any(|own| is_same(own, name));
        if let (Some(name), false) = (chosen.iter().find(is_missing), reading.list.is_empty()) {
            let names = reading.sections.into_keys().collect();
            return Err(ListError::NoSuchSection(name.clone(), names));
        }

        let usual = decision::usual_shape(&decisions);
        decisions.retain(|decision| decision.has_shape(usual) || !chosen.is_empty());
        if decisions.len() < tables.len() || !chosen.is_empty() {
            let kept = BTreeSet::from_iter(decisions.iter().map(|d| ptr::from_ref(d.table)));
            let others = tables.iter().filter(|&t| !kept.contains(&ptr::from_ref(t)));
            let left_out = Note::LeftOut(others.map(|table| table.name.clone()).collect());
            self.notes.extend(chosen.is_empty().then_some(left_out));
            let sections = reading.sections;
            reading = self.read(&decisions, chosen)?;
            reading.sections = sections;
        }
        reading.title = title::of(&reading, &decisions, chosen);
        match reading.skipped.first().cloned() {
            _ if !reading.list.is_empty() => Ok(reading),
            first => Err(first.map_or(ListError::Empty, ListError::NothingPlayable)),
        }
    }

    fn read(&self, decisions: &[Decision], chosen: &[String]) -> Result<Self, ListError> {
        let mut reading = self.clone();
        for decision in decisions {
            collect::collect(decision, chosen, &mut reading)?;
        }
        Ok(reading)
    }

    fn skip(&mut self, line: usize, text: &str, reason: findings::SkipReason) {
        let text = findings::excerpt(text);
        self.skipped.push(findings::Skipped { line, text, reason });
    }

    fn note(&mut self, note: Note) {
        let kind = std::mem::discriminant::<Note>;
        if self.notes.iter().all(|other| kind(other) != kind(&note)) {
            self.notes.push(note);
        }
    }

    fn has_base_forms_only(&self) -> bool {
        self.notes.contains(&Note::BaseFormsOnly)
    }
}
