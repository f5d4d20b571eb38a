//! Looking back: the list of games, and the calendar.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Calendar, Date, Day, PastGames, Session};

use crate::{Engine, OrThrow};

#[wasm_bindgen]
impl Engine {
    /// So many of the last games.
    #[wasm_bindgen(js_name = pastGames)]
    pub fn past_games(&self, count: usize) -> Result<Ts<PastGames>, JsError> {
        let list = PastGames::new(&self.profile, count, &self.text).or_throw(&self.text)?;
        Ok(list.into_ts()?)
    }

    /// The month of a day, or of today.
    pub fn calendar(&self, day: Option<String>) -> Result<Ts<Calendar>, JsError> {
        let calendar = Calendar::new(self.date(day)?, &self.profile, &self.text);
        Ok(calendar.or_throw(&self.text)?.into_ts()?)
    }

    /// Opens a game of the list.
    #[wasm_bindgen(js_name = lookUp)]
    pub fn look_up(&mut self, id: &str) -> Result<(), JsError> {
        self.session = Some(Session::look_up(id, &self.profile).or_throw(&self.text)?);
        Ok(())
    }

    /// The date of a day, or of today.
    pub(crate) fn date(&self, day: Option<String>) -> Result<Date, JsError> {
        let day = day
            .map(|day| day.parse::<Day>())
            .transpose()
            .or_throw(&self.text)?;
        let today = self.profile.host.today();
        Ok(day.map_or(today, |day| day.date(today)))
    }
}
