//! Files that a chore writes, and that are committed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Write nothing, and fail if a committed file differs
    #[arg(long)]
    check: bool,
}

impl Output {
    pub(crate) fn put(&self, path: &Path, bytes: &[u8], chore: &str) -> Result<()> {
        let name = path.display();
        if !self.check {
            return fs::write(path, bytes).with_context(|| format!("cannot write {name}"));
        }
        ensure!(
            fs::read(path).is_ok_and(|stored| stored == bytes),
            "{name} is out of date: run `cargo xtask {chore}`"
        );
        Ok(())
    }
}

pub(crate) fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
