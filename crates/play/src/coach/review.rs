//! The coach on a finished game.

use std::fmt;

use serde::Serialize;
use wordnook_coach::{Answer, Cost, Effort};

use wordnook_rules::Guess;
use wordnook_rules::Mark::{Absent, Right};

use super::hint::WIDENED;
use super::question::Question;
use crate::games::{Tile, tiles};

/// It serialises as the JSON of `wordnook review`, and displays as a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    moves: Vec<Judged>,
    #[serde(skip)]
    rows: Vec<ReviewRow>,
    #[serde(skip)]
    is_widened: bool,
}

/// The last three are missing where no word that the coach knows fits.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Judged {
    guess: String,
    remaining: usize,
    best: Option<String>,
    loss: Option<f64>,
    luck: Option<f64>,
}

/// A move as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReviewRow {
    /// The guess, with its marks.
    pub tiles: Vec<Tile>,
    /// The words that fitted before it.
    pub before: usize,
    /// The words that fitted after it.
    pub after: usize,
    /// The length of a bar for `after`, from 0 to 1, on a scale of halvings.
    pub share: f64,
    /// The coach's guess, in capitals.
    pub best: String,
    /// What the choice cost, as in `good +0.08`.
    pub cost: String,
    /// Whether the guess was as good as the coach's, or nearly.
    pub is_good: bool,
    /// How the answer fell, as in `lucky +0.50`.
    pub luck: String,
}

/// A position before a move: its words, the best guess, and the costs of that and of the move.
struct Rated {
    words: usize,
    best: Option<(String, Cost, Cost)>,
    is_widened: bool,
}

impl Rated {
    fn mean(&self, cost: Cost) -> f64 {
        f64::from(cost.total) / self.words as f64
    }
}

impl Question {
    /// Searches each position of the game, which takes about a second.
    pub fn review(&self) -> Review {
        let is_won = self
            .moves
            .last()
            .is_some_and(|last| last.answer == Answer::Won);
        let rated = Vec::from_iter(
            (0..self.moves.len() + usize::from(!is_won)).map(|index| self.rate(index)),
        );
        let mut review = Review {
            moves: Vec::new(),
            rows: Vec::new(),
            is_widened: rated.iter().any(|rated| rated.is_widened),
        };
        let most = rated.iter().map(|rated| rated.words).fold(2, usize::max);
        for (index, (played, before)) in self.moves.iter().zip(&rated).enumerate() {
            let after = rated.get(index + 1);
            let further = match after {
                // Counts from two different lists do not compare.
                Some(after) if after.words == 0 || after.is_widened != before.is_widened => None,
                Some(
                    after @ Rated {
                        best: Some((_, best, _)),
                        ..
                    },
                ) => Some(after.mean(*best)),
                _ => Some(0.0),
            };
            let round = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
            let judged = Judged {
                guess: played.text.clone(),
                remaining: after.map_or(1, |after| after.words),
                best: before.best.as_ref().map(|(best, ..)| best.clone()),
                loss: before
                    .best
                    .as_ref()
                    .map(|&(_, best, own)| round(before.mean(own - best).max(0.0))),
                luck: before
                    .best
                    .as_ref()
                    .zip(further)
                    .map(|(&(.., own), further)| round(before.mean(own) - 1.0 - further)),
            };
            let is_risky = before
                .best
                .as_ref()
                .is_some_and(|(_, best, own)| (own.lost, own.misses) > (best.lost, best.misses));
            let (cost, is_good) = verdict(judged.loss, is_risky);

            review.rows.push(ReviewRow {
                tiles: self.tiles(index),
                before: before.words,
                after: judged.remaining,
                share: (judged.remaining.max(1) as f64).ln() / (most as f64).ln(),
                best: judged
                    .best
                    .as_ref()
                    .map_or("?".to_owned(), |best| self.large(best)),
                cost,
                is_good,
                luck: judged.luck.map_or("?".to_owned(), fortune),
            });
            review.moves.push(judged);
        }
        review
    }

    fn rate(&self, index: usize) -> Rated {
        let mut candidates = self.candidates(index);
        let played = self
            .moves
            .get(index)
            .map(|played| (played, candidates.lexicon.spell(&played.places)));
        let position = candidates.position();
        let best = position.best(Effort::Bounded).map(|best| {
            let other = played
                .as_ref()
                .filter(|(_, letters)| *letters != best.guess);
            let own = other.and_then(|(played, letters)| {
                Some((played, position.rate(letters, Effort::Bounded)?.cost))
            });
            match own {
                // The player may match the coach, or beat it with a word from outside its list.
                Some((played, cost)) if cost <= best.cost => (played.text.clone(), cost, cost),
                _ => (
                    candidates.lexicon.text(&best.guess),
                    best.cost,
                    own.map_or(best.cost, |(_, cost)| cost),
                ),
            }
        });
        Rated {
            words: position.remaining().len(),
            best,
            is_widened: candidates.is_widened,
        }
    }

    fn tiles(&self, index: usize) -> Vec<Tile> {
        let played = &self.moves[index];
        let Ok(guess) = Guess::parse(&played.text, self.setup.lang) else {
            return Vec::new();
        };
        let marks = match &played.answer {
            Answer::Hint(marks) => marks.clone(),
            Answer::Won | Answer::Places(1..) => vec![Right; played.places.len()],
            Answer::Wrong | Answer::Places(0) => vec![Absent; guess.places().len()],
        };
        tiles(&guess, marks)
    }
}

fn verdict(loss: Option<f64>, is_risky: bool) -> (String, bool) {
    let (name, is_good) = match loss {
        None => return ("?".to_owned(), false),
        Some(_) if is_risky => ("risky", false),
        Some(..0.005) => return ("best".to_owned(), true),
        Some(..0.08) => ("good", true),
        Some(..0.25) => ("fair", false),
        Some(_) => ("costly", false),
    };
    (format!("{name} +{:.2}", loss.unwrap_or_default()), is_good)
}

fn fortune(luck: f64) -> String {
    match luck {
        ..-0.15 => format!("unlucky {luck:.2}"),
        0.15.. => format!("lucky +{luck:.2}"),
        _ => "even".to_owned(),
    }
}

impl Review {
    /// The heading of each column: the guess, `after`, `best`, `cost` and `luck`.
    pub const COLUMNS: [&str; 5] = ["Your guess", "Words left", "Best", "Cost", "Luck"];

    /// A row for each move.
    pub fn rows(&self) -> &[ReviewRow] {
        &self.rows
    }

    /// What it all comes to, and how to read it.
    pub fn summary(&self) -> String {
        if self.moves.is_empty() {
            return "No guess was played, so there is nothing to review.".to_owned();
        }
        let sum = |field: fn(&Judged) -> Option<f64>| {
            self.moves.iter().filter_map(field).sum::<f64>() + 0.0
        };
        let (loss, luck) = (sum(|judged| judged.loss), sum(|judged| judged.luck));
        let effect = if luck < 0.0 { "cost" } else { "saved" };
        let widened = if self.is_widened {
            format!(" {WIDENED}")
        } else {
            String::new()
        };
        format!(
            "Against the best play, your choices cost {loss:.1} guesses on average. Luck {effect} you {:.1}.{widened}",
            luck.abs()
        )
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |row: &ReviewRow| {
            let guess = row.tiles.iter().map(|tile| tile.text.as_str()).collect();
            [
                guess,
                format!("{} to {}", row.before, row.after),
                row.best.clone(),
                row.cost.clone(),
                row.luck.clone(),
            ]
        };
        let heading = (!self.rows.is_empty()).then(|| Self::COLUMNS.map(str::to_owned));
        let table = Vec::from_iter(heading.into_iter().chain(self.rows.iter().map(cells)));
        let width = |column: usize| {
            table
                .iter()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
        };
        let widths = [0, 1, 2, 3, 4].map(width);
        for row in &table {
            let line = String::from_iter(
                row.iter()
                    .zip(widths)
                    .map(|(cell, width)| format!("{cell:width$}  ")),
            );
            writeln!(f, "{}", line.trim_end())?;
        }
        f.write_str(&self.summary())
    }
}
