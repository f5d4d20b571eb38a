//! Wordnook plays Word Puzzle and Word Guess. To the two basic games it adds over 10,000
//! English secrets with clues and definitions, own lists in any language, stricter and kinder
//! rules, a daily puzzle, a history with statistics, codes to share, and a coach.

mod commands;
mod display;
mod exit;
mod files;
mod history;
mod options;
mod output;
mod plain;
mod screen;

use std::process::ExitCode;

use wordnook_play::NOTICE;

use commands::{coach, games, records, words};
use options::{Cli, Command};

fn main() -> ExitCode {
    exit::report(run()).into()
}

fn run() -> anyhow::Result<()> {
    let Some(Cli { command, common }) = options::read()? else {
        return Ok(());
    };
    let Some(command) = command else {
        return games::menu(&common);
    };
    match command {
        Command::Puzzle { rules, game } => games::deal(rules.rules(game.pool.guesses), &game),
        Command::Guess { rules, game } => games::deal(rules.rules(game.pool.guesses), &game),
        Command::Daily(daily) => games::daily(&daily),
        Command::Play { code, common } => games::shared(&code, &common),
        Command::Resume { common } => games::resume(&common),
        Command::Stats { json } => records::stats(json),
        Command::Export => records::export(),
        Command::Import { file } => records::import(&file),
        Command::Words(listing) => words::list(&listing),
        Command::Review { json } => coach::review(json),
        Command::Solve(solve) => coach::solve(solve),
        Command::Autoplay(autoplay) => coach::autoplay(&autoplay),
        Command::Completions { shell } => output::lines([options::completions(shell)]),
        Command::Credits => output::lines([NOTICE.trim_end()]),
    }
}
