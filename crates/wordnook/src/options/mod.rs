//! From the command line to a plain value that says what to do.

mod definitions;
mod usage_error;

use anyhow::Context;
use clap::Parser;
use wordnook_play::{Part, PuzzleRules, Rules, Setup, Strictness, WordGuessRules};

use crate::display::Display;
use definitions::{Cli, Command, DisplayOptions, GameOptions, PuzzleOptions};
pub(crate) use usage_error::UsageError;

pub(crate) enum Action {
    Play {
        setup: Setup,
        display: Display,
    },
    Menu {
        display: Display,
        seed: u64,
    },
    Words {
        part: Part,
        length: Option<usize>,
        json: bool,
    },
    Credits,
    /// The help or the version, which clap hands over as an error.
    Show(clap::Error),
}

pub(crate) fn read() -> anyhow::Result<Action> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            return Err(UsageError::new(&error, std::env::args_os().nth(1)).into());
        }
        Err(help) => return Ok(Action::Show(help)),
    };
    match cli.command {
        None if !display(&cli.display).is_plain => Ok(Action::Menu {
            display: display(&cli.display),
            seed: seed(None)?,
        }),
        None => {
            let game = GameOptions {
                display: cli.display,
                ..GameOptions::default()
            };
            play(Rules::Puzzle(PuzzleRules::default()), game)
        }
        Some(Command::Puzzle { rules, game }) => {
            let rules = PuzzleRules {
                strictness: strictness(&rules),
                no_hints: rules.no_hints,
                limit: game.guesses,
            };
            play(Rules::Puzzle(rules), game)
        }
        Some(Command::Guess { forgiving, game }) => {
            let limit = game.guesses;
            play(Rules::WordGuess(WordGuessRules { forgiving, limit }), game)
        }
        Some(Command::Words { pool, json }) => Ok(Action::Words {
            part: pool.part(),
            length: pool.length,
            json,
        }),
        Some(Command::Credits) => Ok(Action::Credits),
    }
}

fn play(rules: Rules, game: GameOptions) -> anyhow::Result<Action> {
    let setup = Setup {
        rules,
        secret: game.secret,
        clue: game.clue,
        length: game.pool.length,
        part: game.pool.part(),
        seed: seed(game.seed)?,
    };
    Ok(Action::Play {
        setup,
        display: display(&game.display),
    })
}

fn display(options: &DisplayOptions) -> Display {
    Display::new(options.plain, options.color.into())
}

fn seed(chosen: Option<u64>) -> anyhow::Result<u64> {
    let seed = chosen.map_or_else(getrandom::u64, Ok);
    seed.context("the system gave no random number; pass a --seed")
}

/// Each flag implies those below it, so the strictest one given holds.
fn strictness(flags: &PuzzleOptions) -> Strictness {
    match flags {
        PuzzleOptions { ultra: true, .. } => Strictness::Ultra,
        PuzzleOptions { hard: true, .. } => Strictness::Hard,
        PuzzleOptions { strict: true, .. } => Strictness::Strict,
        _ => Strictness::Relaxed,
    }
}
