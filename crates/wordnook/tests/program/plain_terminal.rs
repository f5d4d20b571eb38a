//! Plain mode on a real pseudo-terminal.

use std::time::Duration;

use crate::terminal::Terminal;

const PROMPT: &str = "What is your guess?";

#[test]
fn a_terminal_gets_the_tip_and_the_definition_and_no_second_echo() {
    let mut terminal = Terminal::start("puzzle --plain --secret taco", &[]);
    terminal.answer(PROMPT, b"coat\rtaco\r");
    assert_eq!(terminal.finish(), 0);
    let text = terminal.text();
    assert!(text.starts_with("Type /help"), "{text}");
    terminal.assert_shows("It took you 2 guesses.\ntaco: a");
    assert_eq!(text.matches("coat\n").count(), 1, "{text}");
}

#[test]
fn word_guess_shows_the_definition_before_it_offers_another_round() {
    let mut terminal = Terminal::start("guess --plain --secret taco", &[]);
    terminal.answer("the word:", b"/giveup\r");
    terminal.answer("(yes/no)", b"no\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("The secret word was TACO.\ntaco: a");
}

#[test]
fn colour_follows_the_option_then_the_environment() {
    for (option, environment, expected) in [
        ("auto", &[][..], true),
        ("auto", &[("NO_COLOR", "1")], false),
        ("auto", &[("TERM", "dumb")], false),
        ("auto", &[("TERM", "dumb"), ("CI", "true")], false),
        ("never", &[], false),
        ("always", &[("NO_COLOR", "1")], true),
    ] {
        let mut terminal = Terminal::start(
            &format!("puzzle --plain --secret taco --color {option}"),
            environment,
        );
        terminal.answer(PROMPT, b"coat\rtaco\r");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(terminal.has_colour(), expected, "{option} {environment:?}");
    }
}

#[test]
fn arrow_keys_edit_the_guess_and_stray_bytes_cost_nothing() {
    let mut terminal = Terminal::start("puzzle --plain --secret taco", &[]);
    terminal.answer(PROMPT, b"\xff");
    terminal.answer(&format!("{PROMPT} \n{PROMPT}"), b"tao\x1b[D\x16\x1b[15~c\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("It took you 1 guess.");
}

#[test]
fn ctrl_d_and_ctrl_c_leave_with_their_status_and_keep_the_secret() {
    for (key, status) in [(b"\x04", 0), (b"\x03", 130)] {
        let mut terminal = Terminal::start("puzzle --plain --secret taco", &[]);
        terminal.answer(PROMPT, key);
        assert_eq!(terminal.finish(), status);
        assert!(
            terminal.text().trim_end().ends_with(PROMPT),
            "{}",
            terminal.text()
        );
    }
}

#[test]
fn a_lone_escape_does_not_swallow_the_next_letter() {
    let mut terminal = Terminal::start("puzzle --plain --secret taco --guesses 1", &[]);
    terminal.answer(PROMPT, b"\x1b");
    // Only a pause tells the Esc key from the start of a sequence.
    std::thread::sleep(Duration::from_millis(500));
    terminal.answer(PROMPT, b"taco\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("It took you 1 guess.");
}

#[test]
fn a_mistyped_command_is_played_and_points_to_the_help() {
    let mut terminal = Terminal::start("puzzle --plain --secret taco", &[]);
    terminal.answer(PROMPT, b"/exit\rtaco\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("/exit\nThat is no command");
    terminal.assert_shows("It took you 2 guesses.");
}

#[test]
fn the_environment_can_ask_for_plain_mode() {
    for environment in [("WORDNOOK_PLAIN", "1"), ("TERM", "dumb")] {
        let mut terminal = Terminal::start("", &[environment]);
        terminal.answer(PROMPT, b"/quit\r");
        assert_eq!(terminal.finish(), 0);
    }
}

#[test]
fn a_kept_list_is_handed_in_and_deleted_line_by_line() {
    let home = crate::home::Home::new().with("farm.txt", "cat\ndog");
    let code = home.output("puzzle --words farm.txt --share", "");
    home.output(&format!("play {}", code.trim()), "/giveup\n");
    let mut terminal = Terminal::start(
        "games --plain",
        &[("WORDNOOK_HOME", home.0.to_str().unwrap())],
    );
    for (shown, answer) in [
        ("lists for your lists.", "lists\r"),
        ("1. farm (Word Puzzle · 2 words), at word 2 of 2.", "1\r"),
        ("6. Hand in", "6\r"),
        ("Under which name?", "Ana\r"),
        ("Wordnook result of Ana", "7\r"),
        ("Delete farm with its results?", "yes\r"),
        ("There are no lists yet.", "\r"),
    ] {
        terminal.wait_until(|terminal| terminal.text().contains(shown));
        terminal.press(answer.as_bytes());
    }
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_listener_hears_nothing_twice_and_is_told_the_limit() {
    for (game, once, limit) in [
        (
            "puzzle --boards 4",
            "Find 4 secret words",
            "9 guesses left.",
        ),
        (
            "puzzle --evil --guesses 7",
            "words are left.",
            "7 guesses left.",
        ),
    ] {
        let mut terminal = Terminal::start(&format!("{game} --plain"), &[]);
        terminal.answer(PROMPT, b"/giveup\r");
        assert_eq!(terminal.finish(), 0);
        let heard = terminal.text();
        assert_eq!(heard.matches(once).count(), 1, "{heard}");
        assert!(!heard.contains("wordnook review"), "{heard}");
        assert!(crate::support::output(game, "/help\n").contains(limit));
    }
}
