//! The history under a kill, other copies of the program, and a file that is not in order.

use std::fs;
use std::io::Read;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::copy::Copy;
use crate::home::{Home, assert_has};
use crate::support::Run;

#[test]
fn after_a_kill_every_guess_whose_result_was_shown_is_there() {
    let (mut home, mut shown_in_all) = (Home::new(), 0);
    for attempt in 0..100_u64 {
        // Some kills must fall into the making of the file.
        home = if attempt % 10 == 0 { Home::new() } else { home };
        let mut copy = Copy::start(&home, &format!("puzzle --secret zzz --clue try{attempt}"));
        let mut output = copy.play(
            &"abc\n".repeat(500),
            if attempt % 2 == 0 {
                ""
            } else {
                "abc\nYour hint"
            },
        );
        thread::sleep(Duration::from_micros(attempt * 7919 % 30_000));
        copy.0.kill().unwrap();
        copy.1.read_to_string(&mut output).unwrap();
        let shown = output.matches("abc\nYour hint").count();
        let game = home
            .games()
            .into_iter()
            .find(|game| game["clue"] == format!("try{attempt}"));
        let stored = game.map_or(0, |game| game["guesses"].as_array().unwrap().len());
        assert!(
            stored == shown || stored == shown + 1,
            "{shown} were shown and {stored} stored"
        );
        shown_in_all += shown;
    }
    assert!(shown_in_all >= 50);
}

#[test]
fn eight_copies_at_once_lose_no_game_even_on_a_first_run() {
    for _ in 0..3 {
        let home = Home::new();
        let play = || {
            let mut command = home.command("guess");
            let run = crate::support::run(
                command.env("WORDNOOK_HOME", home.0.join("new/folder")),
                "e\n/giveup\ny\n".repeat(5),
            );
            assert_eq!(run.status, Some(0));
            // On a slow disk one copy may find the others holding the file.
            assert!(
                run.stderr.lines().all(|line| line.contains("kept aside")),
                "{run:?}"
            );
        };
        thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(play))));
        assert_eq!(
            Home(home.0.join("new/folder")).json("stats")["guess"]["played"],
            40
        );
    }
}

#[test]
fn two_copies_of_one_daily_neither_overwrite_nor_count_twice() {
    let home = Home::new();
    let [mut one, mut other] = [(); 2].map(|()| Copy::start(&home, "daily"));
    for copy in [&mut one, &mut other] {
        copy.play("", "Your hint");
    }
    one.play("soare\n", "5 guesses left");
    assert_has(
        &other.play("roate\n", "5 guesses left"),
        &["another window", "You guessed soare."],
    );
    other.play("roate\n/giveup\n", "The secret word was");
    assert_has(
        &one.play("tares\n", "The secret word was"),
        &["another window", "You guessed roate."],
    );
    let games = home.games();
    assert_eq!(
        (games.len(), &games[0]["guesses"]),
        (1, &json!(["soare", "roate"]))
    );
    assert_eq!(home.json("stats")["daily"]["played"], 1);
}

#[test]
fn a_long_game_goes_on_by_single_moves_in_one_copy_or_in_two() {
    let home = Home::new();
    let guesses =
        |range: std::ops::Range<usize>| Vec::from_iter(range.map(|number| format!("w{number}")));
    let lines = |range| guesses(range).join("\n") + "\n";
    let mut one = Copy::start(&home, "puzzle --secret zzz --guesses 999");
    one.play(&lines(0..100), "899 guesses left");
    let mut other = Copy::start(&home, "resume");
    other.play(&lines(100..102), "897 guesses left");
    assert_has(
        &one.play("late\n", "897 guesses left"),
        &["another window", "You guessed w101."],
    );
    home.output("guess", "e\n");
    one.play(&lines(102..105), "894 guesses left");
    assert_eq!(home.games()[1]["guesses"], json!(guesses(0..105)));
    let database = rusqlite::Connection::open(home.database()).unwrap();
    let moves = || {
        database
            .query_row("SELECT count(*) FROM moves", [], |row| row.get::<_, i64>(0))
            .unwrap()
    };
    assert_eq!(moves(), 2);
    assert_has(
        &home.output("resume", "zzz\n"),
        &["It took you 106 guesses."],
    );
    assert_eq!(moves(), 0);
}

#[cfg(unix)]
#[test]
fn a_folder_s_name_is_never_a_uri() {
    let home = Home::new();
    let run = crate::support::run(
        home.command("guess")
            .env("WORDNOOK_HOME", "file:x?mode=memory"),
        "/giveup\n",
    );
    assert_eq!(run.stderr, "");
    assert_eq!(Home(home.0.join("file:x?mode=memory")).games().len(), 1);
}

fn with_a_game() -> Home {
    let home = Home::new();
    home.output("guess", "/giveup\n");
    home
}

#[track_caller]
fn assert_plays_unsaved(home: &Home, cause: &str, play: impl Fn(&str, &str) -> Run) {
    let before = fs::read(home.database()).unwrap();
    for (game, input, end) in [
        ("puzzle --secret cat", "dog\ncat\n", "2 guesses."),
        ("guess", "e\n/giveup\ny\na\n", "9 guesses left"),
        ("daily", "/giveup\n", "word was"),
    ] {
        let run = play(game, input);
        assert_eq!(
            (run.status, run.stderr.lines().count()),
            (Some(0), 1),
            "{run:?}"
        );
        assert_has(&run.stderr, &["not being saved", cause]);
        assert_has(&run.stdout, &[end]);
    }
    assert!(fs::read(home.database()).unwrap() == before);
}

#[test]
fn a_damaged_or_newer_history_is_left_as_it_was() {
    let sound = fs::read(with_a_game().database()).unwrap();
    let changed = |start: usize, bytes: &[u8]| {
        [&sound[..start], bytes, &sound[start + bytes.len()..]].concat()
    };
    for (content, cause) in [
        (b"x".to_vec(), "damaged"),
        (vec![b'x'; 9000], "damaged"),
        (sound[..5000].to_vec(), "damaged"),
        (changed(sound.len() - 4096, &[0xff; 200]), "damaged"),
        (changed(63, &[0]), "no Wordnook history"),
        (changed(63, &[3]), "newer version"),
    ] {
        let home = Home::new().with("history.sqlite3", content);
        assert_plays_unsaved(&home, cause, |game, input| home.run(game, input));
    }
    let stats = Home::new()
        .with("history.sqlite3", changed(63, &[3]))
        .run("stats", "");
    assert_eq!((stats.status, &*stats.stdout), (Some(1), ""));
}

#[test]
fn a_read_only_history_is_still_read() {
    let home = with_a_game();
    let mut permissions = home.database().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.database(), permissions).unwrap();
    assert_plays_unsaved(&home, "read-only", |game, input| home.run(game, input));
    assert_eq!(home.json("stats")["guess"]["played"], 1);
}

/// A limit on the size of files fails each write, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_stops_no_game() {
    let home = with_a_game();
    assert_plays_unsaved(&home, "full", |game, input| {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -f 1; exec \"$0\" {game}"),
            crate::support::PROGRAM,
        ]);
        crate::support::run(
            shell
                .env("WORDNOOK_HOME", &home.0)
                .stdout(std::process::Stdio::piped())
                .stderr(std::process::Stdio::piped()),
            input,
        )
    });
    assert_eq!(home.games().len(), 1);
}
