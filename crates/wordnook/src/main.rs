//! Wordnook plays Word Puzzle and Word Guess. To the two basic games it adds secrets with
//! clues and definitions in nine languages, own lists in any language, stricter and kinder
//! rules, a daily puzzle, a history with statistics, codes to share, and a coach.

mod commands;
mod display;
mod exit;
mod files;
mod history;
mod language;
mod options;
mod output;
mod plain;
mod review;
mod screen;
mod tables;

use std::process::ExitCode;

use wordnook_play::{Catalogue, FOLDERS, GameRules};

use commands::{coach, games, records, results, words};
use display::Display;
use options::Command;

// With musl's own, the coach of the static program takes up to several times as long.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let mut text = Catalogue::english();
    exit::report(run(&mut text), &text)
}

/// `text` becomes the interface that is asked for, in which a failure is told too.
fn run(text: &mut Catalogue) -> exit::Result<()> {
    let Some(cli) = options::read()? else {
        return Ok(());
    };
    let named = language::named_interface(&cli.display)?;
    let display = Display::new(&cli.display, named.is_some());
    if let Some(named) = named {
        *text = named;
    }
    let Some(command) = cli.command else {
        return games::menu(cli.language.lang, &cli.saving, display, text);
    };
    match command {
        Command::Puzzle {
            rules,
            boards,
            game,
        } => {
            let limit = game.pool.guesses;
            let rules = boards.map_or(rules.rules(limit), |boards| boards.with_limit(limit));
            games::deal(rules, &game, display, text)
        }
        Command::Guess { rules, game } => {
            games::deal(rules.rules(game.pool.guesses), &game, display, text)
        }
        Command::Daily(daily) => games::daily(&daily, display, text),
        Command::Play(options) => games::shared(&options, display, text),
        Command::Results(options) => results::table(&options, display, text),
        Command::Resume { saving } => games::resume(&saving, display, text),
        Command::Games { json, language } => records::games(json, language.lang, display, text),
        Command::Stats { json, language } => records::stats(json, language.lang, display, text),
        Command::Export => records::export(),
        Command::Import { file } => records::import(&file, text),
        Command::Words(listing) => words::list(&listing, text),
        Command::Review(review) => coach::review(&review, display, text),
        Command::Solve(solve) => coach::solve(solve, text),
        Command::Autoplay(autoplay) => coach::autoplay(&autoplay, display, text),
        Command::Completions { shell } => output::lines([options::completions(shell)]),
        Command::Credits => {
            let of_words = FOLDERS.iter().map(|folder| folder.notice);
            let notices = of_words.chain([include_str!("../NOTICE")]);
            output::lines([Vec::from_iter(notices.map(str::trim_end)).join("\n\n\n")])
        }
    }
}
