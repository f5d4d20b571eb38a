use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

/// `.ci/release` names the program of an archive.
pub(crate) const PROGRAM: &str = match option_env!("TESTED_PROGRAM") {
    Some(path) => path,
    None => env!("CARGO_BIN_EXE_wordnook"),
};

/// The settings by which a developer's own shell could change what is shown.
pub(crate) const DISPLAY_VARIABLES: [&str; 10] = [
    "NO_COLOR",
    "CLICOLOR",
    "CLICOLOR_FORCE",
    "COLORTERM",
    "WORDNOOK_PLAIN",
    "WORDNOOK_UI",
    "LANGUAGE",
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
];

/// A younger folder may be that of a run that is still going on.
const STALE_AFTER: Duration = Duration::from_secs(3600);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// A new folder under the build's own, so that no test meets another's history, or the developer's.
pub(crate) fn scratch_folder() -> PathBuf {
    static RUN: LazyLock<PathBuf> = LazyLock::new(|| {
        let parent = Path::new(env!("CARGO_TARGET_TMPDIR"));
        remove_stale_runs(parent);
        tempfile::tempdir_in(parent).unwrap().keep()
    });
    tempfile::tempdir_in(&*RUN).unwrap().keep()
}

fn remove_stale_runs(parent: &Path) {
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(parent).unwrap().flatten() {
        let is_run = entry.file_name().to_string_lossy().starts_with(".tmp");
        if is_run && age(&entry).is_some_and(|age| age > STALE_AFTER) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

/// The program with some arguments, which are separated by spaces.
pub(crate) fn wordnook(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ').filter(|word| !word.is_empty()));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env("WORDNOOK_HOME", scratch_folder());
    for name in DISPLAY_VARIABLES {
        command.env_remove(name);
    }
    command
}

pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A game may end before it has read all of its input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The output of a run that must succeed with nothing on standard error.
pub(crate) fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(&mut wordnook(arguments), input);
    assert_eq!(
        (run.status, &*run.stderr),
        (Some(0), ""),
        "wordnook {arguments}"
    );
    run.stdout
}

/// A file, by its path from this crate.
pub(crate) fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The name and the arguments of each recorded game.
pub(crate) fn recorded_games() -> Vec<(String, String)> {
    let parse = |line: &str| {
        let (name, arguments) = line.split_once("\twordnook ").unwrap();
        (
            format!("tests/cases/dialogues/{name}"),
            arguments.to_owned(),
        )
    };
    read("tests/cases/dialogues/commands.tsv")
        .lines()
        .map(parse)
        .collect()
}
