//! The coach plays every secret. Games that have gone alike so far share their search, and their memory.

use std::iter::successors;

use crate::advice::Effort;
use crate::budget::Budget;
use crate::position::{Answer, Position};
use crate::threads::{self, Progress};

/// The coach's games, as a tree of guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playouts {
    /// The letters of each guess of the tree.
    pub guesses: Vec<Vec<u32>>,
    /// One for each word, in their order.
    pub games: Vec<Playout>,
    /// For each guess, the one before it.
    earlier: Vec<Option<usize>>,
}

/// One game of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playout {
    /// The word that it had to find.
    pub secret: u32,
    /// Whether it did.
    pub won: bool,
    /// The number of its guesses.
    pub length: usize,
    last: Option<usize>,
}

/// A position, the number of guesses that led to it, and the last of them.
type Line<'a> = (Position<'a>, usize, Option<usize>);

impl Position<'_> {
    /// A game for each word that fits, with the advice that a player would get.
    pub fn autoplay(&self, progress: Progress) -> Playouts {
        let mut all = Playouts::default();
        let lines = all.play((self.clone(), 0, None));
        let play_out = |_: &mut (), (position, length, _): &Line| {
            let (mut open, mut branch) =
                (vec![(position.clone(), *length, None)], Playouts::default());
            while let Some(line) = open.pop() {
                open.extend(branch.play(line));
            }
            branch
        };
        for branch in threads::map(&lines, progress, || (), play_out) {
            all.graft(branch);
        }
        all.games.sort_by_key(|game| game.secret);
        all
    }
}

impl Playouts {
    /// The places in [`guesses`](Self::guesses) of a game's, in the order of play.
    pub fn line(&self, game: &Playout) -> Vec<usize> {
        let mut line = Vec::from_iter(successors(game.last, |&guess| self.earlier[guess]));
        line.reverse();
        line
    }

    /// Plays one guess. Adds the games that it ends, and returns the lines that go on.
    fn play<'a>(&mut self, (position, length, last): Line<'a>) -> Vec<Line<'a>> {
        let Some(advice) = position.best(Effort::Bounded(&Budget::default())) else {
            self.end(position.remaining(), false, length, last);
            return Vec::new();
        };
        self.earlier.push(last);
        let (length, last, mut lines) = (length + 1, Some(self.guesses.len()), Vec::new());
        for (answer, fitting) in position.parts(&advice.guess) {
            if answer == Answer::Won {
                self.end(&fitting, true, length, last);
            } else {
                let mut next = position.clone();
                next.narrow(fitting, &advice.guess, &answer);
                lines.push((next, length, last));
            }
        }
        self.guesses.push(advice.guess);
        lines
    }

    fn end(&mut self, secrets: &[u32], won: bool, length: usize, last: Option<usize>) {
        self.games.extend(secrets.iter().map(|&secret| Playout {
            secret,
            won,
            length,
            last,
        }));
    }

    /// Adds games that began after the first guess.
    fn graft(&mut self, branch: Self) {
        let start = self.guesses.len();
        let moved = |guess: Option<usize>| Some(guess.map_or(0, |guess| start + guess));
        self.guesses.extend(branch.guesses);
        self.earlier.extend(branch.earlier.into_iter().map(moved));
        self.games
            .extend(branch.games.into_iter().map(|game| Playout {
                last: moved(game.last),
                ..game
            }));
    }
}
