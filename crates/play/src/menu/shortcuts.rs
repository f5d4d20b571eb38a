//! What a menu offers besides a new game, each with where it stands.

use serde::Serialize;
use wordnook_text::Catalogue;

use crate::format::record::{OutcomeName, Record};

use crate::history::History;
use crate::setup::daily;

/// Where a line of the menu leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    /// Today's puzzle.
    Daily,
    /// The latest unfinished game.
    Resume,
    /// The coach on the last finished game.
    Review,
    /// The statistics.
    Stats,
}

/// A line of the menu that leads somewhere.
#[derive(Clone, Debug, Serialize)]
pub struct Shortcut {
    /// Where it leads.
    pub destination: Destination,
    /// Its name, in a word.
    pub name: String,
    /// Where things stand, in a few words.
    pub state: String,
    /// What it means.
    pub meaning: String,
}

/// The shortcuts that lead anywhere at present.
pub fn shortcuts(history: &History, text: &Catalogue) -> Vec<Shortcut> {
    let today = history.today();
    let daily = (today >= daily::FIRST_DAY).then(|| {
        let played = history
            .daily(today)
            .map_or_else(|| text.state_unplayed(), |game| state(&game.record, text));
        text.state_of_daily(daily::number(today), played)
    });
    let latest = |is_finished: bool| {
        let game = history.latest(is_finished).ok()??.record;
        let name = match game.day() {
            Some(_) => text.daily_puzzle(),
            None => game.rules.read(game.game).ok()?.0.name(text),
        };
        Some(text.state_of_game(name, state(&game, text)))
    };
    let lines = [
        (
            Destination::Daily,
            text.menu_daily(),
            daily,
            text.about_daily(),
        ),
        (
            Destination::Resume,
            text.menu_resume(),
            latest(false),
            text.about_resume(),
        ),
        (
            Destination::Review,
            text.menu_review(),
            latest(true),
            text.about_review(),
        ),
        (
            Destination::Stats,
            text.menu_stats(),
            Some(text.state_of_stats()),
            text.about_stats(),
        ),
    ];
    let shortcut = |(destination, name, state, meaning): (_, _, Option<String>, _)| {
        Some(Shortcut {
            destination,
            name,
            state: state?,
            meaning,
        })
    };
    lines.into_iter().filter_map(shortcut).collect()
}

fn state(game: &Record, text: &Catalogue) -> String {
    match game.outcome {
        OutcomeName::Won => text.state_won(game.guesses.len()),
        OutcomeName::Lost => text.state_lost(),
        OutcomeName::Unfinished => text.state_begun(game.guesses.len()),
    }
}
