//! Chores for Wordnook's developers, run as `cargo xtask`.

mod bench;
mod picture;
mod program;
mod terminal;
mod words;

use clap::Parser;

/// Chores for Wordnook's developers
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Rebuild the built-in word data from its sources (see docs/words.md)
    Words(words::Sources),
    /// Play the real program, and draw its screen as the README's picture
    Picture,
    /// Measure the release build (see docs/performance.md)
    #[command(subcommand)]
    Bench(bench::Benchmark),
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Words(sources) => words::rebuild(&sources),
        Chore::Picture => picture::draw(),
        Chore::Bench(benchmark) => benchmark.run(),
    }
}
