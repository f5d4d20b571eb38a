//! The examples of the README and the manual are run here.
//!
//! A `console` block holds commands, each after `$ ` and followed by what it prints. `$ cat NAME` shows a
//! file, which is then there for the rest of its page.

use std::fs;
use std::path::Path;

use crate::home::Home;
use crate::support::{output, read};

/// What the player typed in a transcript.
fn typed_lines(transcript: &str) -> String {
    let mut previous = "";
    let mut typed = String::new();
    for line in transcript.lines() {
        if let Some(guess) = line.strip_prefix("What is your guess? ") {
            typed.extend([guess, "\n"]);
        } else if previous.ends_with("or the word:") || previous.ends_with("(yes/no)") {
            typed.extend([line, "\n"]);
        }
        previous = line;
    }
    typed
}

/// Splits at spaces, but not within quotes.
fn arguments(line: &str) -> Vec<&str> {
    let parts = line.split(['\'', '"']).enumerate();
    parts
        .flat_map(|(index, part)| {
            if index % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        })
        .collect()
}

/// Returns how many commands it ran.
fn run_page(page: &Path) -> usize {
    let (text, home) = (fs::read_to_string(page).unwrap(), Home::new());
    let blocks = text
        .split("```console")
        .skip(1)
        .map(|block| block.split("```").next().unwrap());
    let examples = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    for example in &examples {
        let (line, transcript) = example.split_once('\n').unwrap_or((example, ""));
        match &arguments(line)[..] {
            ["cat", name] => fs::write(home.0.join(name), transcript).unwrap(),
            ["wordnook", arguments @ ..] => {
                let run =
                    crate::support::run(home.command("").args(arguments), typed_lines(transcript));
                // A page cannot show the space that ends a hint.
                let printed = Vec::from_iter(
                    run.stderr
                        .lines()
                        .chain(run.stdout.lines())
                        .map(str::trim_end),
                );
                assert_eq!(
                    printed.join("\n"),
                    transcript.trim_end(),
                    "{}: {line}",
                    page.display()
                );
            }
            _ => panic!("{}: {line} cannot be run", page.display()),
        }
    }
    examples.len()
}

#[test]
fn every_example_is_what_the_program_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    assert!(
        pages
            .chain([root.join("README.md")])
            .map(|page| run_page(&page))
            .sum::<usize>()
            > 10
    );
}

#[test]
fn each_rule_in_the_table_shows_as_it_says_and_names_a_test() {
    let page = read("../../docs/verification.md");
    let tests = [
        "tests/program/dialogues.rs",
        "../play/tests/session/deals.rs",
        "../play/tests/session/lines.rs",
        "../rules/tests/cases.rs",
        "../rules/tests/languages.rs",
        "../rules/tests/letters.rs",
        "../rules/tests/properties.rs",
    ];
    let tests = tests.map(read).concat();
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| Rule |"));
    let rows = Vec::from_iter(table.skip(2).take_while(|line| !line.is_empty()));
    assert!(rows.len() > 20);
    for row in rows {
        let cells = Vec::from_iter(row.split('|').map(|cell| cell.trim().trim_matches('`')));
        let [_, _, command, typed, printed, test, _] = cells[..] else {
            panic!("{row}");
        };
        let played = output(command, typed.replace(' ', "\n"));
        assert!(played.contains(printed), "{row}\n{played}");
        assert!(tests.contains(&format!("fn {test}(")), "{row}");
    }
}
