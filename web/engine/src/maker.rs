//! "Make a puzzle": from a word or a list to a code.

use serde_json::json;
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Lang, Reading, Secret, Secrets, Setup, Sheet, describe_reading, playable_entries, printable,
    tidy_clue,
};

use crate::Engine;

/// So many entries are shown of what was understood.
const MAX_SHOWN: usize = 500;

const LANGUAGE_ADVICE: &str = "Choose a language";

fn language(code: &str) -> Result<Lang, JsError> {
    Ok(if code.is_empty() {
        Lang::default()
    } else {
        code.parse()?
    })
}

#[wasm_bindgen]
impl Engine {
    /// Reads a text file, or pasted text.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(&mut self, bytes: &[u8], lang: &str) -> Result<(), JsError> {
        self.reading = Some(Reading::of_text(bytes, language(lang)?)?);
        Ok(())
    }

    /// Reads what the spreadsheet reader took from a workbook.
    #[wasm_bindgen(js_name = readSheet)]
    pub fn read_sheet(
        &mut self,
        name: String,
        cells: String,
        has_others: bool,
        lang: &str,
    ) -> Result<(), JsError> {
        self.reading = Some(Reading::of_sheet(
            &Sheet {
                name,
                cells,
                has_others,
            },
            language(lang)?,
        )?);
        Ok(())
    }

    /// A puzzle of the list that was just read, under the chosen rules.
    #[wasm_bindgen(js_name = makeFromList)]
    pub fn make_from_list(&mut self) -> Result<String, JsError> {
        let reading = self
            .reading
            .take()
            .ok_or_else(|| JsError::new("no list has been read"))?;
        let (notes, list) = (describe_reading(&reading, LANGUAGE_ADVICE), reading.list);
        let entries = playable_entries(&list, Some(self.choices.rules()), None)?.take(MAX_SHOWN);
        let entries =
            Vec::from_iter(entries.map(|entry| (entry.word.to_owned(), entry.clue.map(printable))));
        self.make(list.lang(), Secrets::List(list.into()), &entries, &notes)
    }

    /// A puzzle of one word, under the chosen rules.
    #[wasm_bindgen(js_name = makeFromWord)]
    pub fn make_from_word(
        &mut self,
        word: &str,
        clue: &str,
        lang: &str,
    ) -> Result<String, JsError> {
        let (secret, clue) = (Secret::parse(word, language(lang)?)?, tidy_clue(clue));
        let entries = [(secret.to_string(), clue.as_deref().map(printable))];
        self.make(
            secret.lang(),
            Secrets::Chosen { secret, clue },
            &entries,
            &[],
        )
    }

    /// Starts the puzzle that was last made.
    #[wasm_bindgen(js_name = startMade)]
    pub fn start_made(&mut self) -> Result<(), JsError> {
        self.start(
            self.made
                .clone()
                .ok_or_else(|| JsError::new("no puzzle has been made"))?,
        )
    }

    fn make(
        &mut self,
        lang: Lang,
        secrets: Secrets,
        entries: &[(String, Option<String>)],
        notes: &[String],
    ) -> Result<String, JsError> {
        let setup = Setup {
            lang,
            ..Setup::new(self.choices.rules(), secrets)
        };
        // A list that is too long to share can still be played here.
        let (code, problem) = match setup.to_code(&self.history) {
            Ok(code) => (Some(code), None),
            Err(wordnook_play::CodeError::Setup(error)) => return Err(error.into()),
            Err(error) => (None, Some(error.to_string())),
        };
        self.made = Some(setup);
        Ok(
            json!({ "entries": entries, "notes": notes, "code": code, "problem": problem })
                .to_string(),
        )
    }
}

/// Whether a file needs the spreadsheet reader.
#[wasm_bindgen(js_name = isWorkbook)]
pub fn is_workbook(start: &[u8]) -> bool {
    Sheet::is_zip(start)
}
