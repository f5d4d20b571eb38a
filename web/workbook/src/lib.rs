//! Internal to Wordnook, and may change in any release: the spreadsheet reader as a module
//! of its own, which the page fetches only when it is given a workbook.

use wasm_bindgen::prelude::*;

/// The sheets, or why there are none, for the reader's `readSheets`.
#[wasm_bindgen(js_name = readWorkbook)]
pub fn read_workbook(bytes: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&wordnook_reader::read_workbook(
        bytes,
    ))?)
}
