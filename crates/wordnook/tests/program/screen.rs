//! The full-screen game on a real pseudo-terminal.

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::terminal::Terminal;

const INVITATION: &str = "and press Enter.";

fn send(terminal: &Terminal, signal: Signal) {
    kill_process(Pid::from_raw(terminal.id() as i32).unwrap(), signal).unwrap();
}

#[test]
fn a_puzzle_is_won_and_the_next_one_lost() {
    let mut terminal = Terminal::start("puzzle --strict --secret abbey --guesses 3", &[]);
    terminal.on(INVITATION, "eerie\rzzzzz\r");
    terminal.on("zzzzz is not in the dictionary", "\x15abbey\r");
    terminal.wait_until(|terminal| terminal.text().contains("play again"));
    for text in [
        "e _ _ _ _",
        "only one E",
        "It took you 2 guesses.",
        "ABBEY: a",
    ] {
        terminal.assert_shows(text);
    }
    terminal.press("\r");
    terminal.on(INVITATION, "soare\rroate\rsoare\r");
    terminal.on("Out of guesses: the secret word was", "q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn word_guess_is_won_and_the_next_one_lost() {
    let mut terminal = Terminal::start("guess --secret otter --clue swimmer", &[]);
    terminal.on(INVITATION, "t\r\t");
    terminal.on("Clue: swimmer", "otter\r");
    terminal.on("Correct: the secret word is OTTER!", "\r");
    terminal.on("10 guesses left", &"5\r".repeat(10));
    terminal.on("Out of guesses", "\x1b");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_menu_starts_the_game_that_was_chosen_and_is_returned_to() {
    let mut terminal = Terminal::start("", &[]);
    terminal.on("[Word Puzzle]", "\x1b[C\x1b[B\x1b[C\r");
    terminal.on("Word Guess · forgiving", "\x1b");
    terminal.on("[Forgiving]", "q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn the_coach_answers_beside_the_screen_and_a_game_is_reviewed_and_shared() {
    let mut terminal = Terminal::start("puzzle --strict --secret abbey", &[]);
    terminal.on(INVITATION, "kebab\r\x14");
    terminal.on("1 word is left.", "\x14");
    terminal.on("Try ABBEY.", "abbey\r");
    terminal.on("R review", "r");
    terminal.on("Skill", "\r");
    terminal.on("S share", "s");
    terminal.on("2/6 (strict, with the coach)", "\x04");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn every_way_out_restores_the_terminal() {
    for (keys, signal, status) in [
        ("\x1b", None, Some(0)),
        ("/quit\r", None, Some(0)),
        ("\x04", None, Some(0)),
        ("\x03", None, Some(130)),
        ("", Some(Signal::INT), Some(130)),
        ("", Some(Signal::TERM), None),
        ("", Some(Signal::HUP), None),
    ] {
        let mut terminal = Terminal::start("puzzle", &[]);
        terminal.on(INVITATION, "");
        assert!(!terminal.has_usual_screen() && !terminal.has_first_modes());
        terminal.press(keys);
        signal.inspect(|&signal| send(&terminal, signal));
        let ended = terminal.finish();
        assert!(
            status.map_or(ended != 0, |status| ended == status),
            "{keys:?} {signal:?}"
        );
        assert!(
            terminal.has_usual_screen() && terminal.has_first_modes(),
            "{keys:?} {signal:?}"
        );
    }
}

#[test]
fn a_result_stays_on_the_terminal_after_ctrl_c_too() {
    let home = Home::new().with("pets.txt", "cat\ndog");
    let code = home.run("guess --words pets.txt --share", "").stdout;
    let mut terminal = Terminal::start(&format!("play {}", code.trim()), &[]);
    terminal.on(INVITATION, "/giveup\r");
    terminal.on("next word", "\x1b");
    terminal.on("H hand in", "hAna\r");
    terminal.on("the result stays", "\x03");
    assert_eq!(terminal.finish(), 130);
    assert!(terminal.has_usual_screen());
    terminal.assert_shows("WNR20X");
}

#[test]
fn a_paste_never_submits_a_guess() {
    let mut terminal = Terminal::start("puzzle --secret abbey", &[]);
    terminal.on(INVITATION, "\x1b[200~abbey\rother\n\x1b[201~\t");
    terminal.on("Clue:", "\r");
    terminal.on("It took you 1 guess.", "q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_burst_of_keys_is_taken_whole_with_no_further_key() {
    let mut terminal = Terminal::start("puzzle --secret abbey", &[]);
    terminal.on(INVITATION, &format!("{}\x15abbey\r", "x".repeat(1500)));
    terminal.on("It took you 1 guess.", "");
    terminal.on("play again", &format!("\r{}\x03", "x".repeat(10_000)));
    assert_eq!(terminal.finish(), 130);
}

#[test]
fn the_screen_follows_a_resize_and_keeps_the_guess() {
    let mut terminal = Terminal::start("puzzle --secret abbey", &[]);
    terminal.on(INVITATION, "abb");
    terminal.resize(39, 12);
    terminal.on("window larger", "");
    terminal.resize(40, 12);
    terminal.on("A   B   B", "ey\r");
    terminal.on("Congratulations!", "q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn colour_follows_the_option_then_the_environment() {
    for (option, no_color, expected) in [
        ("auto", "", true),
        ("auto", "1", false),
        ("never", "", false),
        ("always", "1", true),
    ] {
        let arguments = format!("guess --secret ox --color {option}");
        let mut terminal = Terminal::start(&arguments, &[("NO_COLOR", no_color)]);
        terminal.on(INVITATION, "o\r");
        terminal.on("Good guess!", "");
        assert_eq!(terminal.has_colour(), expected, "{option} {no_color}");
        terminal.press("\x04");
        assert_eq!(terminal.finish(), 0);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::io::Read;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    use rustix::process::kill_process_group;

    use super::*;
    use crate::support::PROGRAM;
    use crate::terminal::PATIENCE;

    fn eventually(mut holds: impl FnMut() -> bool) {
        let start = Instant::now();
        while !holds() {
            assert!(start.elapsed() < PATIENCE);
            sleep(Duration::from_millis(10));
        }
    }

    /// A line of the status of each of the program's threads.
    fn status(terminal: &Terminal, name: &str) -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{}/task", terminal.id())).unwrap();
        let line = |thread: std::io::Result<fs::DirEntry>| {
            let status = fs::read_to_string(thread.unwrap().path().join("status")).unwrap();
            status
                .lines()
                .find(|line| line.starts_with(name))
                .unwrap()
                .to_owned()
        };
        threads.map(line).collect()
    }

    fn is_in_state(terminal: &Terminal, state: &str) -> bool {
        status(terminal, "State")
            .iter()
            .all(|line| line.contains(state))
    }

    #[test]
    fn ctrl_z_hands_the_terminal_to_the_shell_until_the_game_is_continued() {
        // The second game is started by a script, which must stop with it.
        for game in ["$0 puzzle --secret abbey", "($0 puzzle --secret abbey; :)"] {
            let mut shell = CommandBuilder::new("sh");
            let script = format!("{game}; echo status $?; read line; fg");
            shell.args(["-m", "-c", &script, PROGRAM]);
            let mut terminal = Terminal::run(shell, &[]);
            terminal.on(INVITATION, "abb\x1a");
            terminal.on(&format!("status {}", 128 + Signal::TSTP.as_raw()), "");
            assert!(terminal.has_usual_screen() && terminal.has_first_modes());
            terminal.press("\n");
            terminal.on(INVITATION, "ey\r");
            terminal.on("It took you 1 guess.", "q");
            assert_eq!(terminal.finish(), 0);
        }
    }

    #[test]
    fn a_game_that_is_continued_as_soon_as_its_script_has_stopped_goes_on() {
        let log = crate::support::scratch_folder().join("stops");
        let stopped = 128 + Signal::TSTP.as_raw();
        let script = format!(
            r#"($0 puzzle --secret abbey; :); while [ $? = {stopped} ]; do echo >>"$1"; fg; done"#
        );
        let mut shell = CommandBuilder::new("sh");
        shell.args(["-m", "-c", &script, PROGRAM, log.to_str().unwrap()]);
        let mut terminal = Terminal::run(shell, &[]);
        terminal.on(INVITATION, "abb");
        // Many times, since the shell does not always come first.
        for stops in 1..=50 {
            terminal.press("\x1a");
            eventually(|| fs::metadata(&log).is_ok_and(|log| log.len() == stops));
            eventually(|| !terminal.has_first_modes());
        }
        terminal.press("ey\r");
        terminal.on("It took you 1 guess.", "q");
        assert_eq!(terminal.finish(), 0);
    }

    #[test]
    fn keys_are_never_left_to_the_line_editor_while_the_screen_is_set_up_again() {
        let mut terminal = Terminal::start("puzzle --secret abbey", &[]);
        terminal.on(INVITATION, "");
        for _ in 0..200 {
            send(&terminal, Signal::CONT);
            terminal.press("\x0c");
            assert!((0..20).all(|_| !terminal.has_first_modes()));
        }
        terminal.press("abbey\r");
        terminal.on("It took you 1 guess.", "q");
        assert_eq!(terminal.finish(), 0);
    }

    #[test]
    fn the_game_takes_the_keys_back_after_a_stop_that_it_could_not_notice() {
        let mut shell = CommandBuilder::new("sh");
        // Most shells restore their modes unasked. The stop may cut an escape sequence short,
        // which would swallow the next letter unless another sequence came first.
        let script = r"modes=$(stty -g); $0 puzzle --secret abbey
            stty $modes; printf '\033[m\nstopped\n'; read line; fg";
        shell.args(["-m", "-c", script, PROGRAM]);
        let mut terminal = Terminal::run(shell, &[]);
        terminal.on(INVITATION, "");
        kill_process_group(terminal.foreground_job(), Signal::STOP).unwrap();
        terminal.on("stopped", "");
        assert!(terminal.has_first_modes());
        terminal.press("\n");
        eventually(|| !terminal.has_first_modes());
        terminal.press("abbey\r");
        terminal.on("It took you 1 guess.", "q");
        assert_eq!(terminal.finish(), 0);
    }

    #[test]
    fn with_no_shell_to_continue_it_the_game_does_not_stop() {
        let mut terminal = Terminal::start("puzzle --secret abbey", &[]);
        terminal.on(INVITATION, "abb\x1aey\r");
        terminal.on("It took you 1 guess.", "");
        terminal.on("play again", "q");
        assert_eq!(terminal.finish(), 0);
    }

    #[test]
    fn no_thread_wakes_while_the_game_waits() {
        let mut terminal = Terminal::start("puzzle --secret abbey", &[]);
        terminal.on(INVITATION, "eerie\r");
        terminal.on("e e _ _ e", "");
        eventually(|| {
            let before = status(&terminal, "voluntary_ctxt_switches");
            sleep(Duration::from_millis(1500));
            before == status(&terminal, "voluntary_ctxt_switches")
                && is_in_state(&terminal, "sleeping")
        });
        terminal.press("\x04");
        assert_eq!(terminal.finish(), 0);
    }

    #[test]
    fn the_program_ends_when_its_terminal_goes_away_with_or_without_a_signal() {
        for gets_sighup in [true, false] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let mut command = CommandBuilder::new(PROGRAM);
            command.env("WORDNOOK_HOME", crate::support::scratch_folder());
            command.arg("puzzle");
            command.env("TERM", "xterm");
            command.set_controlling_tty(gets_sighup);
            let mut child = pty.slave.spawn_command(command).unwrap();
            let (mut reader, mut seen) = (pty.master.try_clone_reader().unwrap(), Vec::new());
            while !String::from_utf8_lossy(&seen).contains("quit") {
                let mut byte = [0];
                reader.read_exact(&mut byte).unwrap();
                seen.extend(byte);
            }
            drop((reader, pty));
            eventually(|| child.try_wait().unwrap().is_some());
            assert_ne!(child.wait().unwrap().exit_code(), 101, "it panicked");
        }
    }
}
