//! What a menu offers besides a new game, each with where it stands.

use serde::Serialize;

use crate::format::record::{OutcomeName, Record};
use crate::grammar::guesses;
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
    pub name: &'static str,
    /// Where things stand, in a few words.
    pub state: String,
    /// What it means.
    pub meaning: &'static str,
}

impl History {
    /// The shortcuts that lead anywhere at present.
    pub fn shortcuts(&self) -> Vec<Shortcut> {
        let today = self.today();
        let played = self
            .daily(today)
            .map_or("unplayed".to_owned(), |game| state(&game.record));
        let shortcut = |destination, name, state, meaning| Shortcut {
            destination,
            name,
            state,
            meaning,
        };
        let latest = |is_finished: bool| {
            let record = self.latest(is_finished).ok()??.record;
            let (rules, _) = record.rules.read(record.game).ok()?;
            let name = if record.day().is_some() {
                "Daily puzzle"
            } else {
                rules.game_name()
            };
            Some(format!("{name}, {}", state(&record)))
        };
        let daily = (today >= daily::FIRST_DAY)
            .then(|| format!("Number {}, {played}", daily::number(today)));
        let shortcuts = [
            daily.map(|state| {
                shortcut(
                    Destination::Daily,
                    "Daily",
                    state,
                    "One word for everyone, each day. Hard and Ultra apply to it too.",
                )
            }),
            latest(false).map(|state| {
                shortcut(
                    Destination::Resume,
                    "Resume",
                    state,
                    "Go on with your latest unfinished game.",
                )
            }),
            latest(true).map(|state| {
                shortcut(
                    Destination::Review,
                    "Review",
                    state,
                    "See what the coach would have played in your last game.",
                )
            }),
            Some(shortcut(
                Destination::Stats,
                "Stats",
                "Wins, streaks and guesses".to_owned(),
                "Your record in each kind of game.",
            )),
        ];
        shortcuts.into_iter().flatten().collect()
    }
}

fn state(record: &Record) -> String {
    let played = record.guesses.len();
    match record.outcome {
        OutcomeName::Won => format!("won in {played}"),
        OutcomeName::Lost => "lost".to_owned(),
        OutcomeName::Unfinished => format!("{} so far", guesses(played)),
    }
}
