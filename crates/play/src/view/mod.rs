//! A round as a screen or a page draws it. All of its text is safe to show.

mod field;
pub(crate) mod keyboard;
pub(crate) mod share;

use serde::Serialize;
use wordnook_rules::{Guess, Mark, Outcome};

pub(crate) use field::tiles;
use field::{puzzle_field, word_guess_field};

use crate::games::event::Event;
use crate::games::sentences::remark;
use crate::grammar::{count, guesses};
use crate::round::{Game, Round};
use crate::view::keyboard::Keyboard;
use wordnook_text::printable;

/// Everything that the player may see of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The game, and then whatever sets this one apart, such as `hard` or `easy`.
    pub heading: Vec<String>,
    /// How far the game has come, in a few words.
    pub status: String,
    /// What to do, until something else is said.
    pub invitation: String,
    /// What is known so far, in one sentence.
    pub known: String,
    /// The board.
    pub field: Field,
    /// The limit on guesses, if there is one.
    pub limit: Option<usize>,
    /// The rows of a keyboard, each key with the best that is known of its letter.
    pub keys: Vec<Vec<Tile>>,
    /// The line that gives the clue, if it is on show.
    pub clue: Option<String>,
    /// What the last hint says of a repeated letter, as a sentence.
    pub note: Option<String>,
    /// The result, once there is one.
    pub ending: Option<Ending>,
}

/// The board of either game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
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
        /// A picture of the turns: whether each balloon still flies.
        balloons: Vec<bool>,
        /// The wrong words tried, in capitals.
        wrong_words: Vec<String>,
    },
}

/// A place on the board, or a key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tile {
    /// One character, or none.
    pub text: String,
    /// What is known of it.
    #[serde(serialize_with = "mark_name")]
    pub mark: Option<Mark>,
    /// Whether this is a space, hyphen or apostrophe of a phrase, and so no tile at all.
    pub is_gap: bool,
}

/// A guess in Word Puzzle, with its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    /// The guess, which may be of the wrong length.
    pub tiles: Vec<Tile>,
    /// The hint in the game's notation, or why there is none.
    pub hint: String,
    /// Why a repeated letter went unmarked, as in `only one A`.
    pub note: Option<String>,
    /// The guess and its answer, in one short sentence.
    pub spoken: String,
}

/// The end of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ending {
    /// Whether the player found the secret.
    pub won: bool,
    /// The sentence that says so.
    pub result: String,
    /// The secret, in capitals.
    pub word: String,
    /// What it means if that is known, or else its clue if that was on show.
    pub meaning: Option<String>,
    /// What else there is to say: the summary of a run, or the time to the next daily puzzle.
    pub afterword: Option<String>,
    /// Whether `afterword` is the summary of a run.
    pub is_of_run: bool,
    /// What playing on would be, in a few words, if it is possible.
    pub next: Option<&'static str>,
}

impl View {
    pub(crate) fn new(round: &Round, details: Vec<String>, keyboard: &Keyboard) -> Self {
        let rules = round.rules();
        let names = [rules.game_name()].into_iter().chain(rules.flags());
        let letters = count(round.secret().word().length(), "letter");
        let (field, invitation) = match round.game() {
            Game::Puzzle(puzzle) => (
                puzzle_field(puzzle),
                format!("Type a word of {letters} and press Enter."),
            ),
            Game::WordGuess(game) => (
                word_guess_field(game, round.secret()),
                "Type a letter, or the whole word, and press Enter.".to_owned(),
            ),
        };
        let note = match &field {
            Field::Puzzle { rows, .. } => rows
                .last()
                .and_then(|row| row.note.as_ref())
                .map(|note| format!("The word has {note}.")),
            Field::WordGuess { .. } => None,
        };
        let played = round.guesses().len();
        Self {
            heading: names.map(str::to_owned).chain(details).collect(),
            status: match (round.outcome(), round.guesses_left()) {
                (Some(_), _) => guesses(played),
                (None, Some(left)) => format!("{} left", guesses(left)),
                (None, None) => format!("guess {}", played + 1),
            },
            invitation,
            known: round.known().to_string(),
            field,
            limit: rules.limit(),
            keys: keyboard.keys(round.knowledge()),
            clue: round
                .shown_clue()
                .map(|clue| Event::Clue(Some(clue.to_owned())).to_string()),
            note,
            ending: ending(round),
        }
    }

    /// What a screen reader says of the events that led to this view.
    pub fn announce(&self, events: &[Event]) -> String {
        let sentence = |event: &Event| match (event, &self.field) {
            (Event::Hint(_), Field::Puzzle { rows, .. }) => {
                rows.last().map(|row| row.spoken.clone())
            }
            (Event::Earlier(_), _) => None,
            _ => Some(event.to_string().replace('\n', " ")),
        };
        let mut sentences = Vec::from_iter(events.iter().filter_map(sentence));
        sentences.dedup();
        self.ending
            .as_ref()
            .map_or_else(|| sentences.join(" "), |ending| ending.result.clone())
    }
}

impl Round {
    /// The tiles of a guess that is still being typed.
    pub fn draft(&self, text: &str) -> Vec<Tile> {
        let guess = Guess::parse(text, self.secret().lang()).ok();
        guess.map_or_else(Vec::new, |guess| tiles(&guess, []))
    }
}

impl Tile {
    /// A letter, with what is known of it.
    pub fn new(text: impl Into<String>, mark: Option<Mark>) -> Self {
        Self {
            text: text.into(),
            mark,
            is_gap: false,
        }
    }
}

fn mark_name<S: serde::Serializer>(mark: &Option<Mark>, serializer: S) -> Result<S::Ok, S::Error> {
    let name = |mark: Mark| match mark {
        Mark::Right => "right",
        Mark::Elsewhere => "elsewhere",
        Mark::Absent => "absent",
    };
    mark.map(name).serialize(serializer)
}

fn ending(round: &Round) -> Option<Ending> {
    Some(Ending {
        won: round.outcome()? == Outcome::Won,
        result: remark(round.ending().as_slice()),
        word: round.secret().large(),
        meaning: match round.definition() {
            Some(Event::Definition(_, meaning)) => Some(printable(meaning)),
            _ => round.shown_clue().map(printable),
        },
        afterword: None,
        is_of_run: false,
        next: None,
    })
}
