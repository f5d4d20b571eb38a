//! Internal to Wordnook, and may change in any release: reading a list as people save it.
//! Bytes become text, text rows, and rows entries.

mod collector;
mod decode;
mod entries;
mod error;
mod findings;
mod header;
mod hunspell;
mod layout;
mod marker;
mod markup;
mod report;
mod rows;
mod shape;
mod title;
mod workbook;

use wordnook_rules::Lang;
use wordnook_text::{Catalogue, Say};
use wordnook_words::List;

use collector::Collector;

pub use decode::{Decoded, check_start, decode_stream, decode_text};
pub use error::{FileKind, ListError, MAX_FILE_BYTES};
use findings::{Form, Note, Source};
pub use findings::{SkipReason, Skipped};
pub use report::{describe_reading, dictionary_notices, list_notices};
use rows::Table;
pub use workbook::Sheet;

/// A list, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What can be played.
    pub list: List,
    /// What cannot.
    pub skipped: Vec<Skipped>,
    source: Source,
    form: Form,
    notes: Vec<Note>,
    /// The line of each phrase, in the order of the list.
    pub phrase_lines: Vec<usize>,
    /// Whether this is a hunspell dictionary, which lacks inflected forms.
    pub has_base_forms_only: bool,
    /// Whether it has accents, and no language was given to say which of them matter.
    pub wants_language: bool,
}

impl Reading {
    /// Reads a file of any form.
    pub fn of_file(bytes: &[u8], lang: Lang) -> Result<Self, ListError> {
        match Sheet::is_zip(bytes) {
            true => Self::of_sheet(&Sheet::of_workbook(bytes)?, lang),
            false => Self::of_text(Decoded::of_bytes(bytes, lang)?, lang),
        }
    }

    /// Reads text. A program that calls only this carries no spreadsheet reader.
    pub fn of_text(decoded: Decoded, lang: Lang) -> Result<Self, ListError> {
        let text = markup::remove(rows::with_plain_line_ends(&decoded.text));
        let mut collector = Collector::new(lang, Source::Encoding(decoded.encoding));
        collector.make_room(&text);
        if decoded.is_guessed {
            collector.note(Note::GuessedEncoding);
        }
        match hunspell::is_dic(&text) {
            true => hunspell::read(&text, &mut collector)?,
            false => layout::read(Table::of_text(&text), &mut collector)?,
        }
        collector.finish()
    }

    /// Reads the sheet that was taken from a workbook.
    pub fn of_sheet(sheet: &Sheet, lang: Lang) -> Result<Self, ListError> {
        let mut collector = Collector::new(lang, Source::Sheet(sheet.name.clone()));
        if sheet.has_others {
            collector.note(Note::OnlyOneSheet(sheet.name.clone()));
        }
        layout::read(Table::of_cells(&sheet.cells), &mut collector)?;
        collector.finish()
    }

    /// The notes that a player needs even without asking how the list was read.
    pub fn warnings(&self, text: &Catalogue) -> Vec<String> {
        let warnings = self.notes.iter().filter(|note| note.is_warning());
        warnings.map(|note| note.say(text)).collect()
    }
}
