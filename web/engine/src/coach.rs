//! What the page asks the coach, who answers in a worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Session, snapshot};

use crate::{Engine, OrThrow};

/// A game for the worker, which shares no memory or store with the page.
#[derive(Serialize, Tsify)]
pub struct Task {
    snapshot: String,
    /// The length of the words to fetch first, if any.
    length: Option<usize>,
    /// The code of their language.
    words: String,
    wants_guess: bool,
}

impl Task {
    pub(crate) fn new(session: &Session, wants_guess: bool) -> Self {
        Self {
            snapshot: snapshot(session),
            length: session.length_for_coach(),
            words: words_of(session),
            wants_guess,
        }
    }
}

/// The code of a game's pack.
pub(crate) fn words_of(session: &Session) -> String {
    let language = session.profile().pack.language();
    language.code().unwrap_or_default().to_owned()
}

#[wasm_bindgen]
impl Engine {
    /// A task to review the game in play, or else the last finished one.
    #[wasm_bindgen(js_name = askForReview)]
    pub fn ask_for_review(&self, is_in_game: bool) -> Result<Ts<Task>, JsError> {
        let task = match is_in_game {
            true => Task::new(self.session()?, false),
            false => Task::new(
                &Session::last_finished(&self.profile).or_throw(&self.text)?,
                false,
            ),
        };
        Ok(task.into_ts()?)
    }
}
