//! What a menu offers besides a new game, each with where it stands.

use serde::Serialize;
use wordnook_text::Catalogue;

use super::ListRow;
use crate::games::{BoardsRules, GameRules};
use crate::history::Profile;
use crate::round::SavedGame;
use crate::setup::daily;
use crate::view::{Today, daily_title, other_language, state};

/// Where a line of the menu leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    /// Today's puzzle.
    Daily,
    /// Today's puzzle of four boards.
    DailyBoards,
    /// The latest unfinished game.
    Resume,
    /// The coach on the last finished game.
    Review,
    /// The kept lists.
    Lists,
    /// The statistics.
    Stats,
    /// The list of past games.
    Games,
    /// The calendar of daily puzzles.
    Calendar,
}

/// A line of the menu that leads somewhere.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
pub fn shortcuts(profile: &Profile, text: &Catalogue) -> Vec<Shortcut> {
    let today = profile.host.today();
    let daily = |boards: usize| {
        let game = profile.games.daily(Today::date(boards, profile)?, boards);
        Some(text.state_of_daily(
            daily::number(today),
            game.map_or_else(|| text.state_unplayed(), |game| state(&game, text)),
        ))
    };
    let of_game = |game: SavedGame| {
        let name = match game.day() {
            Some(day) if day == today && game.boards() == 1 => text.daily_puzzle(),
            Some(day) => daily_title(daily::number(day), game.boards(), text),
            None => game.rules.name(text),
        };
        let name = match other_language(&game, &profile.pack) {
            Some(language) => text.game_with_rules(name, language),
            None => name,
        };
        text.state_of_game(name, state(&game, text))
    };
    let of_list = |list: &ListRow| text.state_of_game(&list.title, &list.state);
    let resume = profile
        .left_off(profile.games.try_latest(false))
        .map(|game| {
            let run = game.context.kept.as_ref().zip(game.context.run.as_ref());
            let row = run.and_then(|(key, run)| {
                let note = profile.lists.note(key, &run.id)?;
                Some(ListRow::new(&profile.lists.get(key)?, Some(&note), text))
            });
            row.as_ref().map_or_else(|| of_game(game), of_list)
        });
    let lines = [
        (
            Destination::Daily,
            text.menu_daily(),
            daily(1),
            text.about_daily(),
        ),
        (
            Destination::DailyBoards,
            text.menu_daily_boards(),
            daily(BoardsRules::FOUR.boards()),
            text.about_daily_boards(),
        ),
        (
            Destination::Resume,
            text.menu_resume(),
            resume,
            text.about_resume(),
        ),
        (
            Destination::Lists,
            text.menu_lists(),
            ListRow::all(profile, text).first().map(of_list),
            text.about_lists(),
        ),
        (
            Destination::Review,
            text.menu_review(),
            profile.games.try_latest(true).map(of_game),
            text.about_review(),
        ),
        (
            Destination::Stats,
            text.menu_stats(),
            Some(text.state_of_stats()),
            text.about_stats(),
        ),
        (
            Destination::Games,
            text.menu_games(),
            Some(text.state_of_games()),
            text.about_games(),
        ),
        (
            Destination::Calendar,
            text.menu_calendar(),
            Some(text.state_of_calendar()),
            text.about_calendar(),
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
