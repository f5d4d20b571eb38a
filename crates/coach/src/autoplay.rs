//! The coach plays every secret. Games that have gone alike so far share their search.

use std::collections::BTreeMap;

use crate::advice::Effort;
use crate::position::{Answer, Position};
use crate::threads;

/// One game of the coach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    /// The word that it had to find.
    pub secret: u32,
    /// The letters of each guess.
    pub guesses: Vec<Vec<u32>>,
    /// Whether it did.
    pub won: bool,
}

/// A position, and the guesses that led to it.
type Line<'a> = (Position<'a>, Vec<Vec<u32>>);

impl<'a> Position<'a> {
    /// The words that fit, by the answer that each would give to a guess.
    pub fn parts(&self, guess: &[u32]) -> BTreeMap<Answer, Vec<u32>> {
        let mut parts: BTreeMap<Answer, Vec<u32>> = BTreeMap::new();
        for &word in self.remaining() {
            parts
                .entry(self.answer(guess, word))
                .or_default()
                .push(word);
        }
        parts
    }

    /// A game for each word that fits, in their order, with the advice that a player would get.
    pub fn autoplay(&self, progress: &(dyn Fn(usize, usize) + Sync)) -> Vec<Playout> {
        let mut games = Vec::new();
        let lines = step((self.clone(), Vec::new()), &mut games);
        let play_out = |_: &mut (), line: &Line<'a>| {
            let (mut open, mut games) = (vec![line.clone()], Vec::new());
            while let Some(line) = open.pop() {
                open.extend(step(line, &mut games));
            }
            games
        };
        games.extend(
            threads::map(&lines, progress, || (), play_out)
                .into_iter()
                .flatten(),
        );
        games.sort_by_key(|game| game.secret);
        games
    }
}

/// Plays one guess. Adds the games that it ends, and returns the lines that go on.
fn step<'a>((position, mut guesses): Line<'a>, games: &mut Vec<Playout>) -> Vec<Line<'a>> {
    let Some(advice) = position.best(Effort::Bounded) else {
        games.extend(position.remaining().iter().map(|&secret| Playout {
            secret,
            guesses: guesses.clone(),
            won: false,
        }));
        return Vec::new();
    };
    guesses.push(advice.guess.clone());
    let mut lines = Vec::new();
    for (answer, fitting) in position.parts(&advice.guess) {
        if answer == Answer::Won {
            games.extend(fitting.into_iter().map(|secret| Playout {
                secret,
                guesses: guesses.clone(),
                won: true,
            }));
        } else {
            let mut next = position.clone();
            next.narrow(fitting, &advice.guess, &answer);
            lines.push((next, guesses.clone()));
        }
    }
    lines
}
