//! A list handed out, its results handed in, and the class's table.

use serde_json::json;

use crate::home::{Home, assert_has};

const TERM: &str = "Week,Word,Clue\n4,garden,flowers\n5,island,water\n5,rhythm,beat\n";

fn teacher() -> Home {
    Home::new().with("term.csv", TERM)
}

fn week_5(home: &Home, options: &str) -> String {
    let mut command = home.command(&format!("puzzle --words term.csv --share {options}"));
    let run = crate::support::run(command.args(["--section", "week 5"]), "");
    assert_eq!(run.stderr, "");
    run.stdout.trim().to_owned()
}

#[test]
fn each_section_has_the_code_that_its_option_gives() {
    let home = teacher();
    let run = home.run("puzzle --words term.csv --share", "");
    assert_has(
        &run.stderr,
        &[
            "2 sections",
            "Week 4: w2",
            &format!("Week 5: {}\n", week_5(&home, "")),
        ],
    );
    assert!(run.stdout.starts_with("w1") && run.stdout.lines().count() == 1);
}

#[test]
fn a_title_is_the_option_the_section_or_the_title_line() {
    for (file, options, title) in [
        ("cat\ndog", "--title Pets", "Pets"),
        ("# Farm animals\n\n- cat\n- dog", "", "Farm animals"),
        (
            "Spring term,\nWord,Clue\ncat,purrs\ndog,barks",
            "",
            "Spring term",
        ),
        ("Week,Word\n5,cat\n5,dog", "", "Week 5"),
        ("cat\ndog", "", "List of 2 words"),
    ] {
        let home = Home::new().with("list.txt", file);
        let code = home.output(&format!("guess --words list.txt --share {options}"), "");
        let result = home.output(&format!("play {} --name Ana", code.trim()), "");
        assert_eq!(
            home.with("mail.txt", result).json("results mail.txt")["lists"][0]["title"],
            title
        );
    }
}

#[test]
fn a_run_that_is_left_and_resumed_is_handed_in_twice_and_counts_once() {
    let (home, ana) = (teacher(), Home::new());
    let code = week_5(&home, "--no-coach --guesses 1");
    let part = ana.output(
        &format!("play {code} --name Ana"),
        "/hint\nisland\nno\nno\n",
    );
    assert_has(
        &part,
        &[
            "switched off",
            "\nWordnook result of Ana: Week 5\n",
            "with 1 still to play",
        ],
    );
    let whole = ana.output("resume", "island\n");
    let cut = format!("x\n{}", &part[..part.len() - 20]);
    let home = home
        .with("a.txt", whole)
        .with("b.txt", part)
        .with("c.txt", &cut);
    let word = |word: &str, outcome: &str| json!({"word": word, "outcome": outcome, "guesses": ["island"], "helped": false});
    let found = home.json("results a.txt b.txt c.txt a.txt");
    let player = json!({"name": "Ana", "words": [word("island", "won"), word("rhythm", "lost")]});
    assert_eq!(
        found["lists"],
        json!([{"title": "Week 5", "players": [player]}])
    );
    assert_eq!(found["skipped"][0]["line"], cut.lines().count());
    assert_has(
        found["skipped"][0]["reason"].as_str().unwrap(),
        &["c.txt", "cut off", "Ana"],
    );
    let run = home.run("results a.txt c.txt term.csv --plain", "");
    assert_eq!(run.status, Some(0));
    assert_has(
        &run.stdout,
        &[
            "Ana found 1 of 2. rhythm: missed (tried island).",
            "rhythm was missed by 1 of 1",
        ],
    );
    assert_has(
        &run.stderr,
        &["'term.csv': it holds no result code", "Left out at line"],
    );
    assert_has(&ana.output(&format!("play {code}"), ""), &["word 1 of 2"]);
}

#[test]
fn a_single_word_is_handed_in_before_the_built_in_ones_follow() {
    let home = Home::new();
    let code = home.output("guess --secret otter --share", "");
    let played = home.output(
        &format!("play {} --name Ana --no-save", code.trim()),
        "otter\nyes\n/giveup\nno\n",
    );
    assert_eq!(played.matches("WNR20X").count(), 1);
    assert_eq!(
        home.with("mail.txt", played).json("results mail.txt")["lists"][0]["players"][0]["words"]
            [0]["outcome"],
        "won"
    );
}

#[test]
fn a_name_and_a_guess_stay_text_in_a_terminal() {
    let home = teacher();
    let mut command = home.command(&format!("play {}", week_5(&home, "")));
    let played = crate::support::run(
        command.args(["--name", "A\u{1b}[2J\u{202e}na"]),
        "a\u{1b}]0;x\u{7}\u{9b}b\n/giveup\n",
    );
    let home = home.with("mail.txt", &played.stdout);
    for shown in ["", "--plain", "--csv", "--json"]
        .map(|form| home.output(&format!("results mail.txt {form}"), ""))
    {
        assert!(shown.contains("202e") && shown.contains("]0;x"), "{shown}");
        assert!(!(shown + &played.stdout).contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']));
    }
}

#[test]
fn results_are_found_in_a_form_s_workbook_and_in_utf_16() {
    let home = Home::new().with("form.xlsx", include_bytes!("../cases/form.xlsx"));
    let found = home.json("results form.xlsx");
    assert_eq!(found["lists"][0]["players"][0]["name"], "Zoë");
    assert_eq!(found["skipped"][0]["line"], 3);
    let result = teacher().output(&format!("play {} --name Zoë", week_5(&teacher(), "")), "");
    let wide = Vec::from_iter(
        format!("\u{feff}{result}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    assert_eq!(
        home.with("wide.txt", wide).json("results wide.txt")["lists"][0]["players"][0]["name"],
        "Zoë"
    );
}

#[test]
fn a_short_practice_is_shared_as_its_words_and_a_long_link_is_warned_of() {
    let word = |number: u32| {
        format!("{:x}", number.wrapping_mul(2_654_435_761)).replace(char::is_numeric, "x")
            + &char::from(b'g' + (number % 20) as u8).to_string()
    };
    let deck =
        String::from_iter((0..2000).map(|number| format!("{}\tcard {number}\n", word(number))));
    let home = Home::new().with("deck.tsv", deck);
    let code = home
        .run("guess --words deck.tsv --count 10 --share", "")
        .stdout;
    assert_has(
        &home.output(&format!("play {}", code.trim()), ""),
        &["word 1 of 10"],
    );
    assert_has(
        &home
            .run("guess --words deck.tsv --count 400 --share", "")
            .stderr,
        &["some apps cut one of over 2000"],
    );
}

#[test]
fn what_cannot_be_handed_in_or_tabled_is_refused_with_its_cause() {
    let home = teacher()
        .with("photo.png", b"\x89PNG\r\n")
        .with("broken.xlsx", b"PK\x03\x04 and no more")
        .with("cut.txt", "WNR20XQW5h");
    let single = home.output("guess --share", "");
    let result = home.output(&format!("play {} --name Ana", single.trim()), "");
    let home = home.with("mail.txt", result);
    for (arguments, cause) in [
        ("results term.csv", "holds no result code"),
        ("results photo.png --json", "it is a picture"),
        ("results broken.xlsx", "the workbook is damaged"),
        ("results cut.txt --csv", "no whole result code"),
        ("results mail.txt none.txt", "no such file"),
        ("play mail.txt", "a player's result, not a game"),
        ("play daily-1 --name Ana", "no result to hand in"),
        (
            &format!("play {} --count 2", single.trim()),
            "--count needs a list",
        ),
        ("guess --count 3", "--words"),
        ("guess --words term.csv --count 0", "from 1 up"),
        ("guess --words term.csv --title=", "1 to 80 characters"),
    ] {
        let run = home.run(arguments, "");
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{arguments}");
        assert_has(&run.stderr, &[cause]);
    }
}
