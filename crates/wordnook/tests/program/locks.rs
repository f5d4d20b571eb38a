//! A history that another program holds. How long that is waited for is a benchmark's matter.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::copy::Copy;
use crate::home::{Home, assert_has};

const READING: &str = "BEGIN; SELECT count(*) FROM games";
const LOCKS: [&str; 3] = [READING, "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"];

pub(crate) fn hold(home: &Home, lock: &str) -> Connection {
    let connection = Connection::open(home.database()).unwrap();
    connection.execute_batch(lock).unwrap();
    connection
}

fn with_a_game() -> Home {
    let home = Home::new().with("list.txt", "cat: a pet\ndog: a friend");
    home.output("guess --secret first", "/giveup\n");
    home
}

fn stored_games(home: &Home) -> i64 {
    let query = "SELECT count(*) FROM games";
    hold(home, "")
        .query_row(query, [], |row| row.get(0))
        .unwrap()
}

#[test]
fn what_is_played_under_a_lock_is_written_once_it_has_gone() {
    for lock in LOCKS {
        let home = with_a_game();
        let held = hold(&home, lock);
        let daily = home.run("daily 1", "motor\nrumor\n");
        assert_eq!(daily.status, Some(0));
        assert_eq!(
            daily.stderr.contains("starts afresh"),
            lock == "BEGIN EXCLUSIVE"
        );
        assert_has(&daily.stderr, &["kept aside", "held by another program"]);
        assert_has(
            &home.run("daily 1", "").stdout,
            &["already played", "2 guesses"],
        );
        // This copy is killed while the lock still holds.
        Copy::start(&home, "guess --words list.txt --seed 1")
            .play("/giveup\ny\nz\n", "9 guesses left");
        assert_has(&home.run("resume", "").stdout, &["word 2 of 2"]);
        drop(held);

        assert_has(&home.output("resume", ""), &["word 2 of 2", "it has no Z"]);
        assert_eq!(home.secrets(), ["first", "rumor", "cat", "dog"]);
        assert_eq!(stored_games(&home), 4);
        assert_eq!(home.0.join("waiting").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_lock_that_comes_and_goes_in_a_game_costs_no_guess() {
    for lock in LOCKS {
        let home = with_a_game();
        let mut copy = Copy::start(&home, "daily 1");
        copy.play("crane\n", "5 guesses left");
        let held = hold(&home, lock);
        copy.play("moist\nmotor\n", "3 guesses left");
        drop(held);
        assert!(
            !copy
                .play("humor\n", "2 guesses left")
                .contains("another window")
        );
        drop(copy);
        assert_eq!(
            home.games()[1]["guesses"],
            json!(["crane", "moist", "motor", "humor"])
        );
    }
}

#[test]
fn a_window_that_was_behind_when_the_lock_came_overwrites_nothing() {
    let home = Home::new();
    let mut behind = Copy::start(&home, "puzzle --secret zzz --guesses 9");
    behind.play("aaa\n", "8 guesses left");
    home.output("resume", "bbb\n");
    let held = hold(&home, READING);
    behind.play("xxx\nyyy\n", "6 guesses left");
    drop((behind, held));
    let guesses = Value::from_iter(home.games().iter().map(|game| game["guesses"].clone()));
    assert_eq!(guesses, json!([["aaa", "bbb"], ["aaa", "xxx", "yyy"]]));
}

#[test]
fn the_games_that_wait_are_counted_listed_and_exported() {
    let home = with_a_game();
    let _held = hold(&home, READING);
    home.run("guess --words list.txt --seed 1", "cat\n");
    assert_eq!(home.secrets(), ["first", "cat"]);
    assert_eq!(home.json("stats")["guess"]["won"], 1);
    assert_eq!(home.json("games")["games"][0]["secret"], "cat");
    assert_eq!(stored_games(&home), 1);
}

#[test]
fn a_command_that_cannot_do_its_work_names_the_lock() {
    let home = with_a_game();
    let export = home.output("export", "");
    let _held = hold(&home, "BEGIN EXCLUSIVE");
    for run in [home.run("export", ""), home.import(export)] {
        assert_eq!((run.status, &*run.stdout), (Some(1), ""));
        assert_has(&run.stderr, &["held by another program"]);
    }
}

#[cfg(unix)]
#[test]
fn the_full_screen_says_so_and_ctrl_c_ends_it() {
    let home = with_a_game();
    let held = hold(&home, "BEGIN EXCLUSIVE");
    let folder = [("WORDNOOK_HOME", home.0.to_str().unwrap())];
    let mut terminal = crate::terminal::Terminal::start("", &folder);
    terminal.on("Another program holds the history", "\r");
    terminal.on("kept aside", "word\r\x03");
    assert_eq!(terminal.finish(), 130);
    drop(held);
    assert_eq!(home.games()[1]["guesses"], json!(["word"]));
}

#[test]
fn a_run_is_handed_in_under_a_lock_which_strips_no_kept_list() {
    let home = with_a_game();
    let code = home.output("puzzle --words list.txt --share", "");
    let kept = || {
        let query = "SELECT text FROM texts WHERE name LIKE 'kept/%'";
        hold(&home, "")
            .query_row(query, [], |row| row.get::<_, String>(0))
            .unwrap()
    };
    let mut copy = Copy::start(&home, &format!("play {} --name Ana", code.trim()));
    copy.play("/giveup\nyes\n", "word 2 of 2");
    let held = hold(&home, "BEGIN EXCLUSIVE");
    assert_has(
        &copy.play("/giveup\nno\n", "WNR20X"),
        &["Found 0 of 2 words."],
    );
    home.run(&format!("play {}", code.trim()), "zzz\n");
    drop(held);
    home.output("resume", "/giveup\n");
    assert_has(&kept(), &[r#""own":true,"file":"list""#]);
}
