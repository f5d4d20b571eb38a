//! Input and output that go wrong must be harmless.

use proptest::prelude::*;

use crate::support::{output, read, recorded_games, run, wordnook};

#[test]
fn end_of_input_at_any_prompt_leaves_at_once_and_keeps_the_secret() {
    for (name, arguments) in recorded_games() {
        let (input, whole) = (read(&format!("{name}.in")), read(&format!("{name}.out")));
        let lines = Vec::from_iter(input.split_inclusive('\n'));
        for count in 0..lines.len() {
            let played = output(&arguments, lines[..count].concat());
            // All that was said is the start of the whole game, up to the next line's echo.
            let said = played
                .strip_suffix("? \n")
                .map_or(played.clone(), |rest| format!("{rest}? "));
            let unsaid = whole
                .strip_prefix(&said)
                .unwrap_or_else(|| panic!("{name}: {played}"));
            assert!(unsaid.starts_with(lines[count]), "{name}: {played}");
        }
    }
}

#[test]
fn a_last_line_needs_no_newline_and_a_first_may_have_a_bom() {
    assert!(output("puzzle --secret ox", "\u{feff}ox").ends_with("It took you 1 guess.\n"));
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for arguments in [
        "puzzle",
        "guess",
        "words",
        "words --json",
        "credits",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = run(wordnook(arguments).stdout(writer), "a\n".repeat(1000));
        assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn a_closed_standard_error_changes_no_status() {
    for (arguments, status) in [("puzzle --length 40", 2), ("puzzle --strict --secret ß", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            run(wordnook(arguments).stderr(writer), "").status,
            Some(status)
        );
    }
}

#[test]
fn invalid_utf8_is_a_non_letter() {
    let played = output("puzzle --secret café", b"caf\xe9\ncaf\xc3\xa9\n");
    assert!(played.contains("? caf\u{fffd}\nYour hint is: C A F _ \n"));
    assert!(played.ends_with("It took you 2 guesses.\n"));
}

#[test]
fn control_characters_are_spelt_out_even_when_colour_is_on() {
    let played = output(
        "guess --color always --secret llama --clue a\x07b",
        "\x1b[2J\n\u{9b}\n/clue\n",
    );
    assert!(
        played.contains("\n\\u{1b}[2J\n\n\\u{1b}[2J is not a word: only letters are allowed.\n")
    );
    assert!(played.contains("\n\\u{9b} is not a letter at all!\n"));
    assert!(played.contains("\nClue: a\\u{7}b\n"));
    assert!(!played.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_long_line_is_refused_for_free_at_every_prompt() {
    let long = "x".repeat(5000);
    let played = output(
        "guess --secret ox --guesses 1",
        format!("{long}\nox\n{long}\nno\n"),
    );
    assert_eq!(
        played
            .matches("Sorry, that line is too long: the limit is 4 KiB.\n")
            .count(),
        2
    );
    assert!(played.contains("Correct: the secret word is OX!"));
    assert!(played.ends_with("(yes/no)\nno\n"));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::{Command, Stdio};

    use crate::support::{PROGRAM, Run, run};

    /// Runs a shell script, in which `$0` is the program.
    fn shell(script: &str) -> Run {
        let mut command = Command::new("sh");
        run(
            command
                .args(["-c", script, PROGRAM])
                .env("WORDNOOK_HOME", crate::support::scratch_folder())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped()),
            "",
        )
    }

    #[test]
    fn a_line_of_a_gigabyte_is_refused_within_256_mib_and_the_game_goes_on() {
        let run = shell(
            r#"{ head -c 1073741824 /dev/zero; printf '\nox\n'; } |
               (ulimit -v 262144 && exec "$0" puzzle --secret ox --color never)"#,
        );
        assert_eq!((run.status, &*run.stderr), (Some(0), ""));
        assert!(run.stdout.ends_with(
            "? ...\nSorry, that line is too long: the limit is 4 KiB.\n\
             What is your guess? ox\nCongratulations! You guessed it!\nIt took you 1 guess.\n"
        ));
    }

    #[test]
    fn a_failed_read_or_write_is_one_line_and_status_1() {
        for (script, cause) in [
            (r#""$0" puzzle < /"#, "cannot read standard input"),
            (
                r#""$0" puzzle > /dev/full"#,
                "cannot write to standard output",
            ),
            (
                r#""$0" words > /dev/full"#,
                "cannot write to standard output",
            ),
        ] {
            let run = shell(script);
            assert_eq!(
                (run.status, run.stderr.lines().count()),
                (Some(1), 1),
                "{run:?}"
            );
            assert!(run.stderr.contains(cause), "{run:?}");
        }
    }
}

fn line() -> impl Strategy<Value = Vec<u8>> {
    let text = prop_oneof![
        4 => "[a-zA-Zßé]",
        4 => "(those|chose|geese|earth|ethos|straße|[a-z]{4,6})",
        2 => "(yes|y|/giveup|/help|/letters|/clue|/hint| )",
        2 => "(?s).{0,12}",
    ];
    prop_oneof![
        12 => text.prop_map(String::into_bytes),
        3 => prop::collection::vec(any::<u8>(), 0..12),
        1 => (any::<u8>(), 4090..4100usize).prop_map(|(byte, length)| vec![byte; length]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn no_sequence_of_lines_fails_or_prints_a_control_character(
        game in "puzzle( --strict| --hard| --ultra| --no-hints)?|guess( --forgiving)?",
        options in "( --secret those)?( --guesses [1-3])? --seed [0-9]",
        lines in prop::collection::vec(line(), 0..40),
    ) {
        // With colour on, nothing is stripped on the way out.
        let played = output(&format!("{game}{options} --no-save --color always"), lines.join(&b'\n'));
        let own_colours = ["\x1b[0m", "\x1b[1m", "\x1b[30m", "\x1b[102m", "\x1b[103m", "\n"];
        let rest = own_colours.iter().fold(played, |text, code| text.replace(code, ""));
        prop_assert!(!rest.contains(char::is_control), "{:?}", rest);
    }
}
