//! Internal to Wordnook, and may change in any release: the coach, who answers in a worker.
//! It shares no memory or store with the page, and so gets each game as a snapshot.

pub mod solver;

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{HintRequest, Level, Question, Review, ReviewView, Say, Stop, read_snapshot};
use wordnook_web_language::Language;

/// Asks for every part that a game of this length may need, so that no search is made in vain.
#[wasm_bindgen]
pub fn prepare(Language { pack, .. }: &Language, length: usize) {
    pack.secrets(Level::Normal, length);
    pack.secrets(Level::Easy, length);
    pack.blocked(length);
    pack.accepted(length);
}

/// Gives a hint, which takes up to a second.
#[wasm_bindgen]
pub fn advise(language: &Language, snapshot: &str, wants_guess: bool) -> Result<String, JsError> {
    let request = HintRequest {
        question: question(language, snapshot)?,
        wants_guess,
    };
    Ok(request.answer(&Stop::default()).say(&language.text))
}

/// Reviews a game, which takes up to a few seconds.
#[wasm_bindgen]
pub fn review(language: &Language, snapshot: &str) -> Result<Ts<ReviewView>, JsError> {
    reviewed(language, &question(language, snapshot)?)
}

/// The page stops a search by ending its worker.
fn reviewed(language: &Language, question: &Question) -> Result<Ts<ReviewView>, JsError> {
    let review = Review::new(question, &Stop::default());
    Ok(ReviewView::new(&review, &language.text).into_ts()?)
}

fn question(language: &Language, snapshot: &str) -> Result<Question, JsError> {
    read_snapshot(snapshot, &language.pack)
        .ok_or_else(|| JsError::new(&language.text.error_coach_cannot_read()))
}
