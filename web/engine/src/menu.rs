//! The menu and the help.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Choices, Flag, GameOffer, Lang, MarkExample, Medium, Profile, Rules, Say, Session, Setting,
    Setup, Shortcut, Subject, Today, explain, is_new_to_marks, mark_examples, shortcuts,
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

/// How a game goes.
#[derive(Serialize, Tsify)]
pub struct Help {
    title: String,
    lines: Vec<String>,
    examples: Option<[MarkExample; 3]>,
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

    /// The help for the game in play, or else for the daily puzzle and every game.
    pub fn help(&self, is_in_game: bool) -> Result<Vec<Ts<Help>>, JsError> {
        let text = &self.text;
        let help = |rules: Rules, lang: Lang| Help {
            title: text.title_help(rules.name(text)),
            lines: explain(rules, lang, Medium::Picture, text),
            examples: rules.shows_hints().then(|| mark_examples(text)),
        };
        if let Some(session) = self.session.as_ref().filter(|_| is_in_game) {
            let round = session.round();
            return each(&[help(round.rules(), round.lang())]);
        }
        let Setup { rules, lang, .. } =
            Setup::daily_of(1, self.profile.host.today(), &self.profile.pack);
        let mut daily = help(rules, lang);
        daily.title = text.page_daily_help_title();
        daily.lines.insert(0, text.page_daily_help());
        // The marks and the letters are told once, with the daily puzzle.
        let games = self.choices.games().iter().map(|&rules| Help {
            examples: None,
            ..help(rules, Lang::default())
        });
        each(&Vec::from_iter([daily].into_iter().chain(games)))
    }

    /// An example of each mark, if the game in play has marks that are new to its player.
    #[wasm_bindgen(js_name = marksToExplain)]
    pub fn marks_to_explain(&self) -> Result<Vec<Ts<MarkExample>>, JsError> {
        match self.session()?.round().rules().shows_hints() && is_new_to_marks(&self.profile) {
            true => each(&mark_examples(&self.text)),
            false => Ok(Vec::new()),
        }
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
