//! Colour for the dialogue. It only repeats what the text says, so nothing depends on it.

use anstyle::{AnsiColor, Color, Style};
use wordnook_play::{Board, Event, HINT_LABEL, Hint, Mark};

const RIGHT: Style = tile(AnsiColor::BrightGreen);
const ELSEWHERE: Style = tile(AnsiColor::BrightYellow);
const ENDING: Style = Style::new().bold();

pub(super) fn event(event: &Event) -> String {
    match event {
        Event::Hint(tiles) => format!("{HINT_LABEL}{}", hint(tiles)),
        Event::Solved(_) | Event::Correct(_) | Event::OutOfGuesses(_) | Event::GaveUp(_) => {
            styled(event, ENDING)
        }
        _ => event.to_string(),
    }
}

pub(super) fn board(board: &Board) -> String {
    board.write_with(|cell, is_found| styled(cell, if is_found { RIGHT } else { Style::new() }))
}

fn hint(hint: &Hint) -> String {
    hint.write_with(|tile, mark| match mark {
        Mark::Right => styled(tile, RIGHT),
        Mark::Elsewhere => styled(tile, ELSEWHERE),
        Mark::Absent => tile,
    })
}

fn styled(text: impl std::fmt::Display, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// Both colours of a tile are set, so that it reads on a light or a dark terminal alike.
const fn tile(background: AnsiColor) -> Style {
    AnsiColor::Black
        .on_default()
        .bg_color(Some(Color::Ansi(background)))
}
