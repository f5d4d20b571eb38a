//! The time and the memory of a whole process.

use std::fmt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::median;

/// A program, and a folder for its files and its history.
pub(super) struct Bench {
    program: PathBuf,
    folder: TempDir,
}

/// Medians, and what the last run printed.
pub(super) struct Timing {
    pub(super) seconds: f64,
    pub(super) cpu_seconds: f64,
    mebibytes: f64,
    pub(super) output: String,
}

impl Bench {
    pub(super) fn new(program: &Path) -> Result<Self> {
        Ok(Self {
            program: program.canonicalize()?,
            folder: tempfile::tempdir()?,
        })
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        Ok(fs::write(self.folder().join(name), content)?)
    }

    pub(super) fn time(&self, arguments: &str, input: &str, runs: usize) -> Result<Timing> {
        self.write("input", input)?;
        let (mut seconds, mut cpu, mut sizes, mut output) =
            (Vec::new(), Vec::new(), Vec::new(), String::new());
        for _ in 0..runs {
            let mut command = Command::new("time");
            command
                .args(["-o", "usage", "-f", "%U %S %M"])
                .arg(&self.program)
                .args(arguments.split_whitespace());
            command
                .current_dir(self.folder())
                .env("WORDNOOK_HOME", self.folder());
            let start = Instant::now();
            let run = command
                .stdin(File::open(self.folder().join("input"))?)
                .output()
                .context("cannot run GNU time")?;
            seconds.push(start.elapsed().as_secs_f64());
            ensure!(
                run.status.success(),
                "{arguments}: {}",
                String::from_utf8_lossy(&run.stderr)
            );
            let usage = fs::read_to_string(self.folder().join("usage"))?;
            let usage: Vec<f64> = usage
                .split_whitespace()
                .map(str::parse)
                .collect::<Result<_, _>>()?;
            let [user, system, kibibytes] = usage[..] else {
                anyhow::bail!("this is not GNU time")
            };
            cpu.push(user + system);
            sizes.push(kibibytes / 1024.0);
            output = String::from_utf8(run.stdout)?;
        }
        Ok(Timing {
            seconds: median(seconds),
            cpu_seconds: median(cpu),
            mebibytes: median(sizes),
            output,
        })
    }
}

impl Timing {
    pub(super) fn json(&self) -> Result<serde_json::Value> {
        Ok(serde_json::from_str(&self.output)?)
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:7.3} s {:6.2} s CPU {:5.0} MiB",
            self.seconds, self.cpu_seconds, self.mebibytes
        )
    }
}
