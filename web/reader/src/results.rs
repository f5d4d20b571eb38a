//! A class's results, from what its teacher pastes or chooses.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Class, ClassTable, holds_results};
use wordnook_reader::{ListError, Table, no_results, text_of_bytes, text_of_sheets};
use wordnook_text::Say;

use crate::Reader;

/// All that was found.
#[derive(Serialize, Tsify)]
pub struct Results {
    tables: Vec<ClassTable>,
    /// A sentence for each code that was left out.
    skipped: Vec<String>,
    csv: String,
}

#[wasm_bindgen]
impl Reader {
    /// The text of a file that should hold results. For a workbook, `sheets` is what the spreadsheet reader answered.
    #[wasm_bindgen(js_name = textOfResults)]
    pub fn text_of_results(&self, bytes: &[u8], sheets: Option<String>) -> Result<String, JsError> {
        let read = match sheets {
            Some(answer) => {
                let sheets: Result<Vec<Table>, ListError> = serde_json::from_str(&answer)?;
                sheets.map(|sheets| text_of_sheets(&sheets))
            }
            None => Ok(text_of_bytes(bytes)),
        };
        match read {
            Ok(all) if holds_results(&all) => Ok(all),
            read => Err(JsError::new(&no_results(bytes, read.err(), &self.text))),
        }
    }

    /// The results in pasted text, and in the texts of some files with their names.
    #[wasm_bindgen(js_name = readResults)]
    pub fn read_results(
        &self,
        pasted: &str,
        names: Vec<String>,
        texts: Vec<String>,
    ) -> Result<Ts<Results>, JsError> {
        let (mut class, text) = (Class::default(), &self.text);
        class.read(pasted, None);
        for (name, all) in names.iter().zip(&texts) {
            class.read(all, Some(name));
        }
        let results = Results {
            tables: class.tables(text),
            skipped: class
                .skipped()
                .iter()
                .map(|skipped| skipped.say(text))
                .collect(),
            csv: class.to_csv(text),
        };
        Ok(results.into_ts()?)
    }
}
