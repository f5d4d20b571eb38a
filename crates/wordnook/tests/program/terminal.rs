//! A real pseudo-terminal, with an emulator that shows what a player would see.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{DISPLAY_VARIABLES, PROGRAM, scratch_folder};

/// Only so that a hang fails instead of blocking the run.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    master: Box<dyn MasterPty + Send>,
    first_modes: String,
}

impl Terminal {
    pub(crate) fn start(arguments: &str, environment: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
        Self::run(command, environment)
    }

    pub(crate) fn run(mut command: CommandBuilder, environment: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        command.env("TERM", "xterm");
        command.env("WORDNOOK_HOME", scratch_folder());
        for name in DISPLAY_VARIABLES {
            command.env_remove(name);
        }
        for (name, value) in environment {
            command.env(name, value);
        }
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        Self {
            first_modes: format!("{:?}", pty.master.get_termios()),
            child: pty.slave.spawn_command(command).unwrap(),
            keys: pty.master.take_writer().unwrap(),
            output,
            emulator: vt100::Parser::default(),
            master: pty.master,
        }
    }

    pub(crate) fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub(crate) fn assert_shows(&self, expected: &str) {
        let text = self.text();
        assert!(text.contains(expected), "{text}");
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("{}", self.text());
            };
            self.emulator.process(&bytes);
        }
    }

    pub(crate) fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.keys.write_all(keys.as_ref()).unwrap();
    }

    /// Waits until the screen shows some text, and types.
    #[track_caller]
    pub(crate) fn on(&mut self, text: &str, keys: &str) {
        self.wait_until(|terminal| terminal.text().contains(text));
        self.press(keys);
    }

    /// Waits until the screen ends with a prompt, and types.
    #[track_caller]
    pub(crate) fn answer(&mut self, prompt: &str, keys: &[u8]) {
        self.wait_until(|terminal| terminal.text().trim_end().ends_with(prompt));
        self.press(keys);
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        let size = PtySize {
            rows,
            cols,
            ..Default::default()
        };
        self.master.resize(size).unwrap();
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn foreground_job(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap()
    }

    pub(crate) fn finish(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.emulator.process(&bytes);
        }
        self.child.kill().ok();
        self.child.wait().unwrap().exit_code()
    }

    /// All that is still to be written, also what would scroll out of sight.
    #[cfg(unix)]
    pub(crate) fn transcript(&self) -> String {
        let parts = std::iter::from_fn(|| self.output.recv_timeout(PATIENCE).ok());
        String::from_utf8(parts.flatten().collect()).unwrap()
    }

    pub(crate) fn has_first_modes(&self) -> bool {
        format!("{:?}", self.master.get_termios()) == self.first_modes
    }

    /// Whether the screen is as a shell would want it.
    pub(crate) fn has_usual_screen(&self) -> bool {
        let screen = self.emulator.screen();
        !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
    }

    pub(crate) fn has_colour(&self) -> bool {
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.any(|(row, column)| {
            let cell = self.emulator.screen().cell(row, column).unwrap();
            [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2]
        })
    }
}
