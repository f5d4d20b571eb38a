//! From a history of format version 1 to the current one.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::Value;

use crate::copy::Copy;
use crate::home::{Home, assert_has, parse_lines};
use crate::support::read;

pub(crate) fn fixture() -> Home {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/format-1/history.sqlite3");
    Home::new().with("history.sqlite3", fs::read(path).unwrap())
}

/// The fixture with copies of its lost game after it, and all its games as an export has them.
pub(crate) fn longer_fixture(copies: usize) -> (Home, Vec<Value>) {
    const MODEL: &str = "430584e75f47cbcdf24cac191802af4e";
    let (home, mut games) = (
        fixture(),
        parse_lines(&read("tests/cases/format-1/export.jsonl")),
    );
    let model = games
        .iter()
        .find(|game| game["id"] == MODEL)
        .unwrap()
        .clone();
    let database = Connection::open(home.database()).unwrap();
    database.execute_batch("BEGIN").unwrap();
    for number in 0..copies {
        let id = format!(
            "{:032x}",
            (number as u128 + 1).wrapping_mul(u128::MAX / 1_000_003 * 618_034)
        );
        let copy = "INSERT INTO games SELECT ?1, updated, finished, daily, secret, kind, won_in, day, \
            replace(saved, ?2, ?1) FROM games WHERE id = ?2";
        database.execute(copy, [&id, MODEL]).unwrap();
        games.push(model.clone());
        games.last_mut().unwrap()["id"] = id.into();
    }
    database.execute_batch("COMMIT").unwrap();
    (home, games)
}

fn version(home: &Home) -> i64 {
    let database = Connection::open(home.database()).unwrap();
    database
        .query_row("PRAGMA user_version", [], |row| row.get(0))
        .unwrap()
}

fn by_id(mut games: Vec<Value>) -> Vec<Value> {
    for game in &mut games {
        game.as_object_mut().unwrap().remove("after_previous");
    }
    games.sort_by_key(|game| game["id"].to_string());
    games
}

/// The program is killed ever later after its journal appears, until it has finished first.
#[test]
fn a_kill_at_any_moment_of_the_migration_loses_nothing() {
    let (original, games) = longer_fixture(600);
    let (bytes, games) = (fs::read(original.database()).unwrap(), by_id(games));
    let mut kills_within = 0;
    for step in 0_u64.. {
        let home = Home::new().with("history.sqlite3", &bytes);
        let mut copy = Copy::start(&home, "stats");
        let journal = home.0.join("history.sqlite3-journal");
        while !journal.exists() && copy.0.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        thread::sleep(Duration::from_micros(step * step * 300));
        drop(copy);
        let was_within = journal.exists();
        assert_eq!(by_id(home.games()), games);
        assert_has(&home.output("resume", ""), &["word 2 of 4"]);
        assert_eq!(version(&home), 2);
        kills_within += usize::from(was_within);
        if !was_within && kills_within >= 3 {
            return;
        }
        assert!(
            step < 100,
            "only {kills_within} kills fell into the migration"
        );
    }
}

#[test]
fn copies_that_start_together_migrate_it_once() {
    let (home, games) = longer_fixture(100);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(home.run("guess", "/giveup\n").status, Some(0)));
        }
    });
    assert_eq!(home.games().len(), games.len() + 4);
}

#[test]
fn a_history_that_cannot_be_migrated_yet_is_read_as_it_is() {
    let (home, games) = longer_fixture(0);
    let before = fs::read(home.database()).unwrap();
    let writable = home.database().metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(home.database(), read_only).unwrap();
    assert_eq!(home.games(), games);
    assert_has(&home.run("resume", "").stdout, &["word 2 of 4"]);
    assert!(fs::read(home.database()).unwrap() == before);

    fs::set_permissions(home.database(), writable).unwrap();
    let lock = crate::locks::hold(&home, "BEGIN IMMEDIATE");
    assert_has(
        &home.run("resume", "barco\n/giveup\n").stderr,
        &["kept aside"],
    );
    drop(lock);
    assert_eq!(home.games().last().unwrap()["gave_up"], true);
    assert_eq!((home.games().len(), version(&home)), (games.len(), 2));
}

#[test]
fn a_game_that_version_1_dated_in_the_future_is_no_longer_the_latest() {
    let home = fixture();
    let database = Connection::open(home.database()).unwrap();
    let misdate = "UPDATE games SET updated = 4102444800000, saved = replace(saved, '2026-12-25T', '2099-12-25T') \
        WHERE secret = 'bear'";
    database.execute_batch(misdate).unwrap();
    let secrets = [
        "decoy", "rumor", "bear", "index", "kırık", "x-ray", "perro", "queso",
    ];
    assert_eq!(home.secrets(), secrets);
}

#[test]
fn a_false_daily_that_version_1_imported_is_kept_and_counts_no_more() {
    let home = fixture();
    let falsify = "UPDATE games SET saved = replace(saved, 'decoy', 'false')";
    Connection::open(home.database())
        .unwrap()
        .execute_batch(falsify)
        .unwrap();
    assert_eq!(home.json("stats")["daily"]["played"], 0);
    assert_eq!(home.secrets()[0], "false");
}
