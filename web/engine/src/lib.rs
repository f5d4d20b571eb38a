//! Internal to Wordnook, and may change in any release: the `play` crate for JavaScript.
//! The build declares every type here to TypeScript, and a failure is thrown as its sentence.

mod attempt;
mod clock;
mod coach;
mod game;
mod help;
mod history;
mod lists;
mod maker;
mod menu;
mod past;
mod start;
mod store;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Catalogue, Choices, Profile, Say, Session, Setup};
use wordnook_web_language::Language;

pub use attempt::Attempt;
pub use clock::Clock;
pub use coach::Task;
pub use game::{Answer, Said, Scene, Shared};
pub use help::Help;
pub use history::{Export, ImportReport, Loose};
pub use maker::{max_label, offered_languages, safe_link};
pub use menu::Home;
use store::PageStore;

/// The player's profile, the menu's choices, and the game in play.
#[wasm_bindgen]
pub struct Engine {
    text: Catalogue,
    profile: Profile,
    store: PageStore,
    choices: Choices,
    session: Option<Session>,
    /// Those two when the attempt began.
    before: (Choices, Option<Session>),
    /// The rules of a puzzle for others, which leave the player's own as they are.
    maker_choices: Choices,
    /// The puzzle that was last made.
    made: Option<Setup>,
}

#[wasm_bindgen]
impl Engine {
    /// All that reads or writes the history, or needs words, must be called within an attempt.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &Language, clock: Clock) -> Self {
        let store = PageStore::default();
        let profile = Profile::new(
            Some(Box::new(store.clone())),
            clock.into_host(),
            &language.pack,
        );
        Self {
            text: language.text.clone(),
            profile,
            store,
            choices: Choices::default(),
            session: None,
            before: Default::default(),
            maker_choices: Choices::default(),
            made: None,
        }
    }

    /// Takes up the words and the sentences that have been chosen since.
    pub fn follow(&mut self, language: &Language) {
        (self.text, self.profile) = (
            language.text.clone(),
            self.profile.with_pack(&language.pack),
        );
    }

    /// Whether any game is stored.
    #[wasm_bindgen(js_name = hasPlayed)]
    pub fn has_played(&self) -> bool {
        self.profile.has_played()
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
