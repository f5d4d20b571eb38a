//! Wordnook plays Word Puzzle and Word Guess. To the two basic games it adds over 10,000
//! English secrets with clues and definitions, words in any alphabet, strict, hard, ultra
//! and forgiving rules, and deals that a seed repeats.

mod display;
mod exit;
mod listing;
mod options;
mod plain;
mod screen;

use std::io::{self, Write};
use std::process::ExitCode;

use wordnook_play::{NOTICE, Pool, Session};

use options::Action;

fn main() -> ExitCode {
    exit::report(run()).into()
}

fn run() -> anyhow::Result<()> {
    match options::read()? {
        Action::Play { setup, display } if display.is_plain => {
            plain::play(Session::start(setup)?, display)
        }
        Action::Play { setup, display } => {
            screen::play(Some(Session::start(setup)?), display.has_colour, 0)
        }
        Action::Menu { display, seed } => screen::play(None, display.has_colour, seed),
        Action::Words { part, length, json } => listing::print(&Pool::new(part, length)?, json),
        Action::Credits => exit::writing(io::stdout().write_all(NOTICE.as_bytes())),
        Action::Show(help) => exit::writing(help.print()),
    }
}
