//! The program under a clock that jumps.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::home::{Home, assert_has};
use crate::languages::daily_word;
use crate::support::{Run, run, scratch_folder};

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = scratch_folder().join("clock.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/clock.c");
    let mut compiler = Command::new("cc");
    compiler
        .args(["-shared", "-fPIC", source, "-o"])
        .arg(&library);
    assert!(compiler.status().unwrap().success());
    library
});

/// Runs the program late on a date.
fn on(date: &str, home: &Home, arguments: &str, input: &str) -> Run {
    let days = date
        .parse::<jiff::civil::Date>()
        .unwrap()
        .duration_since(jiff::civil::date(1970, 1, 1));
    let mut command = home.command(arguments);
    command.env("LD_PRELOAD", &*LIBRARY).env("TZ", "UTC0");
    run(
        command.env("TEST_CLOCK", (days.as_secs() + 23 * 3600).to_string()),
        input,
    )
}

fn stats_on(date: &str, home: &Home) -> Value {
    serde_json::from_str(&on(date, home, "stats --json", "").stdout).unwrap()
}

#[test]
fn the_latest_game_is_the_last_played_whatever_the_clock_said() {
    let home = Home::new();
    let games = [
        ("2026-03-01", "cat"),
        ("2099-01-01", "dog"),
        ("2026-03-02", "cow"),
        ("2001-01-01", "hen"),
        ("2026-03-03", "fox"),
    ];
    for (date, secret) in games {
        std::fs::write(home.0.join("list.txt"), secret).unwrap();
        on(
            date,
            &home,
            "puzzle --words list.txt",
            if secret == "dog" { "/giveup\n" } else { secret },
        );
        on(date, &home, "puzzle --secret ox", &format!("{secret}\n"));
        let export = on("2026-03-04", &home, "export", "").stdout;
        let other = Home::new().with("games.jsonl", &export);
        on("2026-03-04", &other, "import games.jsonl", "");
        assert_eq!(other.output("export", ""), export);
        for home in [&home, &other] {
            assert_has(
                &on("2026-03-04", home, "resume", "").stdout,
                &[&format!("You guessed {secret}.")],
            );
            let review = on("2026-03-04", home, "review --plain", "").stdout;
            assert_has(
                &review,
                &[if secret == "dog" {
                    "nothing to review"
                } else {
                    secret
                }],
            );
        }
    }
    assert_has(
        home.games()[2]["started"].as_str().unwrap(),
        &["2099-01-01"],
    );
    assert_eq!(home.json("stats")["puzzle"]["streak"], 3);
}

#[test]
fn after_a_jump_ahead_a_newer_game_from_another_device_is_still_the_latest() {
    let (home, phone) = (Home::new(), Home::new());
    on("2099-01-01", &home, "guess --secret cat", "c\n");
    on("2026-03-01", &home, "guess --secret dog", "d\n");
    on("2026-02-01", &phone, "guess --secret hen", "h\n");
    on("2026-03-02", &phone, "guess --secret fox", "f\n");
    let home = home.with("phone.jsonl", phone.output("export", ""));
    on("2026-03-03", &home, "import phone.jsonl", "");
    assert_eq!(home.secrets(), ["hen", "cat", "dog", "fox"]);
}

#[test]
fn after_a_jump_back_an_older_game_from_another_device_is_not_the_latest() {
    let (home, phone) = (Home::new(), Home::new());
    on("2026-03-01", &home, "guess --secret cat", "c\n");
    on("2001-01-01", &home, "guess --secret dog", "d\n");
    on("2026-02-01", &phone, "guess --secret hen", "h\n");
    let home = home.with("phone.jsonl", phone.output("export", ""));
    on("2026-03-03", &home, "import phone.jsonl", "");
    assert_eq!(home.secrets(), ["hen", "cat", "dog"]);
}

#[test]
fn a_daily_that_is_still_to_come_is_part_of_no_streak() {
    let home = Home::new();
    on("2026-01-01", &home, "daily", "rumor\n");
    on("2099-01-01", &home, "daily", "/giveup\n");
    let figures = |date| {
        let daily = &stats_on(date, &home)["daily"];
        Value::from_iter(["played", "streak", "day_streak"].map(|name| daily[name].clone()))
    };
    assert_eq!(figures("2026-01-02"), json!([2, 1, 1]));
    assert_eq!(figures("2026-01-03"), json!([2, 1, 0]));
}

#[test]
fn yesterday_and_a_number_name_a_day() {
    let home = Home::new();
    assert_has(
        &on("2026-01-02", &home, "daily yesterday", "rumor\n").stdout,
        &["1 guess."],
    );
    on("2026-12-25", &home, "daily 358", "/giveup\n");
    assert_eq!(home.games()[1]["source"]["date"], "2026-12-24");
    for day in ["360", "0"] {
        let refused = on("2026-12-25", &home, &format!("daily {day}"), "");
        assert_eq!(refused.status, Some(2));
        assert_has(&refused.stderr, &["a number from 1 to 359"]);
    }
}

#[test]
fn no_clock_is_too_early_or_too_late() {
    let home = Home::new();
    for date in ["9999-12-31", "1970-01-01", "9999-12-30"] {
        for command in [
            "guess", "daily 1", "daily", "stats", "games", "review", "export",
        ] {
            let run = on(date, &home, command, "/giveup\n");
            let is_before_dailies = date < "2026" && command.starts_with("daily");
            assert_eq!(
                run.status,
                Some(if is_before_dailies { 2 } else { 0 }),
                "{date} {command} {run:?}"
            );
        }
    }
    assert_eq!(home.games().len(), 5);
}

#[test]
fn each_language_has_its_own_daily_and_streak_under_the_same_number() {
    let home = Home::new();
    let play = |date: &str, code: &str, word: &str| {
        on(
            date,
            &home,
            &format!("daily --lang {code}"),
            &format!("{word}\n"),
        )
        .stdout
    };
    let [first, second] = [0, 1].map(|line| daily_word("es", line));
    assert_has(&play("2026-12-01", "es", &first), &["1 guess."]);
    assert_has(&play("2026-12-02", "es", &second), &["1 guess."]);
    assert_has(
        &play("2026-12-02", "en", &daily_word("en", 335)),
        &["1 guess."],
    );
    assert_has(&play("2026-12-02", "es", ""), &["already played"]);

    let moved = Home::new();
    assert_eq!(moved.import(home.output("export", "")).status, Some(0));
    for (option, streak) in [("", 1), ("--lang es", 2), ("--lang ru", 0)] {
        let stats = on("2026-12-02", &moved, &format!("stats --json {option}"), "").stdout;
        let stats: Value = serde_json::from_str(&stats).unwrap();
        assert_eq!(stats["daily"]["day_streak"], streak, "{option}");
    }
    let reviewed = on(
        "2026-12-02",
        &moved,
        "review yesterday --lang es --plain",
        "",
    );
    assert_has(&reviewed.stdout, &["You: won in 1"]);
    assert_has(
        &moved.output("games --plain", ""),
        &["Daily puzzle 336,", "Daily puzzle 336 (Español)"],
    );

    let early = on("2026-12-02", &home, "daily 334 --lang es", "");
    assert_has(&early.stderr, &["from 2026-12-01", "from 335 to 336"]);
    let linked = on(
        "2026-12-02",
        &Home::new(),
        "play daily-336-es",
        &format!("{second}\n"),
    );
    assert_has(&linked.stdout, &["1 guess."]);
}

#[test]
fn an_unfinished_game_resumes_in_its_own_language() {
    let home = Home::new();
    on(
        "2026-12-01",
        &home,
        "daily --lang ru",
        &format!("{}\n", daily_word("ru", 1)),
    );
    let resumed = on(
        "2026-12-01",
        &home,
        "resume",
        &format!("ббббб\n{}\n", daily_word("ru", 0)),
    );
    assert_has(&resumed.stdout, &["not in the dictionary", "2 guesses."]);
}
