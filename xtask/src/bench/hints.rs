//! How long a player waits for the coach's guess.

use std::path::Path;

use anyhow::{Context, Result};
use wordnook_words::Pack;

use super::report;
use super::timing::Bench;

const SEEDS: usize = 12;
const GAMES: [&str; 5] = [
    "puzzle",
    "puzzle --strict",
    "puzzle --hard",
    "guess",
    "guess --forgiving",
];

pub(super) fn run(program: &Path) -> Result<()> {
    let bench = Bench::new(program)?;
    for game in GAMES {
        time_game(&bench, game, "en")?;
    }
    for language in crate::words::codes().filter(|&code| code != "en") {
        for game in ["puzzle --strict", "guess"] {
            time_game(&bench, game, language)?;
        }
    }
    let pack = Pack::english();
    let (secrets, guesses) = (23_150, 129_720);
    for length in [5, 9] {
        let words = made_up_words(&pack, length, guesses);
        bench.write("secrets.txt", words[..secrets].join("\n"))?;
        bench.write("guesses.txt", words.join("\n"))?;
        let timing = bench.time(
            "solve --strict --words secrets.txt --dictionary guesses.txt --json",
            "",
            1,
        )?;
        report(&format!(
            "opening on {secrets} secrets and {guesses} guesses of {length} letters {timing}"
        ))?;
    }
    Ok(())
}

fn time_game(bench: &Bench, game: &str, language: &str) -> Result<()> {
    let (mut opening, mut later) = (Vec::new(), Vec::new());
    for length in 4..=12 {
        let pool = format!("--lang {language} --length {length}");
        let listed = bench.time(&format!("words {pool} --json"), "", 1)?.json()?;
        let entries = listed["words"].as_array().context("no words are listed")?;
        let words = Vec::from_iter(entries.iter().filter_map(|entry| entry["word"].as_str()));
        let arguments = |seed: usize| format!("{game} {pool} --seed {seed} --no-save");
        opening.push(bench.time(&arguments(0), "/hint\n/hint\n", 3)?.seconds);
        for seed in 0..SEEDS {
            // Any first guess, since a poor one leaves the coach the most to do.
            let word = words[seed * words.len() / SEEDS];
            let guess = match game.starts_with("guess") {
                true => &word[..word.ceil_char_boundary(1)],
                false => word,
            };
            let input = format!("{guess}\n/hint\n/hint\n");
            later.push(bench.time(&arguments(seed), &input, 1)?.seconds);
        }
    }
    let range = |times: Vec<f64>| {
        format!(
            "{:.3} s, at worst {:.3} s",
            super::median(times.clone()),
            times.into_iter().fold(0.0, f64::max)
        )
    };
    report(&format!(
        "{language} {game:18} opening {}; second move {}",
        range(opening),
        range(later)
    ))
}

/// The starts of real words with the ends of others, so that letters are as uneven as in English.
fn made_up_words(pack: &Pack, length: usize, count: usize) -> Vec<String> {
    let real = pack.accepted(length).keys();
    let joined = (0..).map(|index: usize| {
        let (start, end) = (
            &real[index * 7919 % real.len()],
            &real[(index * 104_729 + index / real.len()) % real.len()],
        );
        format!("{}{}", &start[..length / 2], &end[length / 2..])
    });
    let mut seen = std::collections::HashSet::new();
    joined
        .filter(|word| seen.insert(word.clone()))
        .take(count)
        .collect()
}
