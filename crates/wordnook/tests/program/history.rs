//! Resuming, statistics, the daily puzzle, codes, and moving a history.

use serde_json::json;

use crate::home::{Home, assert_has};
use crate::wrong_options::assert_refused;

#[test]
fn a_game_resumes_with_all_its_rules_after_its_files_have_gone() {
    let home = Home::new()
        .with("list.txt", "árbol: a tree\nsueño: a dream")
        .with("dictionary.txt", "suelo\nbarco\nnadie");
    let played = home.output(
        "puzzle --hard --guesses 4 --lang es --words list.txt --dictionary dictionary.txt --seed 1",
        "/giveup\ny\nsuelo\n",
    );
    assert_has(&played, &["was ÁRBOL", "S U E _ O"]);
    for file in ["list.txt", "dictionary.txt"] {
        std::fs::remove_file(home.0.join(file)).unwrap();
    }
    assert_has(
        &home.output("resume", "crane\nbarco\nsuéño\nno\n"),
        &[
            "word 2 of 2",
            "a dream",
            "S U E _ O",
            "3 guesses left",
            "not in the dictionary",
            "must be S",
            "2 guesses.",
            "1 of 2 words.\nMissed: árbol",
        ],
    );
    assert_refused(&mut home.command("resume"), &["no unfinished game"]);
}

#[test]
fn no_save_leaves_no_trace_and_reading_makes_no_file() {
    let home = Home::new();
    for command in [
        "puzzle --no-save",
        "daily --no-save",
        "guess --secret cat --no-save",
        "--no-save",
        "guess --share",
        "stats",
        "export",
    ] {
        home.output(command, "crane\n/giveup\n");
    }
    assert_eq!(home.0.read_dir().unwrap().count(), 0);
}

#[test]
fn stats_count_each_kind_apart_and_leave_practice_out() {
    let home = Home::new().with("cat.txt", "cat");
    for (command, input) in [
        ("puzzle --words cat.txt", "dog\ncat\n"),
        ("puzzle --words cat.txt", "/giveup\n"),
        ("puzzle --words cat.txt", "cow\ncat\n"),
        ("puzzle --words cat.txt", "dog\n"),
        ("puzzle --secret cat", "cat\n"),
        ("guess --words cat.txt", "c\na\nt\n"),
        ("puzzle --hard", "/giveup\n"),
        ("daily", "/giveup\n"),
    ] {
        home.output(command, input);
    }
    let lost = json!({"played": 1, "won": 0, "streak": 0, "best_streak": 0, "distribution": {}});
    let stats = home.json("stats");
    assert_eq!(
        stats["puzzle"],
        json!({"played": 3, "won": 2, "streak": 1, "best_streak": 1, "distribution": {"2": 2}})
    );
    assert_eq!(
        (&stats["strict"], &stats["guess"]["distribution"]),
        (&lost, &json!({"3": 1}))
    );
    assert_eq!(
        (&stats["daily"]["played"], &stats["daily"]["day_streak"]),
        (&json!(1), &json!(1))
    );
    assert_has(
        &home.output("stats", ""),
        &["Word Puzzle", "3 played, 66% won", "2: 2 █"],
    );
}

#[test]
fn a_finished_daily_shows_its_result_and_cannot_be_played_twice() {
    let home = Home::new();
    home.output("daily --hard", "soare\n");
    assert_has(
        &home.output("daily", "/giveup\n"),
        &["You guessed soare.", "5 guesses left."],
    );
    let again = home.output("daily", "roate\n");
    assert_has(
        &again,
        &[
            "already played",
            "The secret word was",
            "X/6 (hard)",
            "The next daily puzzle comes in",
        ],
    );
    assert_eq!(home.games()[0]["guesses"], json!(["soare"]));
    assert_refused(
        &mut home.command("daily 2999-01-01"),
        &["2999-01-01 yet", "2026-01-01 to today"],
    );
    assert_refused(
        &mut home.command("daily 2025-12-31"),
        &["2025-12-31;", "2026-01-01 to today"],
    );
    assert_refused(
        &mut home.command("daily 2026-02-30"),
        &["2026-02-30", "real date"],
    );
}

#[cfg(unix)]
#[test]
fn the_daily_follows_the_local_date() {
    let days = ["<-12>12", "<+14>-14"].map(|zone| {
        let home = Home::new();
        crate::support::run(home.command("daily").env("TZ", zone), "soare\n");
        let game = home.games().remove(0);
        assert!(
            game["started"]
                .as_str()
                .unwrap()
                .starts_with(game["source"]["date"].as_str().unwrap())
        );
        game["source"]["date"].to_string()
    });
    assert!(days[0] < days[1], "{days:?}");
}

#[test]
fn an_import_merges_once_and_reports_bad_lines() {
    let home = Home::new();
    home.output("guess --seed 1", "e\n/giveup\ny\na\n");
    let export = home.output("export", "");
    let utf16: Vec<u8> = format!("\u{feff}{export}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let other = Home::new()
        .with("bad.jsonl", export.replacen('\n', "\nnonsense\n", 1))
        .with("utf16.jsonl", utf16);
    let first = other.run("import bad.jsonl", "");
    assert_eq!(first.status, Some(2));
    assert_has(
        &(first.stdout + &first.stderr),
        &["2 new games", "line 2 was not imported"],
    );
    let before = std::fs::read(other.database()).unwrap();
    assert_has(
        &other.output("import utf16.jsonl", ""),
        &["0 new games", "had 2 already"],
    );
    assert_eq!(std::fs::read(other.database()).unwrap(), before);
    assert_eq!(other.output("export", ""), export);
    assert_eq!(other.output("resume", ""), home.output("resume", ""));
}

#[test]
fn a_code_plays_from_itself_a_link_or_a_file() {
    let code = Home::new().output("puzzle --hard --secret mosiah --clue king --share", "");
    assert!(!code.to_lowercase().contains("mosiah"));
    let link = format!("https://example.org/wordnook/#{}", code.trim());
    let home = Home::new().with(
        "link.txt",
        format!("\u{feff}{}\r\n{}\r\n", &link[..40], &link[40..]),
    );
    for argument in [code.trim(), &link, "link.txt"] {
        let played = home.output(
            &format!("play {argument}"),
            "/clue\nmoment\ntemple\nmosiah\n",
        );
        assert_has(
            &played,
            &["Clue: king", "M O _ _ _ _", "must be M", "2 guesses."],
        );
    }
    assert_eq!(home.games()[0]["source"], json!({"kind": "code"}));
}

#[test]
fn a_cut_altered_or_oversized_code_is_refused() {
    let word = |number: usize| {
        String::from_iter(
            number
                .to_string()
                .bytes()
                .map(|digit| char::from(digit + 49)),
        )
    };
    let list = String::from_iter((0..501).map(|number| word(number) + "\n"));
    let home = Home::new()
        .with("long.txt", list)
        .with("huge.txt", "w1".repeat(100_000));
    let code = home.output("guess --share", "");
    for (argument, cause) in [
        (&code[..code.len() - 3], "cut off"),
        (
            &format!("{}x{}", &code[..9], &code[9..].trim()),
            "typing error",
        ),
        // Windows has no room for it on a command line.
        #[cfg(unix)]
        (&"w1".repeat(16_385), "32 KiB"),
        ("huge.txt", "32 KiB"),
        ("hello", "not a Wordnook code"),
    ] {
        assert_refused(&mut home.command(&format!("play {argument}")), &[cause]);
    }
    assert_refused(
        &mut home.command("guess --words long.txt --share"),
        &["at most 500", "501"],
    );
}

#[test]
fn a_run_that_was_left_between_words_goes_on() {
    let home = Home::new().with("list.txt", "cat\ndog");
    home.output("puzzle --words list.txt", "/giveup\n");
    assert_has(
        &home.output("resume", "/giveup\nno\n"),
        &["word 2 of 2", "0 of 2 words"],
    );
}

#[test]
fn an_imported_game_of_a_list_keeps_its_clue_and_its_secret_from_the_coach() {
    let home = Home::new().with("list.txt", "berry: small\nperry: a drink");
    home.run("puzzle --strict --words list.txt", "");
    let other = Home::new().with("games.jsonl", home.output("export", ""));
    other.output("import games.jsonl", "");
    let played = other.run("resume", "zzzzz\n/hint\n/clue\n").stdout;
    assert_has(&played, &["5 guesses left.", " words are left.", "Clue: "]);
    assert_eq!(other.games()[0]["source"], json!({"kind": "list"}));
}

#[test]
fn a_shared_word_keeps_the_clue_of_its_topic() {
    let (home, game) = (Home::new(), "guess --topic music --seed 3");
    let code = home.output(&format!("{game} --share"), "");
    assert_eq!(
        home.output(&format!("play {}", code.trim()), "/clue\n"),
        home.output(game, "/clue\n")
    );
}
