//! Chores for Wordnook's developers, run as `cargo xtask`.

mod words;

use clap::Parser;

/// Chores for Wordnook's developers
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Rebuild the built-in word data from its sources (see docs/words.md)
    Words(words::Sources),
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Words(sources) => words::rebuild(&sources),
    }
}
