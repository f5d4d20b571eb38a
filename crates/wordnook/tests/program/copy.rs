//! A copy of the program that goes on running while a test does other things.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::home::Home;

pub(crate) struct Copy(pub(crate) Child, pub(crate) BufReader<ChildStdout>);

impl Copy {
    pub(crate) fn start(home: &Home, arguments: &str) -> Self {
        let mut child = home
            .command(arguments)
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// Types, and reads up to a line that holds `awaited`.
    pub(crate) fn play(&mut self, input: &str, awaited: &str) -> String {
        self.0
            .stdin
            .as_mut()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let mut text = String::new();
        while !text.contains(awaited) {
            assert!(self.1.read_line(&mut text).unwrap() > 0, "{text}");
        }
        text
    }
}

impl Drop for Copy {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().unwrap();
    }
}
