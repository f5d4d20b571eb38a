//! A class's table from many results.

use std::path::Path;

use anyhow::{Result, ensure};

use super::report;
use super::timing::Bench;

const PLAYERS: usize = 300;
const WORDS: usize = 50;

pub(super) fn run(program: &Path) -> Result<()> {
    let bench = Bench::new(program)?;
    let output =
        |arguments: &str, input: &str| bench.time(arguments, input, 1).map(|timing| timing.output);
    let listed = output("words --length 7", "")?;
    let words = Vec::from_iter(listed.lines().filter_map(|line| line.split(':').next()));
    bench.write("list.txt", words[..WORDS].join("\n"))?;
    let code = output("puzzle --words list.txt --share", "")?;
    let mut inbox = String::new();
    for player in 0..PLAYERS {
        let turns = words[WORDS + player..].chunks(4).take(WORDS);
        let lines =
            String::from_iter(turns.map(|wrong| format!("{}\n/giveup\nyes\n", wrong.join("\n"))));
        let played = output(
            &format!("play {code} --name pupil{player} --no-save"),
            &lines,
        )?;
        inbox += &played[played.rfind("Wordnook result").unwrap_or(0)..];
    }
    bench.write("inbox.txt", &inbox)?;
    report(&format!(
        "{PLAYERS} results of {WORDS} words, each after four wrong guesses: {} KB",
        inbox.len() / 1000
    ))?;
    for form in ["", "--csv", "--json"] {
        let timing = bench.time(&format!("results inbox.txt {form}"), "", 5)?;
        ensure!(
            timing.output.matches("pupil").count() >= PLAYERS,
            "a result is missing"
        );
        report(&format!("results {form:6} {timing}"))?;
    }
    Ok(())
}
