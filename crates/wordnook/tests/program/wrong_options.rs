//! A wrong command line gets one line, with the cause and the choices, and status 2.

use std::process::Command;

use crate::support::{run, wordnook};

pub(crate) fn assert_refused(command: &mut Command, parts: &[&str]) {
    let run = run(command, "");
    assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{command:?}");
    let line = run.stderr.strip_suffix('\n').unwrap();
    assert!(!line.contains(char::is_control), "{line:?}");
    for part in parts {
        assert!(line.contains(part), "{line:?} lacks {part:?}");
    }
}

#[test]
fn each_kind_of_mistake_is_named_with_its_choices() {
    for (arguments, cause, choices) in [
        (
            "puzzle --secret b4ll",
            "'4' is not a letter",
            "1 to 64 letters",
        ),
        ("puzzle --secret=", "0 letters", "1 to 64 letters"),
        (
            &format!("guess --secret {}", "a".repeat(65)),
            "65 letters",
            "1 to 64 letters",
        ),
        ("puzzle --length 40", "length 40", "3 to 12"),
        ("guess --length 2", "length 2", "3 to 12"),
        ("words --length 0", "'0'", "3 to 12"),
        ("puzzle --length -1", "'-1'", "3 to 12"),
        ("puzzle --length", "needs a value", "--length <N>"),
        (
            "puzzle --secret cat --length 5",
            "length 3, not 5",
            "--length 3",
        ),
        ("puzzle --guesses 0", "'0'", "1 to 9999"),
        ("guess --guesses 10000", "'10000'", "1 to 9999"),
        ("puzzle --seed x", "'x'", "whole number"),
        ("puzzle --level hard", "'hard'", "easy, normal"),
        ("puzzle --level", "needs a value", "easy, normal"),
        ("guess --topic cars", "'cars'", "animals, body"),
        (
            "guess --topic body --level easy --length 12",
            "easy body word",
            "--length",
        ),
        (
            "guess --topic food --secret cat",
            "--topic cannot go with --secret",
            "choose one",
        ),
        ("--color red", "'red'", "auto, always, never"),
        ("puzzle --clue pet", "--clue", "add --secret"),
        ("puzzle --secret cat --clue=", "--clue", "write a clue"),
        (
            "puzzle --secret cat --level easy",
            "--secret cannot go with --level",
            "choose one",
        ),
        (
            "puzzle --no-hints --hard",
            "--no-hints cannot go with --hard",
            "choose one",
        ),
        (
            "puzzle --ultra --no-hints",
            "--ultra cannot go with --no-hints",
            "choose one",
        ),
        (
            "puzzle --seed 1 --seed 2",
            "--seed is given twice",
            "keep one",
        ),
        ("puzzle --strict=yes", "takes no value", "leave out"),
        ("puzzle --forgiving", "'--forgiving'", "--strict, --hard"),
        ("hangman --strict", "'--strict'", "--forgiving"),
        ("words --seed 1", "'--seed'", "--length, --level"),
        (
            "puzzle --secret cat --clue --strict",
            "--clue needs a value",
            "<TEXT>",
        ),
        ("--strict", "needs a command", "'wordnook puzzle --strict'"),
        (
            "--forgiving",
            "needs a command",
            "'wordnook guess --forgiving'",
        ),
        ("puzle", "'puzle'", "puzzle, guess, daily"),
        (
            "--color never guess",
            "command goes before",
            "'wordnook guess'",
        ),
    ] {
        assert_refused(&mut wordnook(arguments), &[cause, choices]);
    }
}

#[test]
fn control_characters_in_an_argument_are_spelt_out() {
    for arguments in [
        "puzzle --secret a\n\x1b[2J",
        "puzzle --a\n\x1b[2J",
        "a\n\x1b[2J",
    ] {
        assert_refused(&mut wordnook(arguments), &[r"a\n\u{1b}[2J"]);
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused() {
    use std::os::unix::ffi::OsStrExt;
    let latin1 = std::ffi::OsStr::from_bytes(b"caf\xe9");
    assert_refused(
        wordnook("puzzle --secret").arg(latin1),
        &["not valid UTF-8"],
    );
}
