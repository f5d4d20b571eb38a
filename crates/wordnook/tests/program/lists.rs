//! A player's own lists.

use serde_json::json;

use crate::home::{Home, assert_has};
use crate::wrong_options::assert_refused;

fn teacher() -> Home {
    Home::new().with(
        "week.txt",
        "cat: a pet\nice cream: cold\nb4ll\ndog: a friend\n",
    )
}

#[test]
fn words_tells_how_a_file_was_read_and_what_was_skipped() {
    let home = teacher().with("old.txt", b"caf\xe9\r\n");
    let listed = home.json("words week.txt --length 3");
    assert_eq!(
        listed["words"],
        json!([{"word": "cat", "spelling": "cat", "clue": "a pet"}, {"word": "dog", "spelling": "dog", "clue": "a friend"}])
    );
    assert_eq!(
        listed["skipped"],
        json!([{"line": 3, "text": "b4ll", "reason": "'4' is not a letter"}])
    );
    assert_has(
        &home.output("words week.txt", ""),
        &["ice cream: cold", "UTF-8", "1 phrase", "line 3, 'b4ll'"],
    );
    assert_has(
        &home.output("words old.txt", ""),
        &["café\n", "windows-1252", "--lang"],
    );
    assert!(
        !home
            .output("words old.txt --lang fr", "")
            .contains("--lang")
    );
}

#[test]
fn a_run_deals_each_word_once_and_offers_the_missed_ones() {
    let played = teacher().run(
        "guess --words week.txt --guesses 1",
        "icecream\ny\nicecream\ny\nicecream\nyes\n/giveup\ny\n/giveup\nno\n",
    );
    assert_has(
        &played.stderr,
        &["Skipped 1 entry", "wordnook words week.txt"],
    );
    let (first, second) = played
        .stdout
        .split_once("missed words again? (yes/no)\nyes")
        .unwrap();
    assert_has(
        first,
        &[
            "word 1 of 3",
            "word 2 of 3",
            "word 3 of 3",
            "You found 1 of 3 words.\nMissed: ",
        ],
    );
    for once in [
        "Clue: cold\n* * * / * * * * *\n",
        "is ICE CREAM!",
        "was CAT.",
        "was DOG.",
    ] {
        assert_eq!(first.matches(once).count(), 1, "{first}");
    }
    assert_has(
        second,
        &[
            "word 1 of 2",
            "word 2 of 2",
            "You found 1 of 3 words.",
            "another try: 0 of 2",
        ],
    );
}

#[test]
fn a_puzzle_skips_phrases_and_leaving_sums_up_without_the_open_word() {
    let played = teacher().run("puzzle --words week.txt", "/giveup\nyes\n/quit\nno\n");
    assert_has(&played.stderr, &["Skipped 2 entries", "1 phrase"]);
    assert_has(
        &played.stdout,
        &[
            "word 2 of 2",
            "You found 0 of 1 word, and left 1 of 2 unplayed.",
            "missed words",
        ],
    );
    assert_ne!(played.stdout.contains("cat"), played.stdout.contains("dog"));
}

#[test]
fn a_clue_does_not_show_its_own_word() {
    let clue = "Cat-food,for:cats";
    let home = Home::new().with("one.txt", format!("cat\t{clue}"));
    let code = home.output(&format!("guess --secret cat --clue {clue} --share"), "");
    for command in [
        "guess --words one.txt",
        &format!("puzzle --secret cat --clue {clue}"),
        "resume",
        &format!("play {}", code.trim()),
    ] {
        let played = home.output(command, "/clue\n");
        assert_has(&played, &["Clue: ___-food,for:___s\n"]);
        assert!(!played.to_lowercase().contains("cat"), "{played}");
    }
}

#[test]
fn a_list_of_one_word_is_one_game() {
    let played = Home::new()
        .with("one.txt", "ox")
        .output("guess --words one.txt", "ox\nyes\n");
    assert_eq!(
        played,
        "* *\nGuess a letter or the word:\nox\n\nCorrect: the secret word is OX!\n"
    );
}

#[test]
fn a_strict_game_checks_against_the_dictionary_that_suits_it() {
    let home = Home::new()
        .with("list.txt", "zorba")
        .with("es.dic", "2\nárbol/S\nsueño/S\n");
    for (options, accepted, notice) in [
        ("--words list.txt", "crane arbol árbol sueno", "any letters"),
        ("--words list.txt --lang en", "crane", ""),
        (
            "--secret those --lang es",
            "crane arbol árbol sueno",
            "any letters",
        ),
        (
            "--secret those --dictionary es.dic",
            "crane árbol",
            "base forms",
        ),
        ("--seed 1 --dictionary es.dic", "crane árbol", "base forms"),
        (
            "--words list.txt --dictionary es.dic --lang es",
            "arbol árbol",
            "base forms",
        ),
    ] {
        let played = home.run(
            &format!("puzzle --strict {options}"),
            "crane\narbol\nárbol\nsueno\n",
        );
        let guesses = ["crane", "arbol", "árbol", "sueno"].into_iter();
        let taken = guesses.filter(|guess| played.stdout.contains(&format!("{guess}\nYour hint")));
        assert_eq!(Vec::from_iter(taken).join(" "), accepted, "{options}");
        assert!(
            played.stderr.contains(notice) && played.stderr.is_empty() == notice.is_empty(),
            "{played:?}"
        );
    }
}

#[test]
fn a_built_in_secret_counts_beside_an_own_dictionary_with_or_without_its_accent() {
    let home = Home::new().with("own.txt", "zzzzz");
    let guesses = ["zzzzz", "perro", "adiós", "adios", "qqqqq"];
    let played = home.output(
        "puzzle --strict --lang es --length 5 --seed 1 --dictionary own.txt",
        &guesses.join("\n"),
    );
    assert_eq!(
        guesses.map(|guess| played.contains(&format!("{guess}\nYour hint"))),
        [true, true, true, true, false]
    );
}

#[test]
fn a_puzzle_that_is_not_strict_says_that_it_checks_no_guess() {
    let home = Home::new().with("a.dic", "2\ncat/S\ndog/S\n");
    for (option, value) in [("--dictionary", "a.dic"), ("--real-words", "")] {
        let played = home.run(&format!("puzzle --secret cat {option} {value}"), "zzz\n");
        assert_has(&played.stdout, &["zzz\nYour hint"]);
        assert_eq!(
            played.stderr,
            format!(
                "Only a strict puzzle checks its guesses, so {option} refuses none here. Add --strict for that.\n"
            )
        );
    }
    home.output("guess --secret cat --real-words", "");
}

#[test]
fn a_dictionary_finds_its_affixes_in_either_case() {
    for (words, affixes) in [("a.dic", "a.aff"), ("B.DIC", "B.aff"), ("C.DIC", "C.AFF")] {
        let home = Home::new()
            .with(words, "2\ncat/S\nteh/X\n")
            .with(affixes, "FORBIDDENWORD X\n");
        assert_eq!(
            home.json(&format!("words {words}"))["words"],
            json!([{"word": "cat", "spelling": "cat", "clue": null}]),
            "{words}"
        );
    }
}

#[test]
fn a_file_that_is_no_list_is_refused_with_its_cause() {
    let home = teacher()
        .with("empty.txt", "")
        .with("cat.png", b"\x89PNG\r\n\x1a\n")
        .with("phrase.txt", "ice cream")
        .with("huge.txt", "word\n".repeat(1000));
    std::fs::File::options()
        .write(true)
        .open(home.0.join("huge.txt"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    for (file, cause) in [
        ("none.txt", "no such file"),
        (".", "a folder"),
        ("empty.txt", "no words"),
        ("cat.png", "a picture"),
        ("huge.txt", "256 MiB"),
    ] {
        for command in ["words", "guess --words", "puzzle --strict --dictionary"] {
            assert_refused(
                &mut home.command(&format!("{command} {file}")),
                &[file, cause],
            );
        }
    }
    assert_refused(
        &mut home.command("puzzle --words phrase.txt"),
        &["single words", "Word Guess"],
    );
    assert_refused(
        &mut home.command("guess --words week.txt --length 5"),
        &["length 5", "3 or 8"],
    );
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused() {
    use std::io::Write;
    assert_refused(
        &mut Home::new().command("words /dev/zero"),
        &["binary data"],
    );
    let mut child = Home::new()
        .command("words /dev/stdin")
        .stdin(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, lines) = (child.stdin.take().unwrap(), "word\n".repeat(10_000));
    while input.write_all(lines.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_has(&String::from_utf8_lossy(&output.stderr), &["256 MiB"]);
}

#[test]
fn text_from_a_file_never_arrives_as_control_characters() {
    let home = Home::new().with(
        "list.txt",
        "T\x1b[2J:\ncat: a \x1b]0;x\x07\u{9b}\u{202e}\x7fpet\nd\x1b\u{9b}g\n",
    );
    for command in [
        "words list.txt",
        "words list.txt --json",
        "guess --words list.txt",
        "export",
    ] {
        let run = home.run(command, "/clue\n");
        assert!(run.stdout.contains("pet"), "{run:?}");
        assert!(
            (run.stdout + &run.stderr)
                .chars()
                .all(|c| c == '\n' || wordnook_play::is_printable(c)),
            "{command}"
        );
    }
}

#[test]
fn options_overrule_the_reading_for_every_command_that_takes_a_list() {
    let home = Home::new().with(
        "deck.csv",
        b"Week,Spanish,English\n1,gato,cat\n2,ni\x96o,child\n3,vaca,cow\n",
    );
    let listed = home.json("words deck.csv --encoding macintosh");
    assert_eq!(listed["words"][1]["spelling"], "niño");
    assert_eq!(listed["sections"][1], json!({"name": "Week 2", "count": 1}));
    assert_eq!(listed["warnings"], json!([]));
    let home = Home::new().with(
        "deck.csv",
        b"Unit,Spanish,English\nPets,gato,cat\nHome,ni\x96o,child\nFarm,vaca,cow\n",
    );
    let options = "deck.csv --encoding macintosh --columns english,2 --section home";
    assert_has(
        &home.output(&format!("guess --words {options}"), "child\n"),
        &["Clue: niño", "is CHILD!"],
    );
    assert_eq!(
        home.json(&format!("solve --words {options}"))["words"],
        json!(["child"])
    );
    assert_eq!(
        home.json(&format!("autoplay guess --words {options} --section Farm"))["games"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    let played = home.output(
        &format!("puzzle --strict --secret crane --dictionary {options}"),
        "child\n",
    );
    assert_has(&played, &["child\nYour hint"]);
    for (arguments, causes) in [
        (
            "words deck.csv --section Zoo",
            &["no section 'Zoo'", "'Pets'"][..],
        ),
        (
            "words deck.csv --columns French",
            &["'French'", "'Spanish' and 'English'"],
        ),
        (
            "words deck.csv --columns 1,2,3",
            &["--columns", "English,Spanish"],
        ),
        (
            "words deck.csv --encoding klingon",
            &["--encoding", "windows-1252"],
        ),
        ("guess --section Pets", &["--words"]),
        ("words --columns 2", &["FILE"]),
    ] {
        assert_refused(&mut home.command(arguments), causes);
    }
}

#[test]
fn a_doubt_comes_with_the_listing_the_game_and_the_code() {
    let home = Home::new().with("verbs.csv", "go,went,gone\nsee,saw,seen\n");
    let warning = home.json("words verbs.csv")["warnings"][0]
        .as_str()
        .unwrap()
        .to_owned();
    assert_has(&warning, &["--columns"]);
    assert_has(
        &home.output("words verbs.csv", ""),
        &["# Warning: ", &warning],
    );
    for command in [
        "guess --words verbs.csv",
        "puzzle --words verbs.csv --share",
    ] {
        assert_has(&home.run(command, "").stderr, &[&warning]);
    }
}

#[test]
fn a_dictionary_is_read_with_the_affixes_beside_it() {
    let home = Home::new().with("sv.dic", "2\nlykta/A\nlyckta/%\n");
    assert_eq!(
        home.json("words sv.dic")["words"].as_array().unwrap().len(),
        2
    );
    let home = home.with("sv.aff", "FORBIDDENWORD %\n");
    assert_eq!(
        home.json("words sv.dic")["words"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn a_card_that_is_the_same_in_both_languages_says_so() {
    let home = Home::new().with("cards.txt", "das Hotel\thotel\n");
    let played = home.run("guess --words cards.txt --lang de", "/clue\n");
    assert_has(&played.stdout, &["Clue: it would be the word itself\n"]);
}
