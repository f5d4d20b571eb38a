//! The built-in languages, of the words and of the interface.

use serde_json::json;

use crate::home::{Home, assert_has};
use crate::support::{output, read, run, wordnook};
#[cfg(unix)]
use crate::terminal::Terminal;

const OTHERS: [&str; 8] = ["de", "es", "fr", "it", "nl", "pl", "pt", "ru"];

pub(crate) fn daily_word(code: &str, line: usize) -> String {
    let table = read(&format!("../words/data/{code}/daily.txt"));
    table.lines().nth(line).unwrap().to_owned()
}

#[test]
fn every_game_the_coach_and_the_review_work_in_each_language() {
    for code in OTHERS {
        let (home, word) = (Home::new(), daily_word(code, 0));
        let secrets = home.output(&format!("words --lang {code}"), "");
        for game in [
            "puzzle --strict",
            "puzzle --boards 2",
            "puzzle --evil --strict",
            "guess",
            "guess --evil",
        ] {
            let lines = format!("{word}\n/hint\n/hint\n/giveup\n");
            let said = home.output(&format!("{game} --lang {code} --seed 1"), &lines);
            assert!(!said.contains("dictionary"), "{said}");
            assert_has(&said, &["Try ", "The secret word"]);
            assert_has(&home.output("review --plain", ""), &["Skill"]);
        }
        for game in home.games() {
            assert_eq!((&game["version"], &game["pack"]), (&json!(2), &json!(code)));
            assert!(
                secrets.lines().any(|secret| game["secret"] == secret),
                "{game}"
            );
        }
        let solved = home.json(&format!(
            "review --lang {code} --strict --secret {word} {word}"
        ));
        assert_eq!(solved["moves"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn own_words_play_and_are_stored_as_in_version_1_unless_real_words_are_asked_for() {
    let home = Home::new().with("list.txt", "perro\n");
    for own in ["--secret perro", "--words list.txt"] {
        let game = format!("puzzle --strict --lang es {own}");
        let any = home.run(&game, "aaaaa\n/clue\nperro\n");
        assert_has(&any.stderr, &["any letters are accepted"]);
        assert_has(&any.stdout, &["has no clue", "2 guesses."]);
        assert_eq!(home.games().last().unwrap()["version"], 1);
        assert!(
            home.output(&format!("{game} --share"), "")
                .starts_with("w1")
        );

        let code = home.output(&format!("{game} --real-words --share"), "");
        for real in [
            format!("{game} --real-words"),
            format!("play {}", code.trim()),
        ] {
            home.output(&real, "gatos\n");
            let said = home.output("resume", "aaaaa\n/clue\nperro\n");
            assert_has(
                &said,
                &["aaaaa is not in the dictionary", "Clue: ", "2 guesses."],
            );
        }
    }
    let refused = home.run("puzzle --secret hund --lang sv --real-words", "");
    assert_eq!(refused.status, Some(2));
    assert_has(&refused.stderr, &["'sv' has none", "pt or ru"]);
}

#[test]
fn the_words_after_an_own_one_are_of_its_language_or_else_english_by_english_rules() {
    for (code, pack, lang) in [
        ("es", json!("es"), json!("es")),
        ("tr", json!(null), json!(null)),
    ] {
        let home = Home::new();
        home.output(
            &format!("guess --secret gato --lang {code}"),
            "gato\nyes\n/giveup\n",
        );
        let next = &home.games()[1];
        assert_eq!((&next["pack"], &next["rules"]["lang"]), (&pack, &lang));
    }
}

#[test]
fn a_language_without_words_deals_english_and_says_so() {
    let dealt = run(&mut wordnook("guess --lang tr --seed 1"), "i\n/giveup\n");
    assert_has(&dealt.stderr, &["no built-in words for 'tr'", "English"]);
    assert_eq!(dealt.stdout, output("guess --seed 1", "i\n/giveup\n"));
}

#[test]
fn english_has_three_letter_words() {
    assert!(output("words --length 3", "").lines().count() > 250);
    assert_has(
        &output("puzzle --length 3 --seed 1", "/letters\n"),
        &["3 letters"],
    );
}

#[test]
fn plain_mode_is_english_unless_an_interface_is_named() {
    let said = |options: &str, variables: &[(&str, &str)]| {
        let mut command = wordnook(&format!("guess --secret cat {options}"));
        let run = run(command.envs(variables.iter().copied()), "cat\n");
        run.stdout + &run.stderr
    };
    assert_has(
        &said("", &[("LANG", "de_DE.UTF-8")]),
        &["the secret word is CAT"],
    );
    assert_has(&said("", &[("WORDNOOK_UI", "de")]), &["Wort", "CAT"]);
    assert_has(
        &said("--ui ru", &[("WORDNOOK_UI", "de")]),
        &["слово", "CAT"],
    );
    assert_has(
        &said("--ui sv", &[]),
        &["--ui cannot be 'sv'", "en, de, es"],
    );
    assert_has(
        &said("", &[("WORDNOOK_UI", "x")]),
        &["WORDNOOK_UI cannot be 'x'"],
    );
}

/// Opens the menu on a German system, waits for a text, presses keys and waits for another.
#[cfg(unix)]
fn in_menu(home: &Home, first: &str, keys: &str, then: &str) -> String {
    let folder = home.0.to_str().unwrap();
    let mut terminal = Terminal::start("", &[("LANG", "de_AT.UTF-8"), ("WORDNOOK_HOME", folder)]);
    terminal.on(first, keys);
    terminal.on(then, "\x04");
    let shown = terminal.text();
    assert_eq!(terminal.finish(), 0);
    shown
}

#[test]
#[cfg(unix)]
fn the_menu_follows_the_system_until_a_choice_and_a_player_of_english_keeps_it() {
    let (newcomer, player) = (Home::new(), Home::new());
    in_menu(&newcomer, "Worträtsel", "\r\x07\x07", "Lösungswort war");
    assert_eq!(newcomer.games()[0]["pack"], "de");
    assert!(!in_menu(&newcomer, "Worträtsel", "", "Esc").contains("[English]"));

    let folder = newcomer.0.to_str().unwrap();
    let mut game = Terminal::start("guess", &[("WORDNOOK_HOME", folder)]);
    game.on("Word Guess · Deutsch", "\x04");
    assert_eq!(game.finish(), 0);

    player.output("guess", "/giveup\n");
    in_menu(&player, "[English]", "\t\t\t\t\t  \t\x1b[D", "Word Puzzle");
    assert_has(
        &in_menu(&player, "Word Puzzle", "", "Esc"),
        &["[Español]", "[English]"],
    );
}

#[test]
#[cfg(unix)]
fn a_code_and_json_are_the_same_on_a_terminal_as_in_a_pipe() {
    let home = Home::new();
    in_menu(&home, "Worträtsel", "", "Esc");
    home.output("daily 1", "rumor\n");
    home.output("daily", "/giveup\n");
    let variables = [
        ("LANG", "de_AT.UTF-8"),
        ("WORDNOOK_HOME", home.0.to_str().unwrap()),
    ];
    let joined = |text: String| String::from_iter(text.split_whitespace());
    for arguments in [
        "puzzle --share --seed 1",
        "stats --json",
        "games --json",
        "review 1 --json",
    ] {
        let mut terminal = Terminal::start(arguments, &variables);
        assert_eq!(
            joined(terminal.transcript()),
            joined(home.output(arguments, ""))
        );
        assert_eq!(terminal.finish(), 0);
    }
}
