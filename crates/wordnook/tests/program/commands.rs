//! What the commands and their options select.

use std::collections::BTreeSet;

use crate::home::{Home, assert_has};
use crate::support::{output, run};

fn dealt(arguments: &str) -> String {
    let played = output(arguments, "/giveup\n");
    let (_, rest) = played.split_once("The secret word was ").unwrap();
    rest.split('.').next().unwrap().to_lowercase()
}

#[test]
fn the_bare_program_is_word_puzzle_and_hangman_is_word_guess() {
    assert!(output("", "").starts_with("Welcome to the word guessing game!\nYour hint is: _ "));
    assert_eq!(
        output("hangman --seed 3", "e\n"),
        output("guess --seed 3", "e\n")
    );
}

#[test]
fn a_seed_repeats_a_deal_and_without_one_it_varies() {
    assert_eq!(dealt("puzzle --seed 42"), dealt("puzzle --seed 42"));
    assert!(BTreeSet::from_iter((0..5).map(|_| dealt("puzzle"))).len() > 1);
}

#[test]
fn a_game_deals_from_the_words_that_are_listed() {
    let listed = output("words --level easy --length 9", "");
    assert!(listed.lines().all(|word| word.len() == 9));
    assert!(listed.len() < output("words --length 9", "").len());
    for game in ["puzzle", "puzzle --strict", "guess"] {
        for seed in 0..10 {
            let secret = dealt(&format!("{game} --level easy --length 9 --seed {seed}"));
            assert!(listed.lines().any(|word| word == secret), "{secret}");
        }
    }
}

#[test]
fn each_rule_flag_selects_its_rules_and_the_strictest_holds() {
    for (flags, refusals) in [
        ("", 0),
        ("--strict", 1),
        ("--hard", 2),
        ("--strict --hard", 2),
        ("--ultra", 3),
        ("--ultra --hard", 3),
    ] {
        let played = output(
            &format!("puzzle --secret those {flags}"),
            "zzzzz\nearth\nethos\ncrumb\n",
        );
        assert_eq!(played.matches("Sorry, ").count(), refusals, "{flags}");
    }
}

#[test]
fn words_lists_every_secret_as_text_or_json() {
    let listed = output("words", "");
    assert!(listed.lines().count() > 10_000);
    let json: serde_json::Value = serde_json::from_str(&output("words --json", "")).unwrap();
    let entries = json["words"].as_array().unwrap();
    assert!(
        entries
            .iter()
            .map(|entry| entry["word"].as_str().unwrap())
            .eq(listed.lines())
    );
    assert!(entries.iter().all(|entry| entry["clue"].is_string()));
    assert_eq!(json["skipped"], serde_json::json!([]));
}

#[test]
fn credits_carries_the_notice_of_every_source() {
    let credits = output("credits", "");
    for notice in [
        "Copyright 2000-2011 by Kevin Atkinson",
        "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.",
        "There are no other restrictions: I would like to see the list",
        "WordNet 3.0 Copyright 2006 by Princeton University.",
        "Creative Commons Attribution 4.0",
        "Copyright (c) 2016 Titus Wormer",
        "Copyright (c) 2014 The rusqlite developers",
        "Copyright © WHATWG",
    ] {
        assert!(credits.contains(notice), "{notice}");
    }
}

#[test]
fn every_command_takes_plain_and_color() {
    let home = Home::new().with("list.txt", "cat\nhat");
    home.output("puzzle --words list.txt", "/giveup\ny\n");
    let code = home.output("guess --share", "");
    let home = Home(home.0.clone()).with("games.jsonl", home.output("export", ""));
    let result = home.output(&format!("play {} --name Ana", code.trim()), "");
    let home = home.with("mail.txt", result);
    let help = output("--help", "");
    let (_, commands) = help.split_once("Commands:\n").unwrap();
    let commands = commands.lines().take_while(|line| !line.is_empty());
    for name in commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        let arguments = match name {
            "" => continue,
            "play" => code.trim(),
            "import" => "games.jsonl",
            "results" => "mail.txt",
            "solve" => "--words list.txt",
            "autoplay" => "guess --words list.txt",
            "completions" => "bash",
            _ => "",
        };
        home.output(&format!("{name} {arguments} --plain --color never"), "");
    }
}

#[test]
fn in_plain_mode_tables_and_charts_are_sentences() {
    let home = Home::new().with("list.txt", "bat\ncat\nhat");
    assert_has(&home.output("stats", ""), &["no statistics yet"]);
    for input in ["bat\n", "cat\nhat\nbat\n", "/giveup\n", "dog\nbat\n"] {
        home.output("puzzle --words list.txt --seed 1", input);
    }
    let stats = "\
Word Puzzle: 4 played and 3 won, which is 75 percent.
You have won 1 in a row, and your best is 2.
A win takes 2.0 guesses on average.
Won: 1 game in 1 guess, 1 game in 2 guesses and 1 game in 3 guesses.
";
    assert_eq!(home.output("stats --plain", ""), stats);
    let by_variable = run(home.command("stats").env("WORDNOOK_PLAIN", "1"), "");
    assert_eq!(by_variable.stdout, stats);
    assert_has(
        &home.output("review --plain", ""),
        &[
            "You: won in 2 (dog, bat).\nThe coach: won in 1 (bat).\n",
            "Guess 1, dog: 3 of 3 words left, skill 0. It could tell nothing new about the words left, so the coach would have played bat.\n",
            "Guess 2, bat: won with 3 words left, skill 99, luck 83. A best choice: none of the coach's guesses does better.\n",
        ],
    );
    assert_has(
        &home.output("autoplay puzzle --words list.txt --plain", ""),
        &[
            "The coach played 3 games and lost 0.",
            "1 game in 3 guesses.",
        ],
    );
}

#[test]
fn a_review_s_pictures_line_up_under_wide_characters() {
    let home = Home::new().with("list.txt", "ねこ\nねる\nくま\nくる");
    home.output("puzzle --words list.txt", "ab\n/giveup\n");
    assert_has(
        &home.output("review", ""),
        &["\n   AB    [█]  ", "\n   ねる  "],
    );
}

#[test]
fn help_and_version_go_to_standard_output() {
    assert!(output("--help", "").contains("Examples:"));
    assert!(output("guess -h", "").contains("--forgiving"));
    assert!(output("--version", "").contains(env!("CARGO_PKG_VERSION")));
}
