//! A finished game to share, without its letters.

use serde::Serialize;
use wordnook_rules::{Feedback, Mark, Outcome, Reply, WordGuess};

use crate::grammar::{count, guesses};
use crate::round::{Game, Round};

/// A result in two forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SharedResult {
    /// A heading, and a row of coloured squares for each guess.
    pub squares: String,
    /// The same in sentences, which read well aloud.
    pub spoken: String,
}

impl SharedResult {
    /// `day` is the number of a daily puzzle.
    pub(crate) fn new(round: &Round, day: Option<i64>, is_high_contrast: bool) -> Option<Self> {
        let (rules, played) = (round.rules(), round.guesses().len());
        let won = round.outcome()? == Outcome::Won;
        let name = day.map_or_else(
            || rules.game_name().to_owned(),
            |number| format!("daily {number}"),
        );
        let mut notes = rules.flags();
        notes.retain(|&flag| day.is_none() || flag != "strict");
        notes.extend(round.is_helped.then_some("with the coach"));
        let notes = if notes.is_empty() {
            String::new()
        } else {
            format!(" ({})", notes.join(", "))
        };
        let used = if let Game::WordGuess(game) = round.game() {
            game.rules().limit_in_force().get() - game.turns_left()
        } else {
            played
        };
        let score = if won {
            used.to_string()
        } else {
            "X".to_owned()
        };
        let score = rules
            .limit()
            .map_or_else(|| format!("{score}/∞"), |limit| format!("{score}/{limit}"));
        let square = |mark: Mark| match (mark, is_high_contrast) {
            (Mark::Right, false) => '🟩',
            (Mark::Right, true) => '🟧',
            (Mark::Elsewhere, false) => '🟨',
            (Mark::Elsewhere, true) => '🟦',
            (Mark::Absent, _) => '⬛',
        };
        let (rows, sentences): (Vec<Vec<Mark>>, Vec<String>) = match round.game() {
            Game::Puzzle(puzzle) => puzzle.answers().iter().zip(1..).map(puzzle_row).unzip(),
            Game::WordGuess(game) => word_guess_row(round, game).into_iter().unzip(),
        };
        let row = |marks: &Vec<Mark>| match marks.is_empty() {
            true => "\n❌".to_owned(),
            false => format!("\n{}", String::from_iter(marks.iter().copied().map(square))),
        };
        let result = if won { "won in" } else { "lost after" };
        let opening = format!("Wordnook {name}{notes}: {result} {}.", guesses(played));
        Some(Self {
            squares: format!(
                "Wordnook {name} {score}{notes}{}",
                String::from_iter(rows.iter().map(row))
            ),
            spoken: [vec![opening], sentences].concat().join(" "),
        })
    }
}

fn puzzle_row((answer, number): (&Feedback, usize)) -> (Vec<Mark>, String) {
    let (marks, said) = match answer {
        Feedback::WrongLength => (Vec::new(), "wrong length".to_owned()),
        Feedback::Withheld => (Vec::new(), "not correct".to_owned()),
        Feedback::Solved(hint) => (hint.marks().collect(), "correct".to_owned()),
        Feedback::Hint(hint) => {
            let of = |wanted: Mark| hint.marks().filter(|&mark| mark == wanted).count();
            (
                hint.marks().collect(),
                format!(
                    "{} in place, {} elsewhere",
                    of(Mark::Right),
                    of(Mark::Elsewhere)
                ),
            )
        }
    };
    (marks, format!("Guess {number}: {said}."))
}

/// A square for each guess: whether it found anything.
fn word_guess_row(round: &Round, game: &WordGuess) -> Option<(Vec<Mark>, String)> {
    let marks = Vec::from_iter(game.replies().iter().map(|reply| match reply {
        Reply::Found(..) | Reply::RightWord => Mark::Right,
        _ => Mark::Absent,
    }));
    let hits = marks.iter().filter(|&&mark| mark == Mark::Right).count();
    let letters = count(round.secret().word().length(), "letter");
    let said = format!(
        "{hits} right and {} wrong, for a word of {letters}.",
        marks.len() - hits
    );
    (!marks.is_empty()).then_some((marks, said))
}
