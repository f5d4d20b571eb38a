//! The help: the commands, and what the marks mean.

use serde::Serialize;
use wordnook_rules::{Lang, Mark, Word, in_lower_case};
use wordnook_text::Catalogue;

use crate::games::{Medium, Rules, Tile};
use crate::history::{Profile, Query};
use crate::round::{Round, SavedGame};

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

/// The rules, and then which of a language's marked letters must be typed as they are.
pub fn explain(rules: Rules, lang: Lang, medium: Medium, text: &Catalogue) -> Vec<String> {
    let is_apart =
        |letter: &&str| Word::parse(letter, lang).is_ok_and(|word| word.key() == *letter);
    let (apart, alike): (Vec<&str>, Vec<&str>) =
        lang.further_letters().matches(|_| true).partition(is_apart);
    let mut lines = rules.explanation(medium, text);
    lines.extend((!apart.is_empty()).then(|| text.help_letters_apart(apart.join(" "))));
    lines.extend((!alike.is_empty()).then(|| text.help_letters_alike(alike.join(" "))));
    lines
}

/// Plain mode's answer to `/help`.
pub fn help(round: &Round, text: &Catalogue) -> String {
    let mut lines = explain(round.rules(), round.lang(), Medium::Text, text);
    let left = round.game().guesses_left();
    lines.extend(left.map(|count| text.guesses_left(count)));
    lines.push(text.help_commands());
    lines.join("\n")
}
