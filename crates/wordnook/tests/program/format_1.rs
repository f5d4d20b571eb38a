//! What players stored in format version 1. Every release must pass this with the same fixtures.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::home::{Home, assert_has};
use crate::support::read;

const FIXTURES: &str = "tests/cases/format-1";

fn fixture(name: &str) -> String {
    read(&format!("{FIXTURES}/{name}"))
}

fn assert_holds_the_games(home: &Home) {
    let expected = Vec::from_iter(
        fixture("export.jsonl")
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    assert_eq!(home.games(), expected);
    let mut stats = home.json("stats");
    // It depends on today's date.
    stats["daily"]["day_streak"] = 0.into();
    for added in ["boards", "evil"] {
        assert_eq!(
            stats.as_object_mut().unwrap().remove(added).unwrap()["played"],
            0
        );
    }
    assert_eq!(
        stats,
        serde_json::from_str::<Value>(&fixture("stats.json")).unwrap()
    );
}

#[test]
fn a_stored_history_opens_and_its_run_goes_on() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(FIXTURES)
        .join("history.sqlite3");
    let home = Home::new().with("history.sqlite3", fs::read(path).unwrap());
    assert_holds_the_games(&home);
    let played = home.output("resume", "crane\n/giveup\ny\n/giveup\ny\n/giveup\nno\n");
    assert_has(
        &played,
        &[
            "word 2 of 4",
            "You guessed suelo.",
            "not in the dictionary",
            fixture("missed.txt").trim(),
        ],
    );
}

#[test]
fn an_export_imports() {
    let home = Home::new().with("export.jsonl", fixture("export.jsonl"));
    home.output("import export.jsonl", "");
    assert_holds_the_games(&home);
}

#[test]
fn codes_play_their_games() {
    for line in fixture("codes.tsv").lines() {
        let (code, expected) = line.split_once('\t').unwrap();
        let home = Home::new();
        home.run(&format!("play {code}"), "/giveup\ny\n/giveup\ny\n/giveup\n");
        let games = home
            .games()
            .into_iter()
            .filter(|game| game["source"]["kind"] == "code");
        let mut games = Vec::from_iter(games.map(|game| {
            Value::from_iter(["secret", "clue", "game", "rules"].map(|name| game[name].clone()))
        }));
        games.sort_by_key(Value::to_string);
        assert_eq!(
            Value::from(games),
            serde_json::from_str::<Value>(expected).unwrap()
        );
    }
}

#[test]
fn past_dates_keep_their_words() {
    for (date, word) in fixture("daily.tsv")
        .lines()
        .filter_map(|line| line.split_once('\t'))
    {
        assert_has(
            &Home::new().output(&format!("daily {date}"), &format!("{word}\n")),
            &["It took you 1 guess."],
        );
    }
}
