//! Plain mode on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{COLOR_VARIABLES, PROGRAM};

/// Only so that a hang fails instead of blocking the run.
const PATIENCE: Duration = Duration::from_secs(60);
const PROMPT: &str = "What is your guess?";

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    fn start(arguments: &str, environment: &[(&str, &str)]) -> Self {
        let size = PtySize {
            rows: 50,
            cols: 80,
            ..Default::default()
        };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split(' '));
        command.env("TERM", "xterm");
        COLOR_VARIABLES
            .iter()
            .for_each(|name| command.env_remove(name));
        environment
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            keys: pty.master.take_writer().unwrap(),
            output,
            screen: vt100::Parser::new(
                size.rows.try_into().unwrap(),
                size.cols.try_into().unwrap(),
                0,
            ),
            _master: pty.master,
        }
    }

    fn text(&self) -> String {
        self.screen.screen().contents()
    }

    #[track_caller]
    fn assert_shows(&self, expected: &str) {
        let text = self.text();
        assert!(text.contains(expected), "{text}");
    }

    /// Waits until the screen ends with a prompt, and types.
    fn answer(&mut self, prompt: &str, keys: &[u8]) {
        while !self.text().trim_end().ends_with(prompt) {
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("{}", self.text()));
            self.screen.process(&bytes);
        }
        self.keys.write_all(keys).unwrap();
    }

    fn finish(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.screen.process(&bytes);
        }
        self.child.kill().ok();
        self.child.wait().unwrap().exit_code()
    }

    fn has_colour(&self) -> bool {
        let mut cells = (0..50).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.any(|(row, column)| {
            self.screen.screen().cell(row, column).unwrap().bgcolor() != vt100::Color::Default
        })
    }
}

#[test]
fn a_terminal_gets_the_tip_and_the_definition_and_no_second_echo() {
    let mut terminal = Terminal::start("puzzle --secret taco", &[]);
    terminal.answer(PROMPT, b"coat\rtaco\r");
    assert_eq!(terminal.finish(), 0);
    let text = terminal.text();
    assert!(text.starts_with("Type /help"), "{text}");
    terminal.assert_shows("It took you 2 guesses.\ntaco: a tortilla");
    assert_eq!(text.matches("coat").count(), 1, "{text}");
}

#[test]
fn word_guess_shows_the_definition_before_it_offers_another_round() {
    let mut terminal = Terminal::start("guess --secret taco", &[]);
    terminal.answer("the word:", b"/giveup\r");
    terminal.answer("(yes/no)", b"no\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("The secret word was TACO.\ntaco: a tortilla");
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
            &format!("puzzle --secret taco --color {option}"),
            environment,
        );
        terminal.answer(PROMPT, b"coat\rtaco\r");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(terminal.has_colour(), expected, "{option} {environment:?}");
    }
}

#[test]
fn arrow_keys_edit_the_guess_and_stray_bytes_cost_nothing() {
    let mut terminal = Terminal::start("puzzle --secret taco", &[]);
    terminal.answer(PROMPT, b"\xff");
    terminal.answer(&format!("{PROMPT} \n{PROMPT}"), b"tao\x1b[D\x16\x1b[15~c\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("It took you 1 guess.");
}

#[test]
fn ctrl_d_and_ctrl_c_leave_with_their_status_and_keep_the_secret() {
    for (key, status) in [(b"\x04", 0), (b"\x03", 130)] {
        let mut terminal = Terminal::start("puzzle --secret taco", &[]);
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
    let mut terminal = Terminal::start("puzzle --secret taco --guesses 1", &[]);
    terminal.answer(PROMPT, b"\x1b");
    // Only a pause tells the Esc key from the start of a sequence.
    std::thread::sleep(Duration::from_secs(2));
    terminal.answer(PROMPT, b"taco\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("It took you 1 guess.");
}

#[test]
fn a_mistyped_command_is_played_and_points_to_the_help() {
    let mut terminal = Terminal::start("puzzle --secret taco", &[]);
    terminal.answer(PROMPT, b"/exit\rtaco\r");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_shows("/exit\nThat is no command");
    terminal.assert_shows("It took you 2 guesses.");
}
