//! A player with a folder for their files and their history.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::support::{Run, run, scratch_folder, wordnook};

pub(crate) struct Home(pub(crate) PathBuf);

impl Home {
    pub(crate) fn new() -> Self {
        Self(scratch_folder())
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.0.join(name), content).unwrap();
        self
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.0.join("history.sqlite3")
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = wordnook(arguments);
        command.current_dir(&self.0).env("WORDNOOK_HOME", &self.0);
        command
    }

    pub(crate) fn run(&self, arguments: &str, input: &str) -> Run {
        run(&mut self.command(arguments), input)
    }

    /// The output of a run that must succeed with nothing on standard error.
    #[track_caller]
    pub(crate) fn output(&self, arguments: &str, input: &str) -> String {
        let run = self.run(arguments, input);
        assert_eq!(
            (run.status, &*run.stderr),
            (Some(0), ""),
            "wordnook {arguments}"
        );
        run.stdout
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{arguments} --json"), "")).unwrap()
    }

    pub(crate) fn games(&self) -> Vec<Value> {
        parse_lines(&self.output("export", ""))
    }

    pub(crate) fn secrets(&self) -> Vec<String> {
        let secret = |game: &Value| game["secret"].as_str().unwrap().to_owned();
        self.games().iter().map(secret).collect()
    }

    pub(crate) fn import(&self, lines: impl AsRef<[u8]>) -> Run {
        std::fs::write(self.0.join("import.jsonl"), lines).unwrap();
        self.run("import import.jsonl", "")
    }
}

pub(crate) fn parse_lines(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[track_caller]
pub(crate) fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("{part:?} is missing or too early in:\n{text}"))
            .1;
    }
}
