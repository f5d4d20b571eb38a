//! Internal to Wordnook, and may change in any release: the spreadsheet reader as a module
//! of its own, which the page fetches only when it is given a workbook.

use wasm_bindgen::prelude::*;
use wordnook_reader::Sheet;

/// The sheet that holds the list, or why there is none, for the reader's `readSheet`.
#[wasm_bindgen(js_name = readWorkbook)]
pub fn read_workbook(bytes: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Sheet::of_workbook(bytes))?)
}
