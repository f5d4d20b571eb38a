//! The first step: a file becomes tables, by a small adapter for each format.

mod anki;
mod delimited;
pub(crate) mod hunspell;
mod json;
mod markdown;
mod typed;
pub(crate) mod workbook;

use crate::{ListError, Note, Reading, Table};

/// The format is told by the text alone, since pasted text has no name.
pub(crate) fn read(text: &str, aff: &str, reading: &mut Reading) -> Result<Vec<Table>, ListError> {
    Ok(vec![if let Some(json) = json::find(text) {
        json::read(json)?
    } else if hunspell::is_dic(text) {
        reading.note(Note::BaseFormsOnly);
        hunspell::read(text, aff)
    } else if anki::has_settings(text) {
        anki::read(text)
    } else if markdown::is_markdown(text) {
        return Ok(markdown::read(text, reading));
    } else {
        typed::read(text)
    }])
}
