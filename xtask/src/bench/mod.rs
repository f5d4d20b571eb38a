//! Benchmarks of the whole program. They read `/proc`, so they need Linux.

mod first_screen;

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
}

impl Benchmark {
    pub(crate) fn run(self) -> Result<()> {
        let program = program::build()?;
        match self {
            Self::Start { peer } => first_screen::beside_peer(&program, peer.as_deref()),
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
