//! Internal to Wordnook, and may change in any release: from what a player hands in to what the engine
//! takes, or to a class's table. The tables of old encodings are large, so the page fetches this module only when it needs it.

mod results;
mod table;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_reader::{
    Choices, Encoding, ListError, MAX_FILE_BYTES, Reading, Table, UTF_8, is_zip, other_than_text,
};
use wordnook_text::{Catalogue, Say};

pub use results::Results;
use table::ShownTable;

/// It words what it finds, and throws a failure as its sentence.
#[wasm_bindgen]
pub struct Reader {
    text: Catalogue,
}

/// What the player has said of a list. What is left out is the reader's to decide.
#[derive(Deserialize, Tsify)]
pub struct ListChoices {
    lang: String,
    sections: Vec<String>,
    /// The column of words and then that of the clues, each by its header or its number.
    columns: Vec<String>,
    #[tsify(optional)]
    has_header: Option<bool>,
    #[tsify(optional)]
    encoding: Option<String>,
}

/// A list in the form in which it is stored, and how it was read.
#[derive(Serialize, Tsify)]
pub struct ReadList {
    lines: String,
    title: Option<String>,
    /// The sections that hold only a part of it.
    parts: Vec<String>,
    notes: Vec<String>,
    warnings: Vec<String>,
    /// Each name, and the number of its entries.
    sections: Vec<(String, usize)>,
    /// The first table that was read.
    table: Option<ShownTable>,
    encoding: Option<String>,
}

#[wasm_bindgen]
impl Reader {
    /// `catalogue` is Fluent text.
    #[wasm_bindgen(constructor)]
    pub fn new(catalogue: String) -> Result<Self, JsError> {
        let text = Catalogue::new(catalogue.leak())?;
        Ok(Self { text })
    }

    /// Refuses a file that is too large, before it is read.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(&self, bytes: f64) -> Result<(), JsError> {
        match bytes > MAX_FILE_BYTES as f64 {
            true => Err(JsError::new(&ListError::TooLarge.say(&self.text))),
            false => Ok(()),
        }
    }

    /// Whether a file needs the spreadsheet reader.
    #[wasm_bindgen(js_name = isWorkbook)]
    pub fn is_workbook(&self, start: &[u8]) -> bool {
        is_zip(start)
    }

    /// Reads a text file, or pasted text in UTF-8.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(
        &self,
        bytes: &[u8],
        choices: Ts<ListChoices>,
    ) -> Result<Ts<ReadList>, JsError> {
        self.read(choices, |choices| Reading::of_text(bytes, choices))
    }

    /// Reads what the spreadsheet reader answered.
    #[wasm_bindgen(js_name = readSheets)]
    pub fn read_sheets(
        &self,
        answer: &str,
        choices: Ts<ListChoices>,
    ) -> Result<Ts<ReadList>, JsError> {
        let sheets: Result<Vec<Table>, ListError> = serde_json::from_str(answer)?;
        self.read(choices, |choices| Reading::of_workbook(sheets?, choices))
    }

    /// The text of an export.
    #[wasm_bindgen(js_name = readExport)]
    pub fn read_export(&self, bytes: &[u8]) -> Result<String, JsError> {
        match other_than_text(bytes) {
            Some(kind) => Err(JsError::new(&self.text.error_no_export(kind(&self.text)))),
            None => Ok(UTF_8.decode(bytes).0.into_owned()),
        }
    }

    fn read(
        &self,
        chosen: Ts<ListChoices>,
        read: impl FnOnce(&Choices) -> Result<Reading, ListError>,
    ) -> Result<Ts<ReadList>, JsError> {
        let (text, chosen) = (&self.text, chosen.to_rust()?);
        let choices = Choices {
            lang: chosen.lang.parse().unwrap_or_default(),
            sections: chosen.sections,
            columns: chosen.columns,
            has_header: chosen.has_header,
            encoding: chosen
                .encoding
                .and_then(|name| Encoding::for_label(name.as_bytes())),
            ..Choices::default()
        };
        let reading = read(&choices).map_err(|error| JsError::new(&error.say(text)))?;
        let sections = reading.sections.iter();
        let list = ReadList {
            lines: reading.list.to_lines(),
            title: reading.title.clone(),
            parts: reading.parts().into_iter().map(str::to_owned).collect(),
            notes: reading.describe_entries(&text.list_choose_language(), text),
            warnings: reading.warnings(false, text),
            sections: sections
                .map(|(name, entries)| (name.clone(), entries.len()))
                .collect(),
            table: reading.layouts.first().map(ShownTable::of),
            encoding: reading.encoding.map(|encoding| encoding.name().to_owned()),
        };
        Ok(list.into_ts()?)
    }
}
