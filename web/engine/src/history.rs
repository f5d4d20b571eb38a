//! The statistics, and moving the history.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Notice, Say, Scorecard, StoreError, export, import};

use crate::{Engine, OrThrow, each};

/// The history as JSON Lines, and what could not be read of it.
#[derive(Serialize, Tsify)]
pub struct Export {
    lines: String,
    damage: Option<String>,
}

/// What came of an import.
#[derive(Serialize, Tsify)]
pub struct ImportReport {
    summary: String,
    faults: Vec<String>,
}

#[wasm_bindgen]
impl Engine {
    /// The statistics of each kind of game.
    pub fn stats(&self) -> Result<Vec<Ts<Scorecard>>, JsError> {
        let stats = self.profile.stats().or_throw(&self.text)?;
        each(&Scorecard::of_stats(&stats, &self.text))
    }

    /// Every game that can be read.
    #[wasm_bindgen(js_name = exportGames)]
    pub fn export_games(&self) -> Result<Ts<Export>, JsError> {
        let mut lines = String::new();
        let write = |line: String| {
            lines.extend([&line, "\n"]);
            Ok::<(), StoreError>(())
        };
        let damage = export(&self.profile, write).or_throw(&self.text)?;
        let damage = damage.map(|damage| damage.say(&self.text));
        Ok(Export { lines, damage }.into_ts()?)
    }

    /// Merges an export.
    #[wasm_bindgen(js_name = importGames)]
    pub fn import_games(&self, lines: &str) -> Result<Ts<ImportReport>, JsError> {
        let text = &self.text;
        let imported = import(&self.profile, lines.as_bytes()).or_throw(text)?;
        let (summary, faults) = (imported.say(text), imported.faults(text));
        Ok(ImportReport { summary, faults }.into_ts()?)
    }

    /// Says once that games are not being saved, and why.
    #[wasm_bindgen(js_name = takeFailure)]
    pub fn take_failure(&self) -> Option<String> {
        Some(Notice::NotSaved(self.profile.take_failure()?).say(&self.text))
    }
}
