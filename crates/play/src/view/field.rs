//! From a game to its board.

use wordnook_rules::{
    Board, Feedback, Guess, Hint, Mark, Outcome, Place, Puzzle, Secret, WordGuess,
};

use super::{Field, Row, Tile};
use crate::grammar::{copies, list};
use wordnook_text::printable;

/// Where there are more turns, each balloon stands for several.
const MAX_BALLOONS: usize = 10;

pub(crate) fn tiles(guess: &Guess, marks: impl IntoIterator<Item = Mark>) -> Vec<Tile> {
    let mut marks = marks.into_iter();
    let tile = |text: String| Tile {
        // An escape spelt out would not fit on a tile.
        text: if printable(&text) == text {
            text
        } else {
            char::REPLACEMENT_CHARACTER.into()
        },
        mark: marks.next(),
        is_gap: false,
    };
    guess.characters().into_iter().map(tile).collect()
}

/// `crane: E in place 5; R and A elsewhere.` The letters that go unnamed are out.
fn spoken(guess: &Guess, hint: &Hint) -> String {
    let marked = Vec::from_iter(guess.characters().into_iter().zip(hint.marks()).zip(1..));
    let with = |wanted: Mark| marked.iter().filter(move |((_, mark), _)| *mark == wanted);
    let right = list(
        with(Mark::Right).map(|((letter, _), place)| format!("{letter} in place {place}")),
        "and",
    );
    let elsewhere = list(
        with(Mark::Elsewhere).map(|((letter, _), _)| letter.clone()),
        "and",
    );
    let found = match (right.is_empty(), elsewhere.is_empty()) {
        _ if with(Mark::Right).count() == marked.len() => "correct".to_owned(),
        (true, true) => "no letter is in the word".to_owned(),
        (false, true) => right,
        (true, false) => format!("{elsewhere} elsewhere"),
        (false, false) => format!("{right}; {elsewhere} elsewhere"),
    };
    format!("{}: {found}.", printable(&guess.small()))
}

pub(super) fn puzzle_field(puzzle: &Puzzle) -> Field {
    let row = |(guess, answer): (&Guess, &Feedback)| {
        let unmarked = |hint: &str| Row {
            tiles: tiles(guess, []),
            hint: hint.to_owned(),
            note: None,
            spoken: format!("{}: {hint}.", printable(&guess.small())),
        };
        match answer {
            Feedback::WrongLength => unmarked("wrong length"),
            Feedback::Withheld => unmarked("not correct"),
            Feedback::Solved(hint) | Feedback::Hint(hint) => {
                let spare = hint.spare_copies();
                let only = list(spare.iter().map(|(l, count)| copies(l, *count)), "and");
                Row {
                    tiles: tiles(guess, hint.marks()),
                    hint: hint.to_string().trim_end().to_owned(),
                    spoken: spoken(guess, hint),
                    note: (!spare.is_empty()).then(|| format!("only {only}")),
                }
            }
        }
    };
    Field::Puzzle {
        length: puzzle.secret().length(),
        holds_places: puzzle.rules().is_strict(),
        rows: puzzle
            .guesses()
            .iter()
            .zip(puzzle.answers())
            .map(row)
            .collect(),
    }
}

pub(super) fn word_guess_field(game: &WordGuess, secret: &Secret) -> Field {
    let (board, whole) = (game.board(), Board::revealed(secret));
    let tiles =
        board
            .places()
            .iter()
            .zip(whole.places())
            .map(|places| match (places, game.outcome()) {
                ((Place::Gap(gap), _), _) => Tile {
                    is_gap: true,
                    ..Tile::new(*gap, None)
                },
                ((Place::Found(letter), _), _)
                | ((_, Place::Found(letter)), Some(Outcome::Won)) => {
                    Tile::new(letter.large(), Some(Mark::Right))
                }
                ((_, Place::Found(letter)), Some(_)) => {
                    Tile::new(letter.large(), Some(Mark::Absent))
                }
                _ => Tile::default(),
            });
    let limit = game.rules().limit_in_force().get();
    let count = limit.min(MAX_BALLOONS);
    let flying = (game.turns_left() * count).div_ceil(limit);
    let words = game.wrong_words().iter();
    Field::WordGuess {
        tiles: tiles.collect(),
        balloons: Vec::from_iter((0..count).map(|index| index < flying)),
        wrong_words: words.map(|word| word.characters().concat()).collect(),
    }
}
