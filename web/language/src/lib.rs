//! Internal to Wordnook, and may change in any release: the words and the sentences, as the page
//! has fetched them. The engine and the coach each hold their own.

use wasm_bindgen::prelude::*;
use wordnook_text::{Catalogue, Value};
use wordnook_words::{Pack, Parts};

#[wasm_bindgen(typescript_custom_section)]
const MESSAGES: &str = wordnook_text::TYPESCRIPT;

/// A pack and a catalogue.
#[wasm_bindgen]
pub struct Language {
    /// The built-in words.
    #[wasm_bindgen(skip)]
    pub pack: Pack,
    /// The sentences.
    #[wasm_bindgen(skip)]
    pub text: Catalogue,
    parts: Parts,
}

#[wasm_bindgen]
impl Language {
    /// It starts from the facts of a pack, and misses its other parts as they are asked for.
    #[wasm_bindgen(constructor)]
    pub fn new(facts: Vec<u8>, catalogue: String) -> Result<Self, JsError> {
        let parts = Parts::default();
        // All of it lasts as long as the page.
        parts.supply("facts.txt", facts.leak())?;
        Ok(Self {
            pack: parts.pack()?,
            text: Catalogue::new(catalogue.leak())?,
            parts,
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

    /// The parts that were missed. If there are any, what was worked out since the last call is wrong.
    #[wasm_bindgen(js_name = takeMissed)]
    pub fn take_missed(&self) -> Vec<String> {
        self.parts.take_missed()
    }

    /// Hands over a part.
    pub fn supply(&self, name: &str, bytes: Vec<u8>) -> Result<(), JsError> {
        Ok(self.parts.supply(name, bytes.leak())?)
    }
}
