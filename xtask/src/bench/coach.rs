//! The coach on the reference lists: its results must be the known ones, and its time is set beside the peer's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::timing::{Bench, Timing};
use super::{ranking, report};

const LISTS: &str = "--words answers.txt --dictionary guesses.txt";
const RUNS: usize = 3;

/// Drawn at random from the best 300.
const OPENERS: [(&str, u64); 10] = [
    ("orant", 8006),
    ("dance", 8035),
    ("starn", 8043),
    ("stire", 8016),
    ("scrae", 8030),
    ("crest", 8011),
    ("store", 8003),
    ("crost", 8001),
    ("react", 7981),
    ("armet", 8049),
];
const POSITIONS: [(&str, u64); 9] = [
    ("--strict --try salet", 7920),
    ("--hard --try salet", 8122),
    ("--try salet", 7929),
    ("--strict salet=_____", 609),
    ("--strict crane=_r__e", 355),
    ("--strict geese=_ee__", 19),
    ("--strict salet=____T bough=___gh", 13),
    ("--strict crane=_r__e tower=_O_ER", 32),
    ("mamma=mamMA", 12),
];
const EVERY_TENTH: [(&str, u64); 2] = [("--strict", 634), ("", 635)];
/// The most guesses that each game may take in all, and the most that it may lose.
const AUTOPLAY: [(&str, u64, usize); 3] = [
    ("puzzle --strict", 7923, 0),
    ("puzzle --hard", 8130, 0),
    ("guess", u64::MAX, 89),
];
const REVIEW_LOSSES: [f64; 3] = [0.004, 0.084, 0.0];

#[derive(clap::Args)]
pub(crate) struct Reference {
    /// The 2,315 answers of the original Wordle
    answers: PathBuf,
    /// Its 12,972 guesses
    guesses: PathBuf,
    /// The program that github.com/alex1770/wordle builds
    #[arg(long, value_name = "PATH")]
    peer: Option<PathBuf>,
    /// Only prove the best opener, which takes minutes, beside this earlier build of the program
    #[arg(long, value_name = "PATH", conflicts_with = "peer")]
    proof: Option<PathBuf>,
}

pub(super) fn run(program: &Path, reference: &Reference) -> Result<()> {
    let (answers, guesses) = (
        fs::read_to_string(&reference.answers)?,
        fs::read_to_string(&reference.guesses)?,
    );
    let with_lists = |program: &Path| {
        let bench = Bench::new(program)?;
        bench.write("answers.txt", &answers)?;
        bench.write("guesses.txt", &guesses).map(|()| bench)
    };
    let (ours, peer) = (
        with_lists(program)?,
        reference.peer.as_deref().map(with_lists).transpose()?,
    );
    if let Some(earlier) = &reference.proof {
        return [
            ("this build", ours),
            ("the earlier one", with_lists(earlier)?),
        ]
        .iter()
        .try_for_each(prove);
    }
    let beside_peer = |name: &str, timing: Timing, arguments: &str| -> Result<f64> {
        let other = peer.as_ref().map(|peer| {
            peer.time(
                &format!("-a guesses.txt -h answers.txt {arguments}"),
                "",
                RUNS,
            )
        });
        let Some(other) = other.transpose()?.map(|other| other.cpu_seconds) else {
            return report(&format!("{name:36} {timing}")).map(|()| 1.0);
        };
        report(&format!(
            "{name:36} {timing}; the peer {other:.2} s CPU: {:.1} times",
            other / timing.cpu_seconds
        ))?;
        Ok(other / timing.cpu_seconds)
    };
    let exact = |arguments: &str, total: u64| {
        let timing = ours.time(&format!("solve --exact --json {arguments}"), "", RUNS)?;
        let best = timing.json()?["best"][0].take();
        ensure!(
            best["total"] == total && best["proven"] == true,
            "{arguments} gives {best}, not {total}"
        );
        Ok(timing)
    };

    let mut product = 1.0;
    for (opener, total) in OPENERS {
        let timing = exact(&format!("{LISTS} --strict --try {opener}"), total)?;
        product *= beside_peer(
            &format!("{opener}: {total}"),
            timing,
            &format!("-w {opener}"),
        )?;
    }
    if peer.is_some() {
        report(&format!(
            "geometric mean: {:.1} times",
            f64::powf(product, 1.0 / OPENERS.len() as f64)
        ))?;
    }
    beside_peer("review", review(&ours)?, "-A crane.moist.shout")?;
    for (position, total) in POSITIONS {
        report(&format!(
            "{position:32} {total:4} {}",
            exact(&format!("{LISTS} {position}"), total)?
        ))?;
    }
    ours.write(
        "tenth.txt",
        Vec::from_iter(answers.lines().step_by(10)).join("\n"),
    )?;
    for (flag, total) in EVERY_TENTH {
        let timing = exact(
            &format!("--words tenth.txt --dictionary guesses.txt {flag}"),
            total,
        )?;
        report(&format!("every tenth answer {flag:13} {total:4} {timing}"))?;
    }
    ours.write(
        "tenth.txt",
        Vec::from_iter(answers.lines().skip(2).step_by(10)).join("\n"),
    )?;
    let timing = ours.time(
        "solve --exact --json --words tenth.txt --board ***** --guesses 6",
        "",
        RUNS,
    )?;
    let found = timing.json()?;
    ensure!(
        found["best"][0]["lost"] == 26 && found["optimal"] == true,
        "Word Guess should lose 26"
    );
    report(&format!("Word Guess on 232 words in six turns {timing}"))?;
    for (game, most_guesses, most_lost) in AUTOPLAY {
        let timing = ours.time(&format!("autoplay {game} {LISTS} --json"), "", 1)?;
        let played = timing.json()?;
        let lost = played["games"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|game| game["won"] != true)
            .count();
        report(&format!(
            "autoplay {game}: {} guesses, {lost} lost {timing}",
            played["total"]
        ))?;
        ensure!(
            played["total"]
                .as_u64()
                .is_some_and(|total| total <= most_guesses)
                && lost <= most_lost,
            "that is too many"
        );
    }
    ranking::run(&answers, &guesses)
}

fn prove((name, bench): &(&str, Bench)) -> Result<()> {
    let timing = bench.time(&format!("solve --strict --exact --json {LISTS}"), "", 1)?;
    let found = timing.json()?;
    ensure!(
        found["best"][0]["total"] == 7920 && found["optimal"] == true,
        "the best is 7920"
    );
    report(&format!("the best opener, by {name:16} {timing}"))
}

fn review(bench: &Bench) -> Result<Timing> {
    let timing = bench.time(
        &format!("review --secret shout crane moist shout --strict {LISTS} --json"),
        "",
        RUNS,
    )?;
    let moves = timing.json()?["moves"].take();
    report(&moves.to_string())?;
    for (index, exact) in REVIEW_LOSSES.into_iter().enumerate() {
        let loss = moves[index]["loss"]
            .as_f64()
            .context("a move has no loss")?;
        ensure!(
            (loss - exact).abs() <= 0.02,
            "a loss of {loss} should be {exact}"
        );
    }
    Ok(timing)
}
