//! Internal to Wordnook, and may change in any release: the `play` crate for JavaScript.
//! Answers are JSON, whose types `web/src/engine/types.ts` states, and a failure is thrown as its sentence.

mod coach;
mod game;
mod host;
mod language;
mod maker;

use serde_json::json;
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Catalogue, Choices, Notice, Profile, Say, Scorecard, Session, Setting, Setup, StoreError,
    Subject, export, import, mark_examples, shortcuts,
};
use wordnook_reader::{ListError, MAX_FILE_BYTES, Reading, decode_text};

pub use coach::{Task, advise, review};
pub use game::{Answer, Said, Scene, Shared};
pub use host::Host;
pub use language::Language;
pub use maker::is_workbook;

/// The history, the menu's choices, and the game in play.
#[wasm_bindgen]
pub struct Engine {
    text: Catalogue,
    profile: Profile,
    choices: Choices,
    session: Option<Session>,
    /// The last list that was read, and what was made of it or of a word.
    reading: Option<Reading>,
    made: Option<Setup>,
}

#[wasm_bindgen]
impl Engine {
    /// `entropy` is 32 random bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &Language, host: Host, entropy: &[u8]) -> Result<Self, JsError> {
        let profile = host.into_profile(entropy.try_into()?, &language.pack);
        Ok(Self {
            choices: Choices::recall(&profile),
            profile,
            text: language.text.clone(),
            session: None,
            reading: None,
            made: None,
        })
    }

    /// The settings of a new game, and the shortcuts.
    pub fn menu(&self) -> String {
        let days = [wordnook_play::FIRST_DAY, self.profile.host.today()];
        let subjects = Subject::USUAL.into_iter().chain([Subject::Limit]);
        let settings = Vec::from_iter(subjects.map(|subject| self.setting(subject)));
        json!({ "settings": settings, "shortcuts": shortcuts(&self.profile, &self.text), "days": days }).to_string()
    }

    /// Takes an option of a setting.
    pub fn choose(&mut self, subject: &str, option: usize) -> Result<(), JsError> {
        if let Some(choices) = self
            .setting(serde_json::from_value(subject.into())?)
            .choose(option)
        {
            self.choices = choices;
        }
        Ok(())
    }

    /// How the game in play goes, or else the chosen one.
    pub fn help(&self, is_in_game: bool) -> String {
        let session = self.session.as_ref().filter(|_| is_in_game);
        let rules = session.map_or(self.choices.rules(), |session| session.round().rules());
        let examples = rules.shows_hints().then(|| mark_examples(&self.text));
        json!({ "game": rules.name(&self.text), "lines": rules.explanation(&self.text), "examples": examples }).to_string()
    }

    /// The statistics of each kind of game.
    pub fn stats(&self) -> Result<String, JsError> {
        Ok(json!(Scorecard::of_stats(
            &self.profile.stats().or_throw(&self.text)?,
            &self.text
        ))
        .to_string())
    }

    /// The history as JSON Lines.
    #[wasm_bindgen(js_name = exportGames)]
    pub fn export_games(&self) -> Result<String, JsError> {
        let mut lines = String::new();
        export(&self.profile.games, |line| {
            lines.extend([&line, "\n"]);
            Ok::<(), StoreError>(())
        })
        .or_throw(&self.text)?;
        Ok(lines)
    }

    /// Merges an export, and says what came of it.
    #[wasm_bindgen(js_name = importGames)]
    pub fn import_games(&self, bytes: &[u8]) -> Result<String, JsError> {
        let imported = import(&self.profile.games, &decode_text(bytes)).or_throw(&self.text)?;
        Ok(
            json!({ "summary": imported.say(&self.text), "faults": imported.faults(&self.text) })
                .to_string(),
        )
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

    /// Says once that games are not being saved, and why.
    #[wasm_bindgen(js_name = takeFailure)]
    pub fn take_failure(&self) -> Option<String> {
        self.profile
            .take_failure()
            .map(|error| Notice::NotSaved(error).say(&self.text))
    }

    /// Refuses a file that is too large, before it is read.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(&self, bytes: f64) -> Result<(), JsError> {
        match bytes > MAX_FILE_BYTES as f64 {
            true => Err(ListError::TooLarge).or_throw(&self.text),
            false => Ok(()),
        }
    }

    fn setting(&self, subject: Subject) -> Setting {
        Setting::new(subject, &self.choices, &self.profile.pack, &self.text)
    }
}

/// JavaScript gets a failure as its sentence.
trait OrThrow<T> {
    fn or_throw(self, text: &Catalogue) -> Result<T, JsError>;
}

impl<T, E: Say> OrThrow<T> for Result<T, E> {
    fn or_throw(self, text: &Catalogue) -> Result<T, JsError> {
        self.map_err(|error| JsError::new(&error.say(text)))
    }
}
