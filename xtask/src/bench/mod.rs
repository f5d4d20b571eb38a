//! Benchmarks of the whole program. They read `/proc` and run GNU time, so they need Linux.

mod bounds;
mod coach;
mod first_screen;
mod hints;
mod history;
mod lists;
mod ranking;
mod results;
mod timing;
mod wins;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::program;

#[derive(clap::Subcommand)]
pub(crate) enum Benchmark {
    /// The time from spawn to the first screen
    Start {
        /// The program that `cargo install cl-wordle` builds
        #[arg(long, value_name = "PATH")]
        peer: Option<PathBuf>,
    },
    /// Reading a long list, one ten times as long, and workbooks with far cells
    Lists {
        /// A list of one word a line, such as /usr/share/dict/ngerman
        file: PathBuf,
    },
    /// 100,000 stored games, a game of 9,999 guesses, and a locked history
    History,
    /// A class's table from 300 results of 50 words
    Results,
    /// Hints on the built-in words, and on ten times as many
    Hints,
    /// Hints, reviews and autoplay on very large or unusual lists
    Bounds {
        /// The folder of Debian's ngerman, french and spanish, such as /usr/share/dict
        dictionaries: PathBuf,
    },
    /// The coach's results and speed on the reference lists
    Coach(coach::Reference),
    /// How often the coach wins Many Boards, and against a secret that dodges
    Wins(wins::Reference),
}

impl Benchmark {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Start { peer } => first_screen::beside_peer(&program::build()?, peer.as_deref()),
            Self::Lists { file } => lists::run(&program::build()?, &file),
            Self::History => history::run(&program::build()?),
            Self::Results => results::run(&program::build()?),
            Self::Hints => hints::run(&program::build()?),
            Self::Bounds { dictionaries } => bounds::run(&program::build()?, &dictionaries),
            Self::Coach(reference) => coach::run(&program::build()?, &reference),
            Self::Wins(reference) => wins::run(&reference),
        }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn report(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
