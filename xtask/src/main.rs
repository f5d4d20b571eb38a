//! Chores for Wordnook's developers, run as `cargo xtask`.

mod bench;
mod dist;
mod generated;
mod notices;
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
    /// Write the notices of linked code, and refuse a licence outside the list
    Notices(generated::Output),
    /// Build the archives of a release in target/dist (see docs/install.md)
    Dist {
        /// What to build, in place of all
        products: Vec<dist::Product>,
    },
    /// Play the real program, and draw its screen as the README's picture
    Picture,
    /// Measure the release build (see docs/performance.md)
    #[command(subcommand)]
    Bench(bench::Benchmark),
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Words(sources) => words::rebuild(&sources),
        Chore::Notices(output) => notices::write(&output),
        Chore::Dist { products } => dist::build(&products),
        Chore::Picture => picture::draw(),
        Chore::Bench(benchmark) => benchmark.run(),
    }
}
