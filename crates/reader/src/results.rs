//! The text of a file in which a class's results are looked for.

use encoding_rs::UTF_8;
use wordnook_text::{Catalogue, Say};

use crate::error::ListError;
use crate::kind::{is_zip, other_than_text};
use crate::text::tidy;
use crate::{Table, read_workbook};

const MAX_EMPTY_ROWS: usize = 100;

/// All the text of a file, to be searched for what is ASCII.
pub fn text_of_file(bytes: &[u8]) -> Result<String, ListError> {
    match is_zip(bytes) {
        true => Ok(text_of_sheets(&read_workbook(bytes)?)),
        false => Ok(text_of_bytes(bytes)),
    }
}

/// The same for a text file. A program that calls only this carries no spreadsheet reader.
pub fn text_of_bytes(bytes: &[u8]) -> String {
    tidy(&UTF_8.decode(bytes).0)
}

/// The same for a workbook, with a line for each row, whatever its cells hold.
pub fn text_of_sheets(sheets: &[Table]) -> String {
    let mut text = String::new();
    for sheet in sheets {
        let mut line = 1;
        for row in sheet.rows() {
            // A row far down must not cost its number in memory.
            text += &"\n".repeat(row.line().saturating_sub(line).min(MAX_EMPTY_ROWS));
            text.extend(row.cells().map(|(_, cell)| cell.replace('\n', " ") + "\t"));
            line = row.line();
        }
        text.push('\n');
    }
    text
}

/// Why a file in which no result code was found may have none. `fault` is what kept a workbook from being read.
pub fn no_results(bytes: &[u8], fault: Option<ListError>, text: &Catalogue) -> String {
    match (other_than_text(bytes), fault) {
        (_, Some(fault @ (ListError::TooLarge | ListError::Damaged(_)))) => fault.say(text),
        (Some(_), None) if is_zip(bytes) => text.error_no_result(),
        (Some(kind), _) => text.error_no_result_in_kind(kind(text)),
        (None, _) => text.error_no_result(),
    }
}
