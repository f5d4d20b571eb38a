//! The page attempts each step, and undoes it if a stored game or a part of the pack was missing.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::store::{Question, Transaction, Writes};

/// What came of an attempt. It stands only if it has no questions.
#[derive(Serialize, Tsify)]
pub struct Attempt {
    questions: Vec<Question>,
    writes: Writes,
}

#[wasm_bindgen]
impl Engine {
    /// Forgets what was read, which holds only within a transaction.
    pub fn forget(&self) {
        self.store.0.replace(Transaction::default());
    }

    /// `entropy` is 32 random bytes. With the same ones, each attempt deals the same word under the same id.
    #[wasm_bindgen(js_name = beginAttempt)]
    pub fn begin_attempt(&mut self, entropy: &[u8]) -> Result<(), JsError> {
        self.profile.host.reseed(entropy.try_into()?);
        self.before = (self.choices.clone(), self.session.clone());
        Ok(())
    }

    /// Its questions must be answered before the next.
    #[wasm_bindgen(js_name = endAttempt)]
    pub fn end_attempt(&self) -> Result<Ts<Attempt>, JsError> {
        let (questions, writes) = self.store.0.borrow_mut().end_attempt();
        Ok(Attempt { questions, writes }.into_ts()?)
    }

    /// Goes back to the choices and the game with which the attempt began.
    pub fn undo(&mut self) {
        (self.choices, self.session) = std::mem::take(&mut self.before);
    }

    /// Takes a game that answers a question.
    #[wasm_bindgen(js_name = learnGame)]
    pub fn learn_game(&self, id: String, text: String) {
        self.store.0.borrow_mut().learn_game(id, text);
    }

    /// Takes a text that answers a question.
    #[wasm_bindgen(js_name = learnText)]
    pub fn learn_text(&self, name: String, text: String) {
        self.store.0.borrow_mut().learn_text(name, text);
    }
}
