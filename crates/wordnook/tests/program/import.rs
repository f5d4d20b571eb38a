//! Imports that could harm a history, and imports of any size.

use serde_json::json;

use crate::home::{Home, assert_has};
use crate::support::read;

fn accident(name: &str) -> String {
    read(&format!("tests/cases/accidents/{name}.jsonl"))
}

#[test]
fn a_game_dated_in_the_future_is_kept_and_is_not_the_latest() {
    let home = Home::new();
    home.output("puzzle --secret cat", "cat\n");
    assert_eq!(home.import(accident("future-game")).status, Some(0));
    assert_eq!(home.secrets(), ["cable", "cat"]);
    assert_eq!(home.json("review")["moves"][0]["guess"], "cat");
}

#[test]
fn another_game_with_the_same_id_is_kept_beside_the_first() {
    let home = Home::new();
    assert_has(&home.import(accident("same-id")).stdout, &["2 new games"]);
    assert_has(
        &home.import(accident("same-id")).stdout,
        &["0 new games", "had 2 already"],
    );
    let other_ending = accident("same-id").replace("\"crane\", ", "\"x\", \"y\", ");
    assert_has(&home.import(other_ending).stdout, &["1 new game,"]);
    let first = home
        .games()
        .into_iter()
        .find(|game| game["id"] == "a1")
        .unwrap();
    assert_eq!(first["guesses"], json!(["crane", "cable"]));
}

#[test]
fn a_game_that_was_finished_differently_in_two_places_becomes_two_and_no_more() {
    let (one, other) = (Home::new(), Home::new());
    one.output("puzzle --secret cat", "dog\n");
    other.import(one.output("export", ""));
    one.output("resume", "cat\n");
    other.output("resume", "cow\ncat\n");
    for _ in 0..2 {
        one.import(other.output("export", ""));
        other.import(one.output("export", ""));
        assert_eq!((one.games().len(), other.games().len()), (2, 2));
    }
}

#[test]
fn a_false_daily_does_not_take_the_place_of_the_real_one() {
    let home = Home::new();
    let wrong = accident("wrong-daily").replace("2026-12-25\"", "2026-01-01\"");
    let right = wrong.replace("elephant", "rumor");
    for line in [
        accident("wrong-daily"),
        wrong,
        right.replace("true}", "true, \"limit\": 1}"),
        right.replace("true}", "true, \"no_hints\": true}"),
        right.replace("2026-01-01\"", "2025-01-01\""),
    ] {
        let run = home.import(line);
        assert_eq!(run.status, Some(2));
        assert_has(
            &run.stderr,
            &["line 1", "that day has another word or other rules"],
        );
    }
    assert_eq!(home.import(right).status, Some(0));
    assert_has(&home.output("daily 1", "rumor\n"), &["1 guess."]);
}

#[test]
fn a_game_that_took_more_than_the_built_in_words_still_does() {
    let maker = Home::new()
        .with("list.txt", "berry\nperry")
        .with("words.txt", "zzzzz");
    for options in ["--secret berry --dictionary words.txt", "--words list.txt"] {
        let code = maker
            .run(&format!("puzzle --strict {options} --share"), "")
            .stdout;
        for game in [
            format!("play {}", code.trim()),
            format!("puzzle --strict {options}"),
        ] {
            maker.run(&game, "zzzzz\n");
            let (export, other) = (maker.output("export", ""), Home::new());
            other.import(&export);
            assert_eq!(other.output("export", ""), export);
            assert_has(&other.run("resume", "zzzzz\n").stdout, &["4 guesses left"]);
        }
    }
}

#[test]
fn lines_are_numbered_alike_under_any_ending_and_a_bad_one_costs_no_other() {
    let game = accident("future-game").trim().as_bytes().to_vec();
    let latin_1 = [&game[..game.len() - 1], b", \"note\": \"caf\xe9\"}"].concat();
    for ending in ["\n", "\r\n", "\r"] {
        let lines = [
            vec![],
            vec![b'{'; (16 << 20) + 1],
            latin_1.clone(),
            game.clone(),
        ];
        let run = Home::new().import(lines.join(ending.as_bytes()));
        assert_has(&run.stdout, &["1 new game", "2 bad lines"]);
        assert_has(
            &run.stderr,
            &["line 2", "16 MiB", "line 3", "save it as UTF-8"],
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn neither_a_large_file_nor_a_long_game_needs_much_memory() {
    let mut game: serde_json::Value = serde_json::from_str(&accident("future-game")).unwrap();
    game["guesses"] =
        serde_json::Value::from_iter(std::iter::repeat_n("crane", 200_000).chain(["cable"]));
    let home = Home::new().with("game.jsonl", game.to_string());
    let script = "ulimit -v 160000; { yes \"$(printf %65535s)\" | head -c 300000000; cat game.jsonl; } | \"$0\" import /dev/stdin";
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", script, crate::support::PROGRAM])
        .current_dir(&home.0)
        .env("WORDNOOK_HOME", &home.0);
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(home.json("games")["games"][0]["guesses"], 200_001);
}
