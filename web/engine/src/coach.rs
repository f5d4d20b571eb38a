//! The coach, who is asked on the page and answers in a worker with an engine of its own.

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wordnook_play::{COACH_THINKING, HintRequest, Question, Review, Session, remark};

use crate::{Engine, Language, OrThrow};

#[wasm_bindgen]
impl Engine {
    /// A task for the worker, or a remark where there is nothing to ask.
    #[wasm_bindgen(js_name = askForHint)]
    pub fn ask_for_hint(&mut self) -> Result<String, JsError> {
        let session = self.session()?;
        Ok(match session.ask_coach() {
            Ok(request) => task(
                session,
                if request.wants_guess {
                    "guess"
                } else {
                    "count"
                },
            ),
            Err(events) => json!({ "remark": remark(&events) }),
        }
        .to_string())
    }

    /// A task for the worker, on the game in play or else on the last finished one.
    #[wasm_bindgen(js_name = askForReview)]
    pub fn ask_for_review(&mut self, is_in_game: bool) -> Result<String, JsError> {
        Ok(match is_in_game {
            true => task(self.session()?, "review"),
            false => task(
                &Session::last_finished(&self.history).or_throw(&self.text)?,
                "review",
            ),
        }
        .to_string())
    }
}

fn task(session: &Session, kind: &str) -> Value {
    json!({ "kind": kind, "snapshot": session.snapshot(), "length": session.round().length(), "waiting": COACH_THINKING })
}

/// Does a task, which takes up to a few seconds.
#[wasm_bindgen]
pub fn consult(language: &Language, kind: &str, snapshot: &str) -> Result<String, JsError> {
    let question = Session::question_of(snapshot, &language.pack)
        .ok_or_else(|| JsError::new("the coach cannot read this game"))?;
    Ok(match kind {
        "review" => review(&question),
        _ => json!(
            HintRequest {
                question,
                wants_guess: kind == "guess"
            }
            .answer()
            .to_string()
        ),
    }
    .to_string())
}

fn review(question: &Question) -> Value {
    let review = question.review();
    json!({ "columns": Review::COLUMNS, "rows": review.rows(), "summary": review.summary() })
}
