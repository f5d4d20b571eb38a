//! The help.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Lang, MarkExample, Medium, Rules, Setup, explain, is_new_to_marks, mark_examples,
};

use crate::{Engine, each};

/// How a game goes.
#[derive(Serialize, Tsify)]
pub struct Help {
    title: String,
    lines: Vec<String>,
    examples: Option<[MarkExample; 3]>,
}

#[wasm_bindgen]
impl Engine {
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
}
