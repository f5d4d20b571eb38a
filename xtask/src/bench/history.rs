//! The first screen and the statistics with a long history, and with none.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::first_screen::{Start, compare};
use super::report;
use super::timing::Bench;

const GAMES: usize = 100_000;

pub(super) fn run(program: &Path) -> Result<()> {
    let (empty, full, sample) = (
        Bench::new(program)?,
        Bench::new(program)?,
        Bench::new(program)?,
    );
    let one = Bench::new(program)?;
    sample.time("guess", &"e\na\n/giveup\ny\n".repeat(500), 1)?;
    sample.time("puzzle --strict", "crane\n", 1)?;
    one.time("guess", "e\n", 1)?;
    let played = sample.time("export", "", 1)?.output;
    let mut export = String::new();
    for (line, number) in played.lines().cycle().zip(0..GAMES) {
        let mut game: Value = serde_json::from_str(line)?;
        game["id"] = format!(
            "{:032x}",
            (number as u128).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835)
        )
        .into();
        game["updated"] = format!(
            "{}-01-01T{:02}:{:02}:00+00:00",
            1900 + number / 1440,
            number / 60 % 24,
            number % 60
        )
        .into();
        export += &format!("{game}\n");
    }
    full.write("games.jsonl", export)?;
    report(&format!(
        "import {}",
        full.time("import games.jsonl", "", 1)?
    ))?;
    report(&format!("stats  {}", full.time("stats", "", 21)?))?;
    let start = |name, arguments, home| Start {
        name,
        program,
        arguments,
        home,
        text: "Esc quit",
    };
    compare(&[
        start("the menu, no history", "", empty.folder()),
        start("the menu, one game", "", one.folder()),
        start("the menu, 100,000 games", "", full.folder()),
        start("a puzzle, no history", "puzzle --strict", empty.folder()),
        start("a puzzle, one game", "puzzle --strict", one.folder()),
        start("a puzzle, 100,000 games", "puzzle --strict", full.folder()),
    ])
}
