//! The coach, who is asked on the page and answers in a worker with an engine of its own.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    HintRequest, Question, Review, ReviewTable, Say, Session, read_snapshot, snapshot,
};

use crate::{Engine, Language, OrThrow};

/// A game for the worker, which shares no memory or store with the page.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Task {
    snapshot: String,
    /// The length of the accepted words to fetch first.
    length: usize,
    wants_guess: bool,
}

impl Task {
    pub(crate) fn new(session: &Session, wants_guess: bool) -> Self {
        Self {
            snapshot: snapshot(session),
            length: session.round().length(),
            wants_guess,
        }
    }

    fn question(&self, language: &Language) -> Result<Question, JsError> {
        // Without them the coach would take the accepted words for none.
        if language.pack.accepted(self.length).is_err() {
            return Err(JsError::new(&language.text.error_dictionary_not_fetched()));
        }
        read_snapshot(&self.snapshot, &language.pack)
            .ok_or_else(|| JsError::new(&language.text.error_coach_cannot_read()))
    }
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

/// Gives a hint, which takes up to a few seconds.
#[wasm_bindgen]
pub fn advise(language: &Language, task: Ts<Task>) -> Result<String, JsError> {
    let task = task.to_rust()?;
    let request = HintRequest {
        question: task.question(language)?,
        wants_guess: task.wants_guess,
    };
    Ok(request.answer().say(&language.text))
}

/// Reviews a game, which takes up to a few seconds.
#[wasm_bindgen]
pub fn review(language: &Language, task: Ts<Task>) -> Result<Ts<ReviewTable>, JsError> {
    let question = task.to_rust()?.question(language)?;
    Ok(ReviewTable::new(&Review::new(&question), &language.text).into_ts()?)
}
