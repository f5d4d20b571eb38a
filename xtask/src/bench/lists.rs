//! Reading a long list and one ten times as long, and small files that could cost much.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::report;
use super::timing::Bench;

const WORKBOOKS: [&str; 3] = ["far-cells.ods", "stray-cell.ods", "far-column.xlsx"];
const VOWELS: [char; 5] = ['a', 'á', 'à', 'â', 'ä'];

pub(super) fn run(program: &Path, file: &Path) -> Result<()> {
    let (bench, text) = (Bench::new(program)?, fs::read_to_string(file)?);
    let time = |name: &str, option: &str| {
        let arguments = format!("puzzle --strict --no-save {option} {name}");
        report(&format!(
            "{option:18} {name:22} {}",
            bench.time(&arguments, "", 5)?
        ))
    };
    for copies in [1, 10] {
        // Each copy gets an ending of its own, so that none is a duplicate.
        let endings = ('b'..).map(|letter| format!("q{letter}"));
        let endings = [String::new()].into_iter().chain(endings).take(copies);
        let words = Vec::from_iter(
            endings.flat_map(|ending| text.lines().map(move |word| format!("{word}{ending}"))),
        );
        let [list, table] = ["txt", "csv"].map(|kind| format!("{}.{kind}", words.len()));
        let variants = format!("{}-variants.txt", words.len() / 10);
        bench.write(&list, words.join("\n"))?;
        time(&list, "--words")?;
        time(&list, "--dictionary")?;
        let rows = words
            .iter()
            .zip((1..=12).cycle())
            .map(|(word, week)| format!("{week},{word},a clue\n"));
        bench.write(
            &table,
            String::from_iter(["Week,Word,Clue\n".to_owned()].into_iter().chain(rows)),
        )?;
        time(&table, "--words")?;
        bench.write(
            &variants,
            String::from_iter((0..words.len() / 10).map(variant)),
        )?;
        time(&variants, "--lang fr --words")?;
    }
    let cases = crate::program::in_project("crates/reader/tests/cases/accidents");
    for name in WORKBOOKS {
        bench.write(name, fs::read(cases.join(name))?)?;
        time(name, "--words")?;
    }
    Ok(())
}

/// One and the same word, with other accents and another clue for each number.
fn variant(number: usize) -> String {
    let vowel = |place: u32| VOWELS[number / VOWELS.len().pow(place) % VOWELS.len()];
    format!("{}: clue {number}\n", String::from_iter((0..9).map(vowel)))
}
