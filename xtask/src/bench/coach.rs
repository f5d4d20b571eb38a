//! The coach on the reference lists: its results must be the known ones, and its time is set beside the peer's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wordnook_play::{List, Pack, Profile, Rules, Secrets, Session, Setup};

use super::timing::{Bench, Timing};
use super::{ranking, report};

const LISTS: &str = "--words answers.txt --dictionary guesses.txt";
const RUNS: usize = 3;

const OPENERS: [(&str, u64); 4] = [
    ("salet", 7920),
    ("crate", 7926),
    ("crane", 7930),
    ("raise", 8014),
];
const POSITIONS: [(&str, u64); 8] = [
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
            f64::powf(product, 0.25)
        ))?;
    }
    beside_peer("review", review(&ours, &answers)?, "-A crane.moist.shout")?;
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
    for game in ["puzzle --strict", "guess"] {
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
    }
    ranking::run(&answers, &guesses)
}

fn review(bench: &Bench, answers: &str) -> Result<Timing> {
    let seed = seed_that_deals("shout", answers)?;
    bench.time(
        &format!("puzzle --strict {LISTS} --seed {seed}"),
        "crane\nmoist\nshout\n",
        1,
    )?;
    let timing = bench.time("review --json", "", RUNS)?;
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

fn seed_that_deals(word: &str, answers: &str) -> Result<u64> {
    let list = List::from_lines(answers, Default::default()).ok();
    let secrets = Secrets::List(list.context("the answers are not one word a line")?.into());
    let setup = Setup::new(Rules::Puzzle(Default::default()), secrets, &Pack::english());
    let deals = |&seed: &u64| {
        Session::start(
            Setup {
                seed: Some(seed),
                ..setup.clone()
            },
            &Profile::unsaved(&Pack::english()),
        )
        .is_ok_and(|mut session| {
            session.submit(word);
            session.round().ending().is_some()
        })
    };
    (0..100_000)
        .find(deals)
        .context("the answers lack the word of the reviewed game")
}
