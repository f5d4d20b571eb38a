//! Internal to Wordnook, and may change in any release: from what a player hands in to what the engine
//! takes. The tables of old encodings are large, so the page fetches this module only when it needs it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_reader::{
    Decoded, ListError, MAX_FILE_BYTES, Reading, Sheet, check_start, decode_text, describe_reading,
};
use wordnook_rules::Lang;
use wordnook_text::{Catalogue, Say};

/// It words what it finds, and throws a failure as its sentence.
#[wasm_bindgen]
pub struct Reader {
    text: Catalogue,
}

/// A list in the form in which it is stored, and how it was read.
#[derive(Serialize, Tsify)]
pub struct ReadList {
    lines: String,
    notes: Vec<String>,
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
        Sheet::is_zip(start)
    }

    /// Reads pasted text.
    #[wasm_bindgen(js_name = readPasted)]
    pub fn read_pasted(&self, text: &str, lang: &str) -> Result<Ts<ReadList>, JsError> {
        self.read(lang, |lang| Reading::of_text(Decoded::of_text(text)?, lang))
    }

    /// Reads a text file.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(&self, bytes: &[u8], lang: &str) -> Result<Ts<ReadList>, JsError> {
        self.read(lang, |lang| {
            Reading::of_text(Decoded::of_bytes(bytes, lang)?, lang)
        })
    }

    /// Reads what the spreadsheet reader answered.
    #[wasm_bindgen(js_name = readSheet)]
    pub fn read_sheet(&self, answer: &str, lang: &str) -> Result<Ts<ReadList>, JsError> {
        let sheet: Result<Sheet, ListError> = serde_json::from_str(answer)?;
        self.read(lang, |lang| Reading::of_sheet(&sheet?, lang))
    }

    /// The text of an export.
    #[wasm_bindgen(js_name = readExport)]
    pub fn read_export(&self, bytes: &[u8]) -> Result<String, JsError> {
        let kind = match check_start(bytes) {
            Err(ListError::NotAList(kind)) => kind.say(&self.text),
            _ if Sheet::is_zip(bytes) => self.text.file_any_zip(),
            _ => return Ok(decode_text(bytes).into_owned()),
        };
        Err(JsError::new(&self.text.error_no_export(kind)))
    }

    fn read(
        &self,
        lang: &str,
        read: impl FnOnce(Lang) -> Result<Reading, ListError>,
    ) -> Result<Ts<ReadList>, JsError> {
        let text = &self.text;
        let reading = read(lang.parse().unwrap_or_default())
            .map_err(|error| JsError::new(&error.say(text)))?;
        let list = ReadList {
            lines: reading.list.to_lines(),
            notes: describe_reading(&reading, &text.list_choose_language(), text),
        };
        Ok(list.into_ts()?)
    }
}
