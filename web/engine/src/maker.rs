//! "Make a puzzle": from a word or a list to a code.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Lang, List, Say, Secret, Secrets, Setup, code_of_setup, playable_entries, printable, tidy_clue,
};

use crate::{Engine, OrThrow};

/// So many entries are shown of what was understood.
const MAX_SHOWN: usize = 500;

/// What was understood, and its code or why it has none.
#[derive(Serialize, Tsify)]
pub struct Made {
    /// Each word, and its clue.
    entries: Vec<(String, Option<String>)>,
    code: Option<String>,
    problem: Option<String>,
}

#[wasm_bindgen]
impl Engine {
    /// A puzzle of a list that the reader has read, under the chosen rules.
    #[wasm_bindgen(js_name = makeFromList)]
    pub fn make_from_list(&mut self, lines: &str, lang: &str) -> Result<Ts<Made>, JsError> {
        let list = List::from_lines(lines, self.language(lang)?).or_throw(&self.text)?;
        let (lang, rules) = (list.lang(), self.choices.rules());
        let secrets = Secrets::of_list(list, rules);
        let mut entries = Vec::new();
        if let Secrets::List(list) = &secrets {
            let playable = playable_entries(list, Some(rules), None).or_throw(&self.text)?;
            entries.extend(
                playable
                    .take(MAX_SHOWN)
                    .map(|entry| (entry.spelling.to_owned(), entry.clue.map(printable))),
            );
        }
        self.make(lang, secrets, entries)
    }

    /// A puzzle of one word, under the chosen rules.
    #[wasm_bindgen(js_name = makeFromWord)]
    pub fn make_from_word(
        &mut self,
        word: &str,
        clue: &str,
        lang: &str,
    ) -> Result<Ts<Made>, JsError> {
        let (secret, clue) = (
            Secret::parse(word, self.language(lang)?).or_throw(&self.text)?,
            tidy_clue(clue),
        );
        let entries = vec![(secret.to_string(), clue.as_deref().map(printable))];
        self.make(secret.lang(), Secrets::Chosen { secret, clue }, entries)
    }

    /// Starts the puzzle that was last made.
    #[wasm_bindgen(js_name = startMade)]
    pub fn start_made(&mut self) -> Result<(), JsError> {
        self.start(
            self.made
                .clone()
                .ok_or_else(|| JsError::new(&self.text.error_nothing_to_deal()))?,
        )
    }

    fn language(&self, code: &str) -> Result<Lang, JsError> {
        match code {
            "" => Ok(Lang::default()),
            _ => code.parse::<Lang>().or_throw(&self.text),
        }
    }

    fn make(
        &mut self,
        lang: Lang,
        secrets: Secrets,
        entries: Vec<(String, Option<String>)>,
    ) -> Result<Ts<Made>, JsError> {
        let setup = Setup {
            lang,
            ..Setup::new(self.choices.rules(), secrets, &self.profile.pack)
        };
        // A list that is too long to share can still be played here.
        let (code, problem) = match code_of_setup(&setup, &self.profile) {
            Ok(code) => (Some(code), None),
            Err(wordnook_play::CodeError::Setup(error)) => return Err(error).or_throw(&self.text),
            Err(error) => (None, Some(error.say(&self.text))),
        };
        self.made = Some(setup);
        Ok(Made {
            entries,
            code,
            problem,
        }
        .into_ts()?)
    }
}

/// The codes of the languages to choose from.
#[wasm_bindgen(js_name = offeredLanguages)]
pub fn offered_languages() -> Vec<String> {
    Lang::offered().map(str::to_owned).collect()
}
