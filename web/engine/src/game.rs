//! Starting a game, and playing it.

use serde_json::json;
use wasm_bindgen::prelude::*;
use wordnook_play::{Command, Event, MAX_LINE_BYTES, Say, Session, Setup, remark};

use crate::{Engine, OrThrow};

#[wasm_bindgen]
impl Engine {
    /// Starts the game that the menu describes.
    #[wasm_bindgen(js_name = startChosen)]
    pub fn start_chosen(&mut self) -> Result<(), JsError> {
        self.choices.remember(&self.history);
        self.start(self.choices.setup(self.history.pack()))
    }

    /// Opens the puzzle of a day, or of today.
    #[wasm_bindgen(js_name = startDaily)]
    pub fn start_daily(&mut self, date: Option<String>) -> Result<(), JsError> {
        let date = date
            .map(|date| date.parse())
            .transpose()
            .map_err(|_| JsError::new("choose a date first"))?;
        self.start(self.choices.daily(
            date.unwrap_or_else(|| self.history.today()),
            self.history.pack(),
        ))
    }

    /// Starts the game in a code or a link.
    #[wasm_bindgen(js_name = startShared)]
    pub fn start_shared(&mut self, code: &str) -> Result<(), JsError> {
        self.start(Setup::from_code(code, self.history.pack()).or_throw(&self.text)?)
    }

    /// Takes up the latest unfinished game.
    pub fn resume(&mut self) -> Result<(), JsError> {
        self.session = Some(Session::resume(&self.history).or_throw(&self.text)?);
        Ok(())
    }

    /// Takes up the game with an id, and returns whether there is one.
    pub fn open(&mut self, id: &str) -> bool {
        let in_play = self.session.take().filter(|session| session.id() == id);
        // The stored game may have moved on in another tab, but it is behind once saving has failed.
        let stored = Session::open(id, &self.history);
        self.session = if self.history.is_saving() {
            stored.or(in_play)
        } else {
            in_play.or(stored)
        };
        self.session.is_some()
    }

    /// The game in play, and what has come up that its player should know.
    pub fn scene(&mut self) -> Result<String, JsError> {
        let notices = self.session()?.take_notices();
        let notices = Vec::from_iter(notices.iter().map(|notice| notice.say(&self.text))).join(" ");
        let session = self.session()?;
        let summary = session.untold_summary().map(
            |summary| json!({ "text": summary.to_string(), "hasMissed": summary.has_missed() }),
        );
        let (id, length) = (session.id(), session.round().dictionary_length());
        Ok(json!({ "id": id, "day": session.day(), "isShared": session.is_shared(), "view": session.view(), "notices": notices, "summary": summary, "dictionaryLength": length }).to_string())
    }

    /// What a typed line asks for: `guess`, `help`, `hint`, `quit`, `other`, or nothing.
    pub fn intent(&self, line: &str) -> Option<String> {
        let name = match Command::parse(line)? {
            Command::Guess(_) => "guess",
            Command::Help => "help",
            Command::Hint => "hint",
            Command::Quit => "quit",
            Command::Letters | Command::Clue | Command::GiveUp => "other",
        };
        Some(name.to_owned())
    }

    /// Plays a typed line.
    pub fn apply(&mut self, line: &str) -> Result<String, JsError> {
        let session = self.session()?;
        let before = session.round().guesses().len();
        let events = match Command::parse(line) {
            _ if line.len() > MAX_LINE_BYTES => vec![Event::RefusedLongLine],
            Some(command) => session.apply(&command),
            None => Vec::new(),
        };
        let was_played = session.round().guesses().len() > before;
        Ok(json!({ "remark": remark(&events), "announcement": session.view().announce(&events), "wasPlayed": was_played }).to_string())
    }

    /// The tiles of a guess that is being typed.
    pub fn draft(&mut self, text: &str) -> Result<String, JsError> {
        Ok(json!(self.session()?.round().draft(text)).to_string())
    }

    /// Starts whatever follows a round.
    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&mut self) -> Result<(), JsError> {
        self.session().map(Session::next_round)
    }

    /// Starts a run through the words that were missed.
    #[wasm_bindgen(js_name = playMissed)]
    pub fn play_missed(&mut self) -> Result<(), JsError> {
        self.session().map(Session::play_missed)
    }

    /// The result of a finished game, and a code for its word.
    pub fn share(&mut self) -> Result<String, JsError> {
        let session = self.session()?;
        Ok(json!({ "grid": session.shared_result(), "code": session.code() }).to_string())
    }

    pub(crate) fn start(&mut self, setup: Setup) -> Result<(), JsError> {
        self.session = Some(Session::start(setup, &self.history).or_throw(&self.text)?);
        Ok(())
    }

    pub(crate) fn session(&mut self) -> Result<&mut Session, JsError> {
        self.session
            .as_mut()
            .ok_or_else(|| JsError::new("no game is open"))
    }
}
