//! The release build of the program, and running other tools.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A path from the root of the project.
pub(crate) fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Builds the program, and returns its path.
pub(crate) fn build() -> Result<PathBuf> {
    let name = format!("wordnook{}", std::env::consts::EXE_SUFFIX);
    run(&mut release_build())?;
    Ok(in_project("target/release").join(name))
}

/// Builds it for another system, and returns its folder.
pub(crate) fn build_for(target: &str) -> Result<PathBuf> {
    run(release_build().args(["--target", target]))?;
    Ok(in_project("target").join(target).join("release"))
}

fn release_build() -> Command {
    let mut build = cargo();
    build.args([
        "build",
        "--release",
        "--package=wordnook",
        "--target-dir=target",
    ]);
    build
}

pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("--locked").current_dir(in_project(""));
    cargo
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

pub(crate) fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let ended = command.stderr(Stdio::inherit()).output();
    let ended = ended.with_context(|| format!("cannot run {name}; is it installed?"))?;
    ensure!(ended.status.success(), "{command:?} failed");
    Ok(String::from_utf8(ended.stdout)?)
}
