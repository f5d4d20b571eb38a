//! A long history beside none, a long game beside a shorter one, and a history that is locked.

use std::path::Path;

use anyhow::Result;
use rusqlite::Connection;
use serde_json::Value;

use super::first_screen::{Start, compare};
use super::timing::Bench;
use super::{median, report};

const GAMES: usize = 100_000;

pub(super) fn run(program: &Path) -> Result<()> {
    long_games(program)?;
    locks(program)?;
    long_history(program)
}

/// Every guess is another wrong word, and is stored before it is answered.
fn long_games(program: &Path) -> Result<()> {
    let word = |number: usize| {
        let letters = format!("{number:04}").into_bytes().into_iter();
        String::from_iter(
            letters
                .map(|digit| char::from(digit - b'0' + b'a'))
                .chain(['\n']),
        )
    };
    for game in ["puzzle --secret word", "guess --secret word --guesses 9999"] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..5 {
            for (guesses, times) in [999, 9999].into_iter().zip(&mut times) {
                let input = String::from_iter((0..guesses).map(word));
                times.push(Bench::new(program)?.time(game, &input, 1)?.seconds);
            }
        }
        let [short, long] = times.map(median);
        report(&format!(
            "{game}: 999 guesses {short:.3} s, 9,999 {long:.3} s, {:.1} times",
            long / short
        ))?;
    }
    Ok(())
}

fn locks(program: &Path) -> Result<()> {
    for lock in [
        "BEGIN; SELECT count(*) FROM games",
        "BEGIN IMMEDIATE",
        "BEGIN EXCLUSIVE",
    ] {
        let bench = Bench::new(program)?;
        bench.time("guess", "e\n", 1)?;
        let holder = Connection::open(bench.folder().join("history.sqlite3"))?;
        holder.execute_batch(lock)?;
        let timing = bench.time("daily", "crane\nmoist\n/clue\n/giveup\n", 1)?;
        report(&format!(
            "a whole daily under {lock}: {:.2} s",
            timing.seconds
        ))?;
    }
    Ok(())
}

fn long_history(program: &Path) -> Result<()> {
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
    report(&format!("games  {}", full.time("games", "", 21)?))?;
    report(&format!("export {}", full.time("export", "", 3)?))?;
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
