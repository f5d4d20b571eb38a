//! Internal to Wordnook, and may change in any release: the words and the sentences, as the page
//! has fetched them. The engine and the coach each hold their own.

use wasm_bindgen::prelude::*;
use wordnook_text::{Catalogue, Value};
use wordnook_words::{Pack, Parts};

#[wasm_bindgen(typescript_custom_section)]
const MESSAGES: &str = wordnook_text::TYPESCRIPT;

/// A pack and a catalogue. All that it is given lasts as long as the page.
#[wasm_bindgen]
pub struct Language {
    /// The chosen built-in words, with the others beside them.
    #[wasm_bindgen(skip)]
    pub pack: Pack,
    /// The sentences.
    #[wasm_bindgen(skip)]
    pub text: Catalogue,
    parts: Parts,
}

#[wasm_bindgen]
impl Language {
    /// It starts from the code and the facts of each pack, and misses their other parts as they are asked for.
    #[wasm_bindgen(constructor)]
    pub fn new(codes: Vec<String>, facts: Vec<String>, catalogue: String) -> Result<Self, JsError> {
        let parts = Parts::default();
        for (code, facts) in codes.into_iter().zip(facts) {
            parts.add_pack(code.leak(), facts.leak());
        }
        Ok(Self {
            pack: parts.packs().into_iter().next().ok_or_else(no_pack)?,
            text: Catalogue::new(catalogue.leak())?,
            parts,
        })
    }

    /// Chooses the pack of a language.
    #[wasm_bindgen(js_name = chooseWords)]
    pub fn choose_words(&mut self, code: &str) -> Result<(), JsError> {
        let pack = code
            .parse()
            .ok()
            .and_then(|lang| self.pack.of_language(lang));
        self.pack = pack.ok_or_else(no_pack)?;
        Ok(())
    }

    /// Takes other sentences.
    pub fn speak(&mut self, catalogue: String) -> Result<(), JsError> {
        self.text = Catalogue::new(catalogue.leak())?;
        Ok(())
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
    pub fn supply(&self, name: &str, text: String) {
        self.parts.supply(name, text.leak());
    }
}

/// A fault of the page itself, which no player should meet.
fn no_pack() -> JsError {
    JsError::new("there is no such pack")
}
