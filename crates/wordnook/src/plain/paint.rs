//! Colour for the dialogue. It only repeats what the text says, so nothing depends on it.

use anstyle::{AnsiColor, Color, Style};
use wordnook_play::{
    Board, BoardsEvent, Catalogue, Event, Hint, Mark, PuzzleEvent, Say, WordGuessEvent,
};

const RIGHT: Style = tile(AnsiColor::BrightGreen);
const ELSEWHERE: Style = tile(AnsiColor::BrightYellow);
const ENDING: Style = Style::new().bold();

pub(super) fn event(event: &Event, text: &Catalogue) -> String {
    match event {
        Event::Puzzle(PuzzleEvent::Hint(tiles)) => text.puzzle_hint(hint(tiles)),
        Event::Boards(BoardsEvent::Hint(number, tiles)) => text.on_board(number, hint(tiles)),
        Event::WordGuess(WordGuessEvent::Board(places)) => board(places),
        _ => event.say(text),
    }
}

pub(super) fn ending(ending: &Event, text: &Catalogue) -> String {
    styled(ending.say(text), ENDING)
}

fn board(board: &Board) -> String {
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
