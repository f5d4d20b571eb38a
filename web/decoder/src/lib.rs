//! Internal to Wordnook, and may change in any release: from a file's bytes to its text. The tables of
//! old encodings are large, so the page fetches this module only when it is given a file.

use wasm_bindgen::prelude::*;
use wordnook_reader::{Decoded, decode_text};

/// The text of a list, or why it has none, for the engine's `makeFromDecoded`.
#[wasm_bindgen(js_name = decodeList)]
pub fn decode_list(bytes: &[u8], lang: &str) -> Result<String, JsError> {
    let decoded = Decoded::of_bytes(bytes, lang.parse().unwrap_or_default());
    Ok(serde_json::to_string(&decoded)?)
}

/// The text of an export.
#[wasm_bindgen(js_name = decodeExport)]
pub fn decode_export(bytes: &[u8]) -> String {
    decode_text(bytes).into_owned()
}
