//! Internal to Wordnook, and may change in any release: the `play` crate for JavaScript.
//! The build declares every type here to TypeScript, and a failure is thrown as its sentence.

mod coach;
mod game;
mod history;
mod host;
mod language;
mod maker;
mod menu;
mod past;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Catalogue, Choices, Profile, Say, Session, Setup};
use wordnook_reader::{ListError, MAX_FILE_BYTES};

pub use coach::{Task, advise, review};
pub use game::{Answer, Said, Scene, Shared};
pub use history::{Export, ImportReport};
pub use host::Host;
pub use language::Language;
pub use maker::{Made, is_workbook, offered_languages};
pub use menu::{Help, Menu};

/// The player's profile, the menu's choices, and the game in play.
#[wasm_bindgen]
pub struct Engine {
    text: Catalogue,
    profile: Profile,
    choices: Choices,
    session: Option<Session>,
    /// The puzzle that was last made.
    made: Option<Setup>,
}

#[wasm_bindgen]
impl Engine {
    /// `entropy` is 32 random bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &Language, host: Host, entropy: &[u8]) -> Result<Self, JsError> {
        let profile = host.into_profile(entropy.try_into()?, &language.pack);
        Ok(Self {
            text: language.text.clone(),
            choices: Choices::recall(&profile),
            profile,
            session: None,
            made: None,
        })
    }

    /// Refuses a file that is too large, before it is read.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(&self, bytes: f64) -> Result<(), JsError> {
        match bytes > MAX_FILE_BYTES as f64 {
            true => Err(ListError::TooLarge).or_throw(&self.text),
            false => Ok(()),
        }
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

/// Values as a typed array.
fn each<T: Tsify + Serialize>(values: &[T]) -> Result<Vec<Ts<T>>, JsError> {
    values.iter().map(|value| Ok(value.into_ts()?)).collect()
}
