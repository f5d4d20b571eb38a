//! The words and the sentences, as the page has fetched them.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;
use wordnook_play::Pack;
use wordnook_text::{Catalogue, Value};

#[wasm_bindgen(typescript_custom_section)]
const MESSAGES: &str = wordnook_text::TYPESCRIPT;

/// A pack and a catalogue.
#[wasm_bindgen]
pub struct Language {
    pub(crate) pack: Pack,
    pub(crate) text: Catalogue,
}

#[wasm_bindgen]
impl Language {
    /// `pack` is JSON that gives each text file of a pack by name.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &str, catalogue: String) -> Result<Self, JsError> {
        let mut files: BTreeMap<String, String> = serde_json::from_str(pack)?;
        Ok(Self {
            // Both last as long as the page.
            pack: Pack::read(|name| Some(files.remove(name)?.leak()))?,
            text: Catalogue::new(catalogue.leak())?,
        })
    }

    /// Words a message, given the names of its variables and their values.
    pub fn say(&self, id: &str, names: Vec<String>, values: Vec<JsValue>) -> String {
        let value = |value: JsValue| match value.as_f64() {
            Some(number) => Value::from(number),
            None => Value::from(value.as_string().unwrap_or_default()),
        };
        let names = names.iter().map(String::as_str);
        self.text
            .message(id, names.zip(values.into_iter().map(value)).collect())
    }

    /// Hands over the accepted words of one length.
    #[wasm_bindgen(js_name = supplyAccepted)]
    pub fn supply_accepted(&self, length: usize, bytes: Vec<u8>) -> Result<(), JsError> {
        Ok(self.pack.supply_accepted(length..=length, bytes.leak())?)
    }
}
