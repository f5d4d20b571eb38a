//! "Make a puzzle": from a word or a list to a code.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    BoardsRules, GameRules, HandOut, Lang, List, Rules, Secrets, Setup, as_handed_out, keep_list,
    tidy_clue, tidy_label,
};

use crate::{Engine, OrThrow};

#[wasm_bindgen]
impl Engine {
    /// A puzzle of a list that the reader has read, under the chosen rules.
    #[wasm_bindgen(js_name = makeFromList)]
    pub fn make_from_list(
        &mut self,
        lines: &str,
        title: &str,
        lang: &str,
        has_coach: bool,
        has_real_words: bool,
    ) -> Result<Ts<HandOut>, JsError> {
        let list = List::from_lines(lines, self.language(lang)?).or_throw(&self.text)?;
        let (lang, rules) = (list.lang(), self.maker_choices.rules());
        self.make(
            rules,
            Secrets::of_list(list, rules),
            tidy_label(title),
            lang,
            has_coach,
            has_real_words,
        )
    }

    /// A puzzle of one word for each board, under the chosen rules.
    #[wasm_bindgen(js_name = makeFromWord)]
    pub fn make_from_word(
        &mut self,
        word: &str,
        clue: &str,
        lang: &str,
        has_coach: bool,
        has_real_words: bool,
    ) -> Result<Ts<HandOut>, JsError> {
        let lang = self.language(lang)?;
        let mut rules = self.maker_choices.rules();
        // The words say how many boards there are, also where the menu lacks that number.
        let typed = word
            .split(',')
            .filter(|word| !word.trim().is_empty())
            .count();
        if let (2.., Ok(boards)) = (rules.boards(), BoardsRules::try_from(typed)) {
            rules = boards.with_limit(rules.chosen_limit().filter(|_| typed == rules.boards()));
        }
        let secrets = Secrets::typed(word, tidy_clue(clue), rules, lang);
        self.make(
            rules,
            secrets.or_throw(&self.text)?,
            None,
            lang,
            has_coach,
            has_real_words,
        )
    }

    /// Starts the puzzle that was last made.
    #[wasm_bindgen(js_name = startMade)]
    pub fn start_made(&mut self) -> Result<(), JsError> {
        let made = self.made.clone();
        self.start(made.ok_or_else(|| JsError::new(&self.text.error_nothing_to_deal()))?)
    }

    /// Keeps it if it is a list, and returns its key.
    #[wasm_bindgen(js_name = keepMade)]
    pub fn keep_made(&self) -> Option<String> {
        keep_list(self.made.as_ref()?, &self.profile)
    }

    fn language(&self, code: &str) -> Result<Lang, JsError> {
        match code {
            "" => Ok(Lang::default()),
            _ => code.parse::<Lang>().or_throw(&self.text),
        }
    }

    fn make(
        &mut self,
        rules: Rules,
        secrets: Secrets,
        title: Option<String>,
        lang: Lang,
        has_coach: bool,
        has_real_words: bool,
    ) -> Result<Ts<HandOut>, JsError> {
        let any = &self.profile.pack;
        let real = any.of_language(lang).filter(|_| has_real_words);
        let pack = real.or_else(|| any.of_language(Lang::ENGLISH));
        let setup = Setup {
            lang,
            title,
            has_coach,
            ..Setup::new(rules, secrets, pack.as_ref().unwrap_or(any))
        };
        let made = HandOut::new(&setup, &self.profile, &self.text).or_throw(&self.text)?;
        // Its maker plays just what the link holds. A list that is too long for one can still be played here.
        self.made = Some(match &made.code {
            Some(code) => as_handed_out(code, &setup).or_throw(&self.text)?,
            None => setup,
        });
        Ok(made.into_ts()?)
    }
}

/// The codes of the languages to choose from.
#[wasm_bindgen(js_name = offeredLanguages)]
pub fn offered_languages() -> Vec<String> {
    Lang::offered().map(str::to_owned).collect()
}

/// The most characters of a title or a name.
#[wasm_bindgen(js_name = maxLabel)]
pub fn max_label() -> usize {
    wordnook_play::MAX_LABEL_CHARS
}

/// Some apps cut a link of more characters than this.
#[wasm_bindgen(js_name = safeLink)]
pub fn safe_link() -> usize {
    wordnook_play::SAFE_LINK_CHARS
}
