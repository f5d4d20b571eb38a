//! The help: the commands, and what the marks mean.

use serde::Serialize;
use wordnook_rules::{Mark, in_lower_case};
use wordnook_text::Catalogue;

use crate::games::{Medium, Rules, Tile};
use crate::history::{Profile, Query};
use crate::round::SavedGame;

/// After so many other games, a reminder does no harm.
const RECALLED_GAMES: usize = 20;

/// One mark, as a tile and in a hint.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MarkExample {
    /// A letter with the mark.
    pub tile: Tile,
    /// The same in the game's notation.
    pub hint: String,
    /// What the mark means.
    pub meaning: String,
}

/// An example of each mark.
pub fn mark_examples(text: &Catalogue) -> [MarkExample; 3] {
    let example = |letter: &str, mark: Mark, hint: &str, meaning: String| MarkExample {
        tile: Tile::new(letter, Some(mark)),
        hint: hint.to_owned(),
        meaning,
    };
    let (right, elsewhere) = (text.example_right(), text.example_elsewhere());
    [
        example(&right, Mark::Right, &right, text.mark_right()),
        example(
            &elsewhere,
            Mark::Elsewhere,
            &in_lower_case(&elsewhere),
            text.mark_elsewhere(),
        ),
        example(
            &text.example_absent(),
            Mark::Absent,
            "_",
            text.mark_absent(),
        ),
    ]
}

/// Whether the marks need explaining: none of the last games was a finished one with hints.
pub fn is_new_to_marks(profile: &Profile) -> bool {
    let has_seen = |game: &SavedGame| game.is_finished() && game.rules.shows_hints();
    !profile
        .games
        .find(Query::last(RECALLED_GAMES))
        .is_ok_and(|games| games.iter().any(has_seen))
}

/// Plain mode's answer to `/help`.
pub fn help(rules: Rules, text: &Catalogue) -> String {
    [
        rules.explanation(Medium::Text, text),
        vec![text.help_commands()],
    ]
    .concat()
    .join("\n")
}
