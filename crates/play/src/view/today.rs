//! Today's puzzle, as a front page invites to it.

use jiff::civil::Date;
use serde::Serialize;
use wordnook_rules::Mark;
use wordnook_text::{Catalogue, Say};

use super::daily_title;
use super::past_games::{Standing, long_date, state};
use crate::history::Profile;
use crate::setup::daily::{self, Wait};

/// How the puzzle of this day stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Today {
    /// The day, as in `2026-01-31`.
    pub date: String,
    /// The same in words.
    pub long_date: String,
    /// The number of its boards.
    pub boards: usize,
    /// The puzzle's name, with its number.
    pub title: String,
    /// How far the player has come.
    pub standing: Standing,
    /// The same in a few words, once there is a game.
    pub state: Option<String>,
    /// The marks of each guess so far.
    pub rows: Vec<Vec<Mark>>,
    /// When the next one comes, once this one is finished.
    pub wait: Option<String>,
}

impl Today {
    /// There is none while the clock stands before the first puzzle, or where the pack has none of so many boards.
    pub(crate) fn date(boards: usize, profile: &Profile) -> Option<Date> {
        let exists = boards == 1 || profile.pack.daily_lines_for_boards() > boards;
        Some(profile.host.today()).filter(|&date| exists && date >= daily::first_day(&profile.pack))
    }

    /// Today's puzzle of so many boards, if there is one.
    pub fn new(boards: usize, profile: &Profile, text: &Catalogue) -> Option<Self> {
        let date = Self::date(boards, profile)?;
        let saved = profile.games.daily(date, boards);
        let saved = saved.as_ref();
        let game = saved.and_then(|saved| saved.replay().ok());
        let rows = game.map_or_else(Vec::new, |game| game.shared_rows(text));
        Some(Self {
            date: date.to_string(),
            long_date: long_date(date, text),
            boards,
            title: daily_title(daily::number(date), boards, text),
            standing: saved.map_or(Standing::Unplayed, Standing::of),
            state: saved.map(|saved| state(saved, text)),
            rows: rows.into_iter().map(|(marks, _)| marks).collect(),
            wait: saved
                .is_some_and(|saved| saved.is_finished())
                .then(|| Wait(profile.host.now().seconds_to_midnight).say(text)),
        })
    }
}
