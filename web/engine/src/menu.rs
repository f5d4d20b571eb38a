//! The menu and the help.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{MarkExample, Medium, Setting, Shortcut, Subject, mark_examples, shortcuts};

use crate::Engine;

/// The settings of a new game, and the shortcuts.
#[derive(Serialize, Tsify)]
pub struct Menu {
    settings: Vec<Setting>,
    shortcuts: Vec<Shortcut>,
}

/// How a game goes.
#[derive(Serialize, Tsify)]
pub struct Help {
    title: String,
    lines: Vec<String>,
    examples: Option<[MarkExample; 3]>,
}

#[wasm_bindgen]
impl Engine {
    /// The menu as it stands.
    pub fn menu(&self) -> Result<Ts<Menu>, JsError> {
        let subjects = Subject::USUAL.into_iter().chain([Subject::Limit]);
        let menu = Menu {
            settings: subjects.map(|subject| self.setting(subject)).collect(),
            shortcuts: shortcuts(&self.profile, &self.text),
        };
        Ok(menu.into_ts()?)
    }

    /// Takes an option of a setting.
    pub fn choose(&mut self, subject: Ts<Subject>, option: usize) -> Result<(), JsError> {
        if let Some(choices) = self.setting(subject.to_rust()?).choose(option) {
            self.choices = choices;
        }
        Ok(())
    }

    /// The help for the game in play, or else for the chosen one.
    pub fn help(&self, is_in_game: bool) -> Result<Ts<Help>, JsError> {
        let session = self.session.as_ref().filter(|_| is_in_game);
        let (rules, text) = (
            session.map_or(self.choices.rules(), |session| session.round().rules()),
            &self.text,
        );
        let help = Help {
            title: text.title_help(rules.name(text)),
            lines: rules.explanation(Medium::Picture, text),
            examples: rules.shows_hints().then(|| mark_examples(text)),
        };
        Ok(help.into_ts()?)
    }

    /// Whether the high-contrast palette was chosen.
    #[wasm_bindgen(js_name = isHighContrast)]
    pub fn is_high_contrast(&self) -> bool {
        self.profile.preferences.is_high_contrast()
    }

    /// Keeps the choice of palette.
    #[wasm_bindgen(js_name = setHighContrast)]
    pub fn set_high_contrast(&self, is_high_contrast: bool) {
        self.profile.preferences.set_high_contrast(is_high_contrast);
    }

    fn setting(&self, subject: Subject) -> Setting {
        Setting::new(subject, &self.choices, &self.profile.pack, &self.text)
    }
}
