//! A round as a screen or a page draws it. All of its text is safe to show.

use wordnook_rules::{Feedback, Guess, Mark, Outcome, Puzzle, WordGuess};

use crate::event::Event;
use crate::grammar::{copies, count, guesses, list};
use crate::keyboard;
use crate::printable::printable;
use crate::round::{Game, Round};
use crate::sentences::remark;

/// Everything that the player may see of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The game, and then whatever sets this one apart, such as `hard` or `easy`.
    pub heading: Vec<String>,
    /// How far the game has come, in a few words.
    pub status: String,
    /// What to do, until something else is said.
    pub invitation: String,
    /// The board.
    pub field: Field,
    /// The limit on guesses, if there is one.
    pub limit: Option<usize>,
    /// The rows of a keyboard, each key with the best that is known of its letter.
    pub keys: Vec<Vec<Tile>>,
    /// The clue, if it is on show.
    pub clue: Option<String>,
    /// The result, once there is one.
    pub ending: Option<Ending>,
}

/// The board of either game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// Word Puzzle.
    Puzzle {
        /// The number of letters in the secret.
        length: usize,
        /// Whether a `?` may hold a place in a guess, which is then refused for free.
        holds_places: bool,
        /// The guesses so far.
        rows: Vec<Row>,
    },
    /// Word Guess.
    WordGuess {
        /// The secret: blank where it is hidden, and [`Mark::Absent`] where a loss revealed it.
        tiles: Vec<Tile>,
        /// The turns left.
        left: usize,
        /// The wrong words tried, in capitals.
        wrong_words: Vec<String>,
    },
}

/// A place on the board, or a key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// One character, or none.
    pub text: String,
    /// What is known of it.
    pub mark: Option<Mark>,
}

/// A guess in Word Puzzle, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The guess, which may be of the wrong length.
    pub tiles: Vec<Tile>,
    /// The hint in the game's notation, or why there is none.
    pub hint: String,
    /// Why a repeated letter went unmarked, as in `only one A`.
    pub note: Option<String>,
}

/// The end of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Whether the player found the secret.
    pub won: bool,
    /// The sentence that says so.
    pub result: String,
    /// The secret, in capitals.
    pub word: String,
    /// What it means, if that is known.
    pub meaning: Option<String>,
}

impl View {
    pub(crate) fn new(round: &Round, details: Vec<String>) -> Self {
        let rules = round.rules();
        let names = [rules.game_name()].into_iter().chain(rules.flags());
        let letters = count(round.secret().length(), "letter");
        let (field, left, known, invitation) = match round.game() {
            Game::Puzzle(puzzle) => (
                puzzle_field(puzzle),
                puzzle.guesses_left(),
                puzzle.knowledge(),
                format!("Type a word of {letters} and press Enter."),
            ),
            Game::WordGuess(game) => (
                word_guess_field(game),
                Some(game.turns_left()),
                Some(game.knowledge()),
                "Type a letter, or the whole word, and press Enter.".to_owned(),
            ),
        };
        let played = round.guesses().len();
        Self {
            heading: names.map(str::to_owned).chain(details).collect(),
            status: match (round.outcome(), left) {
                (Some(_), _) => guesses(played),
                (None, Some(left)) => format!("{} left", guesses(left)),
                (None, None) => format!("guess {}", played + 1),
            },
            invitation,
            field,
            limit: rules.limit(),
            keys: keyboard::keys(known),
            clue: round.shown_clue().map(printable),
            ending: ending(round),
        }
    }
}

impl Round {
    /// The tiles of a guess that is still being typed.
    pub fn draft(&self, text: &str) -> Vec<Tile> {
        let guess: Option<Guess> = text.parse().ok();
        guess.map_or_else(Vec::new, |guess| tiles(&guess, []))
    }
}

fn tiles(guess: &Guess, marks: impl IntoIterator<Item = Mark>) -> Vec<Tile> {
    let mut marks = marks.into_iter();
    let tile = |text: String| Tile {
        // An escape spelt out would not fit on a tile.
        text: if printable(&text) == text {
            text
        } else {
            char::REPLACEMENT_CHARACTER.into()
        },
        mark: marks.next(),
    };
    guess.characters().into_iter().map(tile).collect()
}

fn puzzle_field(puzzle: &Puzzle) -> Field {
    let row = |(guess, answer): (&Guess, &Feedback)| {
        let unmarked = |hint: &str| Row {
            tiles: tiles(guess, []),
            hint: hint.to_owned(),
            note: None,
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

fn word_guess_field(game: &WordGuess) -> Field {
    let places = game
        .secret()
        .letters()
        .iter()
        .zip(game.knowledge().places());
    let tiles = places.map(|(letter, found)| {
        let mark = match (found, game.outcome()) {
            (None, None) => return Tile::default(),
            (Some(_), _) | (None, Some(Outcome::Won)) => Mark::Right,
            (None, Some(_)) => Mark::Absent,
        };
        Tile {
            text: letter.large(),
            mark: Some(mark),
        }
    });
    let words = game.wrong_words().iter();
    Field::WordGuess {
        tiles: tiles.collect(),
        left: game.turns_left(),
        wrong_words: words.map(|word| word.characters().concat()).collect(),
    }
}

fn ending(round: &Round) -> Option<Ending> {
    Some(Ending {
        won: round.outcome()? == Outcome::Won,
        result: remark(round.ending().as_slice()),
        word: round.secret().large(),
        meaning: match round.definition() {
            Some(Event::Definition(_, meaning)) => Some(printable(meaning)),
            _ => None,
        },
    })
}
