//! Many Boards and the dodging secret, through the real program and its history.

use serde_json::json;

use crate::home::{Home, assert_has};
use crate::support::{output, wordnook};
use crate::wrong_options::assert_refused;

#[test]
fn the_dialogue_of_several_boards_is_exact() {
    assert_eq!(
        output(
            "puzzle --boards 3 --secret grape,abbey,moist --guesses 3",
            "cat\nabbey\ncrane\ngrape\n"
        ),
        "Welcome to the word guessing game!
Find 3 secret words of 5 letters in 3 guesses. Each guess is played on every open board.
What is your guess? cat
Sorry, the guess must have the same number of letters as the secret word.
What is your guess? abbey
Board 1: a _ _ e _ \nBoard 2 is solved: ABBEY.
Board 3: _ _ _ _ _ \n2 guesses left.
What is your guess? crane
Board 1: _ R A _ E \nBoard 3: _ _ _ _ _ \n1 guess left.
What is your guess? grape
Board 1 is solved: GRAPE.
Board 3: _ _ _ _ _ \nOut of guesses: the secret word was MOIST.
"
    );
}

#[test]
fn a_secret_dodges_among_a_list_across_a_pause_and_then_offers_another_game() {
    let home = Home::new().with("list.txt", "bat\ncat\nhat\ndog\nhorse\n");
    let begun = home.run("guess --evil --words list.txt", "a\nb\n");
    assert!(
        begun
            .stderr
            .ends_with("only those of 3 letters are played.\n")
    );
    assert_has(
        &begun.stdout,
        &[
            "The word dodges",
            "4 words are left.\n* * *",
            "There is 1 A in the word.\n3 words are left.\n10 guesses left.",
            "no Bs in this word.\n2 words are left.\n9 guesses left.",
        ],
    );
    std::fs::remove_file(home.0.join("list.txt")).unwrap();
    assert_has(
        &home.output("resume", "cat\nhat\nyes\n"),
        &[
            "2 words are left.",
            "is not cat.\n1 word is left.",
            "Correct: the secret word is HAT!",
            "4 words are left.",
        ],
    );
    let (stats, games) = (home.json("stats"), home.games());
    assert_eq!(
        (&stats["evil"]["guess"]["won"], &stats["guess"]["played"]),
        (&json!(1), &json!(0))
    );
    assert_eq!(
        (&games[0]["secret"], &games[0]["rules"]["forgiving"]),
        (&json!("hat"), &json!(true))
    );
}

#[test]
fn a_long_game_keeps_a_secret_that_fits() {
    let home = Home::new();
    home.output(
        "puzzle --evil --strict",
        &("crane\n".repeat(70) + "blimp\n"),
    );
    let resumed = home.output("resume", "");
    assert_has(
        &resumed,
        &["You guessed blimp.\nYour hint is: _ _ _ _ _ \n"],
    );
}

#[test]
fn the_four_board_daily_is_apart_from_the_single_one() {
    let home = Home::new();
    home.output("daily 1", "motor\n");
    home.output("daily 1 --boards 4", "crane\n/giveup\n");
    assert_has(
        &home.output("play four-1", ""),
        &["already played", "Wordnook four-board daily 1 X/9"],
    );
    assert_has(
        &home.output("daily 1", "rumor\n"),
        &["You guessed motor.", "It took you 2 guesses."],
    );
    let stats = home.json("stats");
    assert_eq!(
        (&stats["boards"]["played"], &stats["strict"]["played"]),
        (&json!(1), &json!(1))
    );
}

#[test]
fn options_that_do_not_go_together_are_named() {
    let code = output("puzzle --boards 2 --share", "");
    for (arguments, cause) in [
        ("puzzle --boards 1", "from 2 to 32"),
        ("puzzle --boards 33", "from 2 to 32"),
        ("puzzle --boards 2 --hard", "cannot go with --hard"),
        ("puzzle --boards 2 --ultra", "cannot go with --ultra"),
        ("puzzle --boards 2 --no-hints", "cannot go with --no-hints"),
        ("puzzle --boards 2 --evil", "cannot go with --evil"),
        (
            "puzzle --boards 3 --secret cat,dog",
            "3 secrets with commas between, not 2",
        ),
        ("puzzle --boards 2 --secret cat,horse", "differ in length"),
        (
            "puzzle --boards 2 --secret cat,CAT",
            "'cat' is the secret of two boards",
        ),
        ("puzzle --boards 2 --secret cat,d0g", "cannot be 'd0g'"),
        ("puzzle --boards 32 --topic jobs", "choose fewer boards"),
        ("guess --boards 2", "unexpected '--boards'"),
        ("guess --evil --secret cat", "cannot go with --secret"),
        ("puzzle --evil --no-hints", "cannot go with --no-hints"),
        ("daily --boards 8", "has 4 boards"),
        ("daily --boards 4 --hard", "cannot go with --hard"),
        (
            &format!("play {} --name Ana", code.trim()),
            "--name is for Word Puzzle and Word Guess",
        ),
    ] {
        assert_refused(&mut wordnook(arguments), &[cause]);
    }
}

#[test]
fn fewer_guesses_than_boards_are_refused_also_in_a_code() {
    let code = "w2Nco7CsAgEAXAu7x6u6TyKovFmogIfsJqAkG8e4pgOTADQbKHYTTQRuVOiZgRVC4PAiwxxDn_LuQaW184VMrfrCU8olFKhxlwVfRsMPucHw7415f5fc";
    for arguments in [
        "puzzle --boards 4 --guesses 3",
        "puzzle --boards 4 --guesses 3 --share",
        &format!("play {code}"),
    ] {
        assert_refused(
            &mut wordnook(arguments),
            &["4 boards cannot be solved in 3;"],
        );
    }
}
