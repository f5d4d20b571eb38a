//! Internal to Wordnook, and may change in any release: the spreadsheet reader as a module
//! of its own, which the page fetches only when it is given a workbook.

use wasm_bindgen::prelude::*;

/// The sheet of a workbook that holds the list.
#[wasm_bindgen(getter_with_clone)]
pub struct Sheet {
    /// Its name.
    pub name: String,
    /// A line for each row, with a tab between cells.
    pub cells: String,
    /// Whether the workbook has other sheets that are not empty.
    #[wasm_bindgen(js_name = hasOthers)]
    pub has_others: bool,
}

/// A failure is thrown as its sentence.
#[wasm_bindgen(js_name = readWorkbook)]
pub fn read_workbook(bytes: &[u8]) -> Result<Sheet, JsError> {
    let wordnook_reader::Sheet {
        name,
        cells,
        has_others,
    } = wordnook_reader::Sheet::of_workbook(bytes)?;
    Ok(Sheet {
        name,
        cells,
        has_others,
    })
}
