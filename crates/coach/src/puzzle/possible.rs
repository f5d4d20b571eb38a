//! Whether any letters at all could have given some hints.

use std::collections::BTreeMap;

use wordnook_rules::{HintRule, Mark};

use super::hints::mark;

/// A letter that no guess has.
const UNTRIED: u32 = u32::MAX;

/// Builds a secret with just the letters that the hints demand, and checks it against them.
pub fn is_possible(hints: &[(&[u32], &[Mark])], rule: HintRule) -> bool {
    let length = hints.first().map_or(0, |(guess, _)| guess.len());
    let mut secret = vec![UNTRIED; length];
    let mut copies: BTreeMap<u32, usize> = BTreeMap::new();
    for (guess, marks) in hints {
        let marked = || {
            guess
                .iter()
                .zip(*marks)
                .enumerate()
                .filter(|(_, (_, mark))| **mark != Mark::Absent)
        };
        for (place, (&letter, &mark)) in marked() {
            let shown = match rule {
                HintRule::Counted => marked().filter(|(_, (other, _))| **other == letter).count(),
                HintRule::EveryCopy => 1,
            };
            let least = copies.entry(letter).or_default();
            *least = shown.max(*least);
            if mark == Mark::Right {
                secret[place] = letter;
            }
        }
    }
    let is_free = Vec::from_iter(secret.iter().map(|&letter| letter == UNTRIED));
    let may_hold = |letter: u32, place: usize| {
        is_free[place] && hints.iter().all(|(guess, _)| guess[place] != letter)
    };
    for (letter, least) in copies {
        for _ in secret.iter().filter(|&&own| own == letter).count()..least {
            seat(letter, &mut secret, &mut vec![false; length], &may_hold);
        }
    }
    hints
        .iter()
        .all(|(guess, marks)| mark(guess, &secret, rule) == *marks)
}

/// Finds a place for a letter, moving others on where that makes room.
fn seat(
    letter: u32,
    secret: &mut [u32],
    is_tried: &mut [bool],
    may_hold: &impl Fn(u32, usize) -> bool,
) -> bool {
    for place in 0..secret.len() {
        if may_hold(letter, place)
            && !std::mem::replace(&mut is_tried[place], true)
            && (secret[place] == UNTRIED || seat(secret[place], secret, is_tried, may_hold))
        {
            secret[place] = letter;
            return true;
        }
    }
    false
}
