//! The time from spawn to the first screen, and the memory used by then.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::{median, report};
use crate::terminal::Terminal;

const RUNS: usize = 200;

pub(super) struct Start<'a> {
    pub(super) name: &'a str,
    pub(super) program: &'a Path,
    pub(super) arguments: &'a str,
    pub(super) home: &'a Path,
    /// The last thing that the first screen draws.
    pub(super) text: &'a str,
}

pub(super) fn beside_peer(program: &Path, peer: Option<&Path>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let home = folder.path();
    let ours = |name, arguments| Start {
        name,
        program,
        arguments,
        home,
        text: "Esc quit",
    };
    let peer = peer.map(|program| Start {
        name: "cl-wordle",
        program,
        arguments: "",
        home,
        text: "Wordle",
    });
    let ours = [
        ours("the menu", ""),
        ours("puzzle --strict", "puzzle --strict"),
    ];
    compare(&Vec::from_iter(ours.into_iter().chain(peer)))
}

/// The programs take turns, so that a busy moment slows them alike.
pub(super) fn compare(starts: &[Start]) -> Result<()> {
    let mut samples = vec![(Vec::new(), Vec::new()); starts.len()];
    for _ in 0..RUNS {
        for (start, (times, sizes)) in starts.iter().zip(&mut samples) {
            let mut terminal = Terminal::start(start.program, start.arguments, start.home)?;
            terminal.wait_for(start.text)?;
            times.push(terminal.spawned.elapsed().as_secs_f64() * 1000.0);
            sizes.push(peak_mebibytes(&terminal)?);
        }
    }
    for (start, (times, sizes)) in starts.iter().zip(samples) {
        report(&format!(
            "{:32} {:6.2} ms {:6.1} MiB",
            start.name,
            median(times),
            median(sizes)
        ))?;
    }
    Ok(())
}

fn peak_mebibytes(terminal: &Terminal) -> Result<f64> {
    let id = terminal
        .child
        .process_id()
        .context("the program has ended")?;
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.context("no peak size")?.trim_end_matches("kB").trim();
    Ok(kibibytes.parse::<f64>()? / 1024.0)
}
