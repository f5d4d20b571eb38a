//! The coach on the lists that ask the most of a bounded search.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::report;
use super::timing::Bench;

const HINT: &str = "/hint\n/hint\n";

pub(super) fn run(program: &Path, dictionaries: &Path) -> Result<()> {
    let bench = Bench::new(program)?;
    for name in ["ngerman", "french", "spanish"] {
        let words =
            fs::read(dictionaries.join(name)).with_context(|| format!("cannot read {name}"))?;
        bench.write(name, words)?;
    }
    bench.write("long.txt", made_up(1000, 64, 'a', 26).join("\n"))?;
    let chinese = made_up(100, 2, '一', 3000);
    bench.write("chinese.txt", chinese.join("\n"))?;
    let time = |arguments: &str, input: &str| {
        report(&format!(
            "{arguments:68} {}",
            bench.time(arguments, input, 1)?
        ))
    };
    for game in [
        "puzzle",
        "puzzle --hard",
        "puzzle --evil",
        "puzzle --boards 8",
        "guess",
        "guess --forgiving",
        "guess --evil",
    ] {
        for list in [
            "ngerman --length 12",
            "french --length 7",
            "long.txt",
            "chinese.txt",
        ] {
            time(&format!("{game} --words {list} --seed 1 --no-save"), HINT)?;
        }
    }
    let forty = chinese[..40].join("\n") + "\n";
    for (game, input) in [
        ("puzzle --words french --length 10", "maintenant\n"),
        (
            "guess --words ngerman --length 12",
            "q\nx\ny\nj\nv\nw\np\nk\nz\n",
        ),
        ("puzzle --words long.txt", &"a\n".repeat(40)),
        ("puzzle --words chinese.txt", &forty),
        ("puzzle --length 5", &"fuzzy\n".repeat(2000)),
    ] {
        bench.time(&format!("{game} --seed 2"), &format!("{input}/giveup\n"), 1)?;
        let timing = bench.time("review --json", "", 1)?;
        let moves = timing.json()?["moves"].as_array().map_or(0, Vec::len);
        report(&format!(
            "{:68} {timing}",
            format!("review of {moves} moves of {game}")
        ))?;
    }
    time("autoplay puzzle --words chinese.txt", "")?;
    time("autoplay puzzle --no-hints --words spanish --length 6", "")?;
    time(
        "autoplay puzzle --no-hints --words spanish --length 6 --json",
        "",
    )
}

/// Words of scattered letters, from so many that follow the first.
fn made_up(count: usize, length: usize, first: char, letters: u64) -> Vec<String> {
    let mut state = 1_u64;
    let mut letter = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        char::from_u32(u32::from(first) + ((state >> 33) % letters) as u32).unwrap_or(first)
    };
    (0..count)
        .map(|_| (0..length).map(|_| letter()).collect())
        .collect()
}
