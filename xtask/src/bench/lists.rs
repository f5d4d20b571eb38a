//! Reading a long list, and one ten times as long.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::report;
use super::timing::Bench;

pub(super) fn run(program: &Path, file: &Path) -> Result<()> {
    let (bench, text) = (Bench::new(program)?, fs::read_to_string(file)?);
    for copies in [1, 10] {
        // Each copy gets a letter of its own, so that none is a duplicate.
        let endings = ('a'..).take(copies).map(|letter| {
            if letter == 'a' {
                String::new()
            } else {
                format!("q{letter}")
            }
        });
        let list: String = endings
            .flat_map(|ending| text.lines().map(move |word| format!("{word}{ending}\n")))
            .collect();
        bench.write("list.txt", &list)?;
        for arguments in [
            "guess --words list.txt --no-save",
            "puzzle --strict --dictionary list.txt --no-save",
        ] {
            report(&format!(
                "{:8} words  {arguments:48} {}",
                list.lines().count(),
                bench.time(arguments, "", 7)?
            ))?;
        }
    }
    Ok(())
}
