//! The front page and its choices.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Choices, Flag, GameOffer, Profile, Say, Session, Setting, Setup, Shortcut, Subject, Today,
    shortcuts,
};

use crate::{Engine, OrThrow, each};

/// The front page.
#[derive(Serialize, Tsify)]
pub struct Home {
    today: Option<Today>,
    /// The mode that is chosen for new puzzles, if it would make the daily one harder.
    harder_mode: Option<String>,
    games: Vec<GameOffer>,
    shortcuts: Vec<Shortcut>,
}

#[wasm_bindgen]
impl Engine {
    /// Takes up the choices that were last played.
    pub fn recall(&mut self) {
        self.choices = Choices::recall(&self.profile);
    }

    /// The front page as it stands.
    pub fn home(&self) -> Result<Ts<Home>, JsError> {
        let flags = self.harder_daily().rules.flags();
        let harder = flags.iter().find(|&&flag| flag != Flag::Strict);
        let home = Home {
            today: Today::new(1, &self.profile, &self.text),
            harder_mode: harder.map(|flag| flag.say(&self.text)),
            games: GameOffer::all(&self.choices, &self.profile.pack, &self.text),
            shortcuts: shortcuts(&self.profile, &self.text),
        };
        Ok(home.into_ts()?)
    }

    /// Today's puzzle of so many boards.
    pub fn today(&self, boards: usize, is_in_game: bool) -> Result<Option<Ts<Today>>, JsError> {
        let today = Today::new(boards, self.profile_of(is_in_game), &self.text);
        Ok(today.map(|today| today.into_ts()).transpose()?)
    }

    /// The days in a row that the daily puzzle of so many boards was played, in the language of the game.
    #[wasm_bindgen(js_name = dayStreak)]
    pub fn day_streak(&self, boards: usize) -> Result<usize, JsError> {
        self.profile_of(true)
            .day_streak(boards)
            .or_throw(&self.text)
    }

    /// The settings of a new game, or of the maker's puzzle.
    pub fn settings(&self, is_of_maker: bool) -> Result<Vec<Ts<Setting>>, JsError> {
        let subjects = Subject::USUAL.into_iter().chain([Subject::Limit]);
        each(&Vec::from_iter(
            subjects.map(|subject| self.setting(subject, is_of_maker)),
        ))
    }

    /// Chooses a game by its place on the front page.
    #[wasm_bindgen(js_name = chooseGame)]
    pub fn choose_game(&mut self, index: usize) {
        self.choices = self.choices.with_game(index);
    }

    /// Takes an option of a setting.
    pub fn choose(
        &mut self,
        subject: Ts<Subject>,
        option: usize,
        is_of_maker: bool,
    ) -> Result<(), JsError> {
        match self.setting(subject.to_rust()?, is_of_maker).choose(option) {
            Some(choices) if is_of_maker => self.maker_choices = choices,
            Some(choices) => self.choices = choices,
            None => {}
        }
        Ok(())
    }

    /// Whether the high-contrast palette was chosen.
    #[wasm_bindgen(js_name = isHighContrast)]
    pub fn is_high_contrast(&self) -> bool {
        self.profile.preferences.is_high_contrast()
    }

    /// Keeps the choice of palette.
    #[wasm_bindgen(js_name = setHighContrast)]
    pub fn set_high_contrast(&self, is_high_contrast: bool) {
        self.profile.preferences.set_high_contrast(is_high_contrast);
    }

    /// While a daily puzzle is in play, the dailies are those of its language.
    pub(crate) fn profile_of(&self, is_in_game: bool) -> &Profile {
        let daily = self
            .session
            .as_ref()
            .filter(|session| is_in_game && session.day().is_some());
        daily.map_or(&self.profile, Session::profile)
    }

    pub(crate) fn harder_daily(&self) -> Setup {
        let puzzle = self.choices.with_game(0);
        puzzle.daily(self.profile.host.today(), &self.profile.pack)
    }

    fn setting(&self, subject: Subject, is_of_maker: bool) -> Setting {
        let choices = if is_of_maker {
            &self.maker_choices
        } else {
            &self.choices
        };
        Setting::new(subject, choices, &self.profile.pack, &self.text)
    }
}
