//! The release build of the program.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

/// A path from the root of the project.
pub(crate) fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Builds the program, and returns its path.
pub(crate) fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package", "wordnook"]);
    ensure!(
        cargo.current_dir(in_project("")).status()?.success(),
        "the build failed"
    );
    // This chore is a release build too, so the program lies beside it.
    let name = format!("wordnook{}", std::env::consts::EXE_SUFFIX);
    Ok(std::env::current_exe()?.with_file_name(name))
}
