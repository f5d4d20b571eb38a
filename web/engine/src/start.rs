//! Starting a game, or taking one up again.

use wasm_bindgen::prelude::*;
use wordnook_play::{Arrival, Secrets, Session, Setup, read_code};

use crate::{Engine, OrThrow};

#[wasm_bindgen]
impl Engine {
    /// Starts a game by its place on the front page, as it is chosen.
    #[wasm_bindgen(js_name = startChosen)]
    pub fn start_chosen(&mut self, game: usize) -> Result<(), JsError> {
        self.choose_game(game);
        self.choices.remember(&self.profile);
        self.start(self.choices.setup(&self.profile.pack))
    }

    /// Opens the puzzle of a day, or of today. It has one board unless more are given.
    #[wasm_bindgen(js_name = startDaily)]
    pub fn start_daily(
        &mut self,
        date: Option<String>,
        boards: Option<usize>,
    ) -> Result<(), JsError> {
        self.start(Setup::daily_of(
            boards.unwrap_or(1),
            self.date(date)?,
            &self.profile.pack,
        ))
    }

    /// Opens today's puzzle that the game in play was offered beside.
    #[wasm_bindgen(js_name = startTodayBesideGame)]
    pub fn start_today_beside_game(&mut self, boards: usize) -> Result<(), JsError> {
        let profile = self.profile_of(true);
        self.start(Setup::daily_of(boards, profile.host.today(), &profile.pack))
    }

    /// Opens today's puzzle in hard or ultra mode, as it is chosen.
    #[wasm_bindgen(js_name = startHarderDaily)]
    pub fn start_harder_daily(&mut self) -> Result<(), JsError> {
        self.start(self.harder_daily())
    }

    /// Opens the game in a code or a link. For a list that was begun before, it returns that list's key instead.
    #[wasm_bindgen(js_name = startShared)]
    pub fn start_shared(&mut self, code: &str) -> Result<Option<String>, JsError> {
        let setup = read_code(code, &self.profile.pack).or_throw(&self.text)?;
        if matches!(setup.secrets, Secrets::Daily(day) if day > self.profile.host.today()) {
            return Err(JsError::new(&self.text.error_daily_to_come()));
        }
        match Session::arrive(setup, None, &self.profile).or_throw(&self.text)? {
            Arrival::Game(session) => self.session = Some(*session),
            Arrival::List(key, _) => return Ok(Some(key)),
        }
        Ok(None)
    }

    /// Takes up the latest unfinished game.
    pub fn resume(&mut self) -> Result<(), JsError> {
        self.session = Some(Session::resume(&self.profile).or_throw(&self.text)?);
        Ok(())
    }

    /// Takes up a game that was on show, and returns whether there is one.
    pub fn reopen(&mut self, id: &str, bookmark: &str, is_from_list: bool) -> bool {
        let profile = &self.profile;
        let listed = is_from_list.then(|| Session::look_up(id, profile).ok());
        self.session = listed
            .flatten()
            .or_else(|| Session::of_bookmark(bookmark, profile))
            .or_else(|| Session::open(id, profile));
        self.session.is_some()
    }

    pub(crate) fn start(&mut self, setup: Setup) -> Result<(), JsError> {
        self.session = Some(Session::start(setup, &self.profile).or_throw(&self.text)?);
        Ok(())
    }
}
