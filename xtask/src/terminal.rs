//! A program on a pseudo-terminal of 80 by 24.

use std::io::{Read, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

pub(crate) const COLUMNS: u16 = 80;
pub(crate) const ROWS: u16 = 24;

pub(crate) struct Terminal {
    pub(crate) emulator: vt100::Parser,
    pub(crate) child: Box<dyn Child + Send + Sync>,
    pub(crate) spawned: Instant,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
}

impl Terminal {
    /// `home` is the folder for whatever the program stores.
    pub(crate) fn start(program: &Path, arguments: &str, home: &Path) -> Result<Self> {
        let size = PtySize {
            rows: ROWS,
            cols: COLUMNS,
            ..PtySize::default()
        };
        let pty = native_pty_system().openpty(size)?;
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("HOME", home);
        command.env("WORDNOOK_HOME", home);
        Ok(Self {
            emulator: vt100::Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0),
            keys: pty.master.take_writer()?,
            output: pty.master.try_clone_reader()?,
            spawned: Instant::now(),
            child: pty.slave.spawn_command(command)?,
        })
    }

    pub(crate) fn press(&mut self, keys: &str) -> Result<()> {
        Ok(self.keys.write_all(keys.as_bytes())?)
    }

    pub(crate) fn wait_for(&mut self, text: &str) -> Result<()> {
        let mut buffer = [0; 1 << 16];
        while !self.emulator.screen().contents().contains(text) {
            let count = self.output.read(&mut buffer)?;
            ensure!(count > 0, "the program ended before it showed {text:?}");
            self.emulator.process(&buffer[..count]);
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
