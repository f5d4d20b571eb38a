//! The screens without a terminal: messages in, and a picture with its colours out.

mod behaviour;
mod snapshots;

use crossterm::event::KeyCode;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::text::Span;
use wordnook_play::{PuzzleRules, Rules, Session, Setup, Strictness, WordGuessRules};

use super::message::Message;
use super::model::Model;
use super::theme::{Depth, Theme};

const RELAXED: Rules = puzzle(Strictness::Relaxed);
const STRICT: Rules = puzzle(Strictness::Strict);
const WORD_GUESS: Rules = Rules::WordGuess(WordGuessRules {
    forgiving: false,
    limit: None,
});

const fn puzzle(strictness: Strictness) -> Rules {
    Rules::Puzzle(PuzzleRules {
        strictness,
        no_hints: false,
        limit: None,
    })
}

fn menu(keys: &str) -> Model {
    pressed(Model::new(None, Theme::new(Depth::Many), 0), keys)
}

fn game(rules: Rules, secret: &str, keys: &str) -> Model {
    let setup = Setup {
        secret: Some(secret.parse().unwrap()),
        clue: Some("a word for this test".to_owned()),
        ..Setup::new(rules, 0)
    };
    let session = Session::start(setup).unwrap();
    pressed(Model::new(Some(session), Theme::new(Depth::Many), 0), keys)
}

/// Presses keys, with symbols for those that have no character. No time passes.
fn press(model: &mut Model, keys: &str) {
    for key in keys.chars() {
        model.update(match key {
            '\n' => Message::Key(KeyCode::Enter),
            '\t' => Message::Key(KeyCode::Tab),
            '←' => Message::Key(KeyCode::Left),
            '→' => Message::Key(KeyCode::Right),
            '↑' => Message::Key(KeyCode::Up),
            '↓' => Message::Key(KeyCode::Down),
            '⌫' => Message::Key(KeyCode::Backspace),
            '⎋' => Message::Key(KeyCode::Esc),
            '①' => Message::Key(KeyCode::F(1)),
            '②' => Message::Key(KeyCode::F(2)),
            'Ⓖ' => Message::Control('g'),
            typed => Message::Key(KeyCode::Char(typed)),
        });
    }
}

/// Presses keys, and lets any reveal finish.
fn pressed(mut model: Model, keys: &str) -> Model {
    press(&mut model, keys);
    while model.is_animated() {
        model.update(Message::Tick);
    }
    model
}

fn buffer(model: &Model, width: u16, height: u16) -> Buffer {
    let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame = terminal.draw(|frame| super::draw::screen(model, frame));
    frame.unwrap().buffer.clone()
}

fn text(model: &Model, width: u16, height: u16) -> String {
    let buffer = buffer(model, width, height);
    let line = |cells: &[ratatui::buffer::Cell]| {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            // A wide character covers the next cell.
            if Span::raw(&line).width() <= column {
                line.push_str(cell.symbol());
            }
        }
        line + "\n"
    };
    buffer
        .content
        .chunks(width.max(1).into())
        .map(line)
        .collect()
}

#[track_caller]
fn assert_shows(model: &Model, expected: &str) {
    let text = text(model, 80, 24);
    assert!(text.contains(expected), "{text}");
}
