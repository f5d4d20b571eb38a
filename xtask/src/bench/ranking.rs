//! Ranking every guess: the coach's vector scorer, beside scoring one pair at a time.

use std::collections::BTreeSet;
use std::time::Instant;

use anyhow::{Result, ensure};
use wordnook_coach::{Words, count_parts};
use wordnook_rules::HintRule;

use super::{median, report};

const RUNS: usize = 11;

pub(super) fn run(answers: &str, guesses: &str) -> Result<()> {
    let secrets = BTreeSet::from_iter(answers.lines());
    let all = secrets
        .iter()
        .copied()
        .chain(guesses.lines().filter(|word| !secrets.contains(word)));
    let spell = |word: &str| Ok(<[u8; 5]>::try_from(word.as_bytes())?.map(|letter| letter % 32));
    let all: Vec<[u8; 5]> = all.map(spell).collect::<Result<_>>()?;
    let mut words = Words::new(5);
    all.iter().for_each(|word| words.push(&word.map(u32::from)));
    let (mut slow, mut fast) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let start = Instant::now();
        let expected = Vec::from_iter(all.iter().map(|guess| parts(guess, &all[..secrets.len()])));
        slow.push(start.elapsed().as_secs_f64() * 1000.0);
        let start = Instant::now();
        let counts = count_parts(&words, secrets.len() as u32, HintRule::Counted);
        fast.push(start.elapsed().as_secs_f64() * 1000.0);
        ensure!(
            counts
                .iter()
                .all(|&(guess, parts)| expected[guess as usize] == parts),
            "the scorers disagree"
        );
    }
    let (slow, fast) = (median(slow), median(fast));
    report(&format!(
        "ranking: {fast:.1} ms, and {slow:.0} ms one pair at a time: {:.1} times",
        slow / fast
    ))
}

fn parts(guess: &[u8; 5], secrets: &[[u8; 5]]) -> u32 {
    let mut seen = [false; 243];
    for secret in secrets {
        seen[hint(guess, secret)] = true;
    }
    seen.into_iter().map(u32::from).sum()
}

/// The usual two passes, with a fixed length and no allocation.
fn hint(guess: &[u8; 5], secret: &[u8; 5]) -> usize {
    let mut spare = [0_u8; 32];
    for (guessed, &own) in guess.iter().zip(secret) {
        spare[usize::from(own)] += u8::from(*guessed != own);
    }
    guess.iter().zip(secret).fold(0, |hint, (&guessed, &own)| {
        let spare = &mut spare[usize::from(guessed)];
        let is_elsewhere = guessed != own && *spare > 0;
        *spare -= u8::from(is_elsewhere);
        3 * hint + 2 * usize::from(guessed == own) + usize::from(is_elsewhere)
    })
}
