//! What the commands and their options select.

use std::collections::BTreeSet;

use crate::support::output;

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
    ] {
        assert!(credits.contains(notice), "{notice}");
    }
}

#[test]
fn help_and_version_go_to_standard_output() {
    assert!(output("--help", "").contains("Examples:"));
    assert!(output("guess -h", "").contains("--forgiving"));
    assert!(output("--version", "").contains(env!("CARGO_PKG_VERSION")));
}
