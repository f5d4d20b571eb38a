//! The screens without a terminal: messages in, and a picture with its colours out.

mod behaviour;
mod languages;
mod lists;
mod made_up;
mod snapshots;
mod variants;

use crossterm::event::KeyCode;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::text::Span;
use wordnook_play::{
    Catalogue, Host, MemoryStore, Now, Pack, Profile, PuzzleRules, Rules, Secrets, Session, Setup,
    Strictness, WordGuessRules,
};

use super::Start;
use super::message::Message;
use super::model::Model;
use super::step::Effect;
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

fn profile() -> Profile {
    profile_with(&Pack::english())
}

fn profile_with(pack: &Pack) -> Profile {
    let now = Now {
        moment: "2026-02-01T20:30:00+01:00".parse().unwrap(),
        seconds_to_midnight: 12_600,
    };
    Profile::new(
        Some(Box::new(MemoryStore::default())),
        Host::new(move || now, [0; 32]),
        pack,
    )
}

fn start(session: Option<Session>) -> Start {
    session.map_or(Start::Menu, |session| {
        Start::Game(Box::new(session), Vec::new())
    })
}

fn model(session: Option<Session>, profile: &Profile) -> Model {
    Model::new(
        start(session),
        Theme::new(Depth::Many),
        profile,
        &Catalogue::english(),
    )
}

fn menu(keys: &str) -> Model {
    pressed(model(None, &profile()), keys)
}

/// The menu, when the daily puzzles of January 1, 30 and 31 are won, lost and begun, and Word Guess is won.
fn after_some_games(keys: &str) -> Model {
    let profile = profile();
    let daily = |date: &str| Setup::daily(date.parse().unwrap(), Strictness::Strict, &profile.pack);
    let secrets = Secrets::one("otter".parse().unwrap(), None);
    for (setup, lines) in [
        (daily("2026-01-01"), "motor rumor"),
        (daily("2026-01-30"), "/giveup"),
        (daily("2026-01-31"), "crane"),
        (Setup::new(WORD_GUESS, secrets, &profile.pack), "t otter"),
    ] {
        let mut session = Session::start(setup, &profile).unwrap();
        lines.split(' ').for_each(|line| drop(session.submit(line)));
    }
    pressed(model(None, &profile), keys)
}

fn game(rules: Rules, secret: &str, keys: &str) -> Model {
    let secrets = Secrets::one(
        secret.parse().unwrap(),
        Some("a word for this test".to_owned()),
    );
    dealt(Setup::new(rules, secrets, &Pack::english()), keys)
}

fn run(rules: Rules, lines: &str, keys: &str) -> Model {
    let list = wordnook_play::List::from_lines(lines, Default::default()).unwrap();
    dealt(
        Setup {
            seed: Some(1),
            ..Setup::new(rules, Secrets::List(list.into()), &Pack::english())
        },
        keys,
    )
}

fn dealt(setup: Setup, keys: &str) -> Model {
    let session = Session::start(setup, &profile()).unwrap();
    pressed(model(Some(session), &profile()), keys)
}

/// Presses keys, with symbols for those that have no character. No time passes.
fn press(model: &mut Model, keys: &str) {
    for key in keys.chars() {
        let effect = model.update(match key {
            '\n' => Message::Key(KeyCode::Enter),
            '\t' => Message::Key(KeyCode::Tab),
            '←' => Message::Key(KeyCode::Left),
            '→' => Message::Key(KeyCode::Right),
            '↑' => Message::Key(KeyCode::Up),
            '↓' => Message::Key(KeyCode::Down),
            '⇞' => Message::Key(KeyCode::PageUp),
            '⌫' => Message::Key(KeyCode::Backspace),
            '⌦' => Message::Key(KeyCode::Delete),
            '⎋' => Message::Key(KeyCode::Esc),
            '①' => Message::Key(KeyCode::F(1)),
            '②' => Message::Key(KeyCode::F(2)),
            'Ⓣ' => Message::Control('t'),
            'Ⓖ' => Message::Control('g'),
            typed => Message::Key(KeyCode::Char(typed)),
        });
        if let Some(Effect::Start(job, number)) = effect {
            model.update(job.run(number));
        }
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
