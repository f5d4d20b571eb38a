//! The statistics, and moving the history.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Say, Scorecard, Store, StoreError, export, import, move_in, read_stored};

use crate::store::Question;
use crate::{Engine, OrThrow, each};

/// Up to so many games are looked up one by one.
const FEW_GAMES: usize = 100;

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

/// Games by id, and texts by name.
#[derive(Deserialize, Tsify)]
pub struct Loose {
    games: Vec<(String, String)>,
    texts: Vec<(String, String)>,
}

#[wasm_bindgen]
impl Engine {
    /// The statistics of each kind of game.
    pub fn stats(&self, is_in_game: bool) -> Result<Vec<Ts<Scorecard>>, JsError> {
        let profile = self.profile_of(is_in_game);
        let stats = profile.stats().or_throw(&self.text)?;
        each(&Scorecard::of_stats(&stats, &profile.pack, &self.text))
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
        let (text, lines) = (&self.text, if self.has_all_games() { lines } else { "" });
        let imported = import(&self.profile, lines.as_bytes()).or_throw(text)?;
        let (summary, faults) = (imported.say(text), imported.faults(text));
        Ok(ImportReport { summary, faults }.into_ts()?)
    }

    /// Merges what was kept outside the database: in format version 1, or for want of room.
    #[wasm_bindgen(js_name = moveIn)]
    pub fn move_in(&mut self, loose: Ts<Loose>) -> Result<(), JsError> {
        let (loose, mut games) = (loose.to_rust()?, Vec::new());
        if loose.games.len() > FEW_GAMES && !self.has_all_games() {
            return Ok(());
        }
        for (name, text) in loose.texts {
            if self.store.text(&name).or_throw(&self.text)?.is_none() {
                self.store.put_text(&name, &text).or_throw(&self.text)?;
            }
        }
        for (id, text) in loose.games {
            match read_stored(&text) {
                Some(game) => games.push(game),
                None => self.store.0.borrow_mut().keep_unreadable(id, text),
            }
        }
        move_in(&self.profile, games).or_throw(&self.text)
    }

    /// A large merge asks for them first, to save a question for each of its games.
    fn has_all_games(&self) -> bool {
        self.store.0.borrow_mut().ask(Question::All)
    }
}
