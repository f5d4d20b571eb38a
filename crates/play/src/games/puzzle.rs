//! Word Puzzle: guess whole words, and get a hint for each.

use std::ops::RangeInclusive;

use serde::Serialize;
use wordnook_coach::{Answer, Position, Words};
use wordnook_rules::Strictness::{Hard, Relaxed, Strict, Ultra};
use wordnook_rules::{
    Feedback, Guess, Hint, Knowledge, Limit, Mark, Outcome, Puzzle, PuzzleRules, Refusal, Secret,
    Word,
};
use wordnook_text::{Catalogue, Say, printable};

use super::known::{Known, copies};
use super::{BoardView, Event, Flag, GameRules, Medium, Move, Play, Rules, Tile, tiles};

#[derive(Clone, Debug)]
pub(crate) struct Game {
    puzzle: Puzzle,
    secret: Secret,
}

/// What only Word Puzzle says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// A puzzle begins.
    Welcome,
    /// The blank hint, or the hint for a guess.
    Hint(Hint),
    /// A miss in a puzzle without hints.
    NotCorrect,
    /// A miss that is longer or shorter than the secret.
    WrongLength,
    /// It was won in this many guesses.
    Solved(usize),
}

/// The board of Word Puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PuzzleBoard {
    /// The number of letters in the secret.
    pub length: usize,
    /// Whether a `?` may hold a place in a guess, which is then refused for free.
    pub holds_places: bool,
    /// The guesses so far.
    pub rows: Vec<Row>,
}

/// A guess with its answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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

impl GameRules for PuzzleRules {
    fn name(&self, text: &Catalogue) -> String {
        text.puzzle_name()
    }

    fn summary(&self, text: &Catalogue) -> String {
        text.puzzle_summary()
    }

    fn explanation(&self, medium: Medium, text: &Catalogue) -> Vec<String> {
        let marks = match medium {
            Medium::Text => text.puzzle_help_hints(),
            Medium::Picture => text.puzzle_help_tiles(),
        };
        let hints = match (self.no_hints, self.strictness) {
            (true, _) => vec![text.puzzle_help_no_hints()],
            (false, Relaxed) => vec![marks, text.puzzle_help_every_copy()],
            (false, _) => vec![marks, text.puzzle_help_counted()],
        };
        let guesses = match self.strictness {
            Relaxed => text.puzzle_help_relaxed(),
            Strict => text.puzzle_help_strict(),
            Hard => text.puzzle_help_hard(),
            Ultra => text.puzzle_help_ultra(),
        };
        [vec![text.puzzle_help()], hints, vec![guesses]].concat()
    }

    fn rule_sets(&self, text: &Catalogue) -> Vec<(Rules, String, String)> {
        let rules = |strictness, no_hints| {
            Rules::Puzzle(Self {
                strictness,
                no_hints,
                ..*self
            })
        };
        let about_classic = match rules(Relaxed, false).limit() {
            Some(limit) => text.about_limited_puzzle(limit),
            None => text.about_classic_puzzle(),
        };
        let about_strict = text.about_strict(rules(Strict, false).limit().unwrap_or_default());
        vec![
            (rules(Relaxed, false), text.rules_classic(), about_classic),
            (rules(Strict, false), text.rules_strict(), about_strict),
            (rules(Hard, false), text.rules_hard(), text.about_hard()),
            (rules(Ultra, false), text.rules_ultra(), text.about_ultra()),
            (
                rules(Relaxed, true),
                text.rules_no_hints(),
                text.about_no_hints(),
            ),
        ]
    }

    fn flags(&self) -> Vec<Flag> {
        let mut flags = match self.strictness {
            Relaxed => Vec::new(),
            Strict => vec![Flag::Strict],
            Hard => vec![Flag::Hard],
            Ultra => vec![Flag::Ultra],
        };
        flags.extend(self.no_hints.then_some(Flag::NoHints));
        flags
    }

    fn chosen_limit(&self) -> Option<Limit> {
        self.limit
    }

    fn with_limit(&self, limit: Option<Limit>) -> Rules {
        Rules::Puzzle(Self { limit, ..*self })
    }

    fn limit(&self) -> Option<usize> {
        self.limit_in_force().map(Limit::get)
    }

    fn usual_lengths(&self) -> RangeInclusive<usize> {
        if self.is_strict() { 5..=5 } else { 4..=8 }
    }

    fn takes_only_words(&self) -> bool {
        true
    }

    fn is_strict(&self) -> bool {
        PuzzleRules::is_strict(*self)
    }

    fn shows_hints(&self) -> bool {
        !self.no_hints
    }

    fn position<'a>(&self, words: &'a Words, secrets: u32) -> Position<'a> {
        Position::puzzle(words, secrets, *self)
    }
}

impl Game {
    pub(super) fn new(rules: PuzzleRules, secret: Secret) -> Self {
        Self {
            puzzle: Puzzle::new(secret.word().clone(), rules),
            secret,
        }
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = (&Guess, &Feedback)> {
        self.puzzle.guesses().iter().zip(self.puzzle.answers())
    }

    /// In a strict puzzle with hints, there is one for each guess.
    pub(super) fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.puzzle
            .answers()
            .iter()
            .filter_map(|feedback| match feedback {
                Feedback::Solved(hint) | Feedback::Hint(hint) => Some(hint),
                Feedback::WrongLength | Feedback::Withheld => None,
            })
    }

    /// The rows of such a puzzle.
    pub(super) fn tiles(&self) -> Vec<Vec<Tile>> {
        let rows = self.guesses().iter().zip(self.hints());
        rows.map(|(guess, hint)| tiles(guess, hint.marks()))
            .collect()
    }
}

impl Play for Game {
    fn rules(&self) -> Rules {
        Rules::Puzzle(self.puzzle.rules())
    }

    fn secrets(&self) -> &[Secret] {
        std::slice::from_ref(&self.secret)
    }

    fn guesses(&self) -> &[Guess] {
        self.puzzle.guesses()
    }

    fn guesses_left(&self) -> Option<usize> {
        self.puzzle.guesses_left()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.puzzle.outcome()
    }

    fn knowledge(&self) -> Option<&Knowledge> {
        self.puzzle.knowledge()
    }

    fn known(&self) -> Vec<Event> {
        let letters = self.knowledge().cloned();
        let wrong_words = if letters.is_some() {
            &[]
        } else {
            self.guesses()
        };
        vec![Event::Known(Known {
            parts: Vec::new(),
            letters,
            wrong_words: wrong_words.to_vec(),
        })]
    }

    fn play(
        &mut self,
        guess: &Guess,
        is_word: &dyn Fn(&Word) -> bool,
    ) -> Result<Vec<Event>, Refusal> {
        Ok(Vec::from_iter(answer(&self.puzzle.play(guess, is_word)?)))
    }

    fn give_up(&mut self) {
        self.puzzle.give_up();
    }

    fn opening(&self, of_run: Vec<Event>) -> Vec<Event> {
        let mut events = [vec![Event::Puzzle(PuzzleEvent::Welcome)], of_run].concat();
        events.extend(
            self.puzzle
                .blank_hint()
                .map(PuzzleEvent::Hint)
                .map(Event::Puzzle),
        );
        events
    }

    fn before_guess(&self) -> Option<Event> {
        None
    }

    fn recap(&self) -> Vec<Event> {
        let told = |(guess, feedback): (&Guess, &Feedback)| {
            [Some(Event::Earlier(guess.clone())), answer(feedback)]
        };
        self.rows().flat_map(told).flatten().collect()
    }

    fn win(&self) -> Event {
        Event::Puzzle(PuzzleEvent::Solved(self.guesses().len()))
    }

    fn spell_out(&self, answer: &Event, text: &Catalogue) -> Option<String> {
        let (guess, feedback) = self.rows().next_back()?;
        matches!(answer, Event::Puzzle(PuzzleEvent::Hint(_)))
            .then(|| row(guess, feedback, text).spoken)
    }

    fn board(&self, text: &Catalogue) -> BoardView {
        BoardView::Puzzle(PuzzleBoard {
            length: self.secret.word().length(),
            holds_places: self.rules().is_strict(),
            rows: self
                .rows()
                .map(|(guess, feedback)| row(guess, feedback, text))
                .collect(),
        })
    }

    fn invitation(&self, text: &Catalogue) -> String {
        text.puzzle_invitation(self.secret.word().length())
    }

    fn note(&self, text: &Catalogue) -> Option<String> {
        let Feedback::Hint(hint) = self.puzzle.answers().last()? else {
            return None;
        };
        spare_copies(hint, text).map(|copies| text.puzzle_note(copies))
    }

    fn score(&self) -> usize {
        self.guesses().len()
    }

    fn shared_rows(&self, text: &Catalogue) -> Vec<(Vec<Mark>, String)> {
        let row = |(feedback, number): (&Feedback, usize)| match feedback {
            Feedback::WrongLength => (Vec::new(), text.share_wrong_length(number)),
            Feedback::Withheld => (Vec::new(), text.share_not_correct(number)),
            Feedback::Solved(hint) => (hint.marks().collect(), text.share_correct(number)),
            Feedback::Hint(hint) => {
                let of = |wanted: Mark| hint.marks().filter(|&mark| mark == wanted).count();
                let said = text.share_hint(number, of(Mark::Right), of(Mark::Elsewhere));
                (hint.marks().collect(), said)
            }
        };
        self.puzzle.answers().iter().zip(1..).map(row).collect()
    }

    fn moves(&self, _: usize) -> Vec<Move> {
        let answer = |feedback: &Feedback| match feedback {
            Feedback::Solved(_) => Answer::Won,
            Feedback::Hint(hint) => Answer::Hint(hint.marks().collect()),
            Feedback::WrongLength | Feedback::Withheld => Answer::Wrong,
        };
        self.rows()
            .map(|(guess, feedback)| Move::new(guess, answer(feedback)))
            .collect()
    }
}

impl Say for PuzzleEvent {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Welcome => text.puzzle_welcome(),
            Self::Hint(hint) => text.puzzle_hint(hint.to_string()),
            Self::NotCorrect => text.puzzle_not_correct(),
            Self::WrongLength => text.wrong_length(),
            Self::Solved(guesses) => text.puzzle_solved(*guesses),
        }
    }
}

fn answer(feedback: &Feedback) -> Option<Event> {
    Some(Event::Puzzle(match feedback {
        Feedback::Solved(_) => return None,
        Feedback::Hint(hint) => PuzzleEvent::Hint(hint.clone()),
        Feedback::WrongLength => PuzzleEvent::WrongLength,
        Feedback::Withheld => PuzzleEvent::NotCorrect,
    }))
}

fn row(guess: &Guess, feedback: &Feedback, text: &Catalogue) -> Row {
    let word = printable(&guess.small());
    let unmarked = |hint: String, spoken: String| Row {
        tiles: tiles(guess, []),
        hint,
        note: None,
        spoken,
    };
    match feedback {
        Feedback::WrongLength => unmarked(text.row_wrong_length(), text.spoken_wrong_length(word)),
        Feedback::Withheld => unmarked(text.row_not_correct(), text.spoken_not_correct(word)),
        Feedback::Solved(hint) | Feedback::Hint(hint) => {
            let tiles = tiles(guess, hint.marks());
            Row {
                hint: hint.to_string().trim_end().to_owned(),
                note: spare_copies(hint, text).map(|copies| text.only_copies(copies)),
                spoken: match feedback {
                    Feedback::Solved(_) => text.spoken_correct(word),
                    _ => spoken(word, &tiles, text),
                },
                tiles,
            }
        }
    }
}

/// The secret's copies of each letter that the guess has more of.
fn spare_copies(hint: &Hint, text: &Catalogue) -> Option<String> {
    let spare = hint.spare_copies();
    (!spare.is_empty()).then(|| {
        text.and(
            spare
                .iter()
                .map(|(letter, count)| copies(letter, *count, text)),
        )
    })
}

/// `crane: E in place 5; R and A elsewhere.` The letters that go unnamed are out.
pub(super) fn spoken(word: String, tiles: &[Tile], text: &Catalogue) -> String {
    let with = |mark: Mark| {
        tiles
            .iter()
            .zip(1_usize..)
            .filter(move |(tile, _)| tile.mark == Some(mark))
    };
    let right =
        text.and(with(Mark::Right).map(|(tile, place)| text.spoken_place(&tile.text, place)));
    let elsewhere = text.and(with(Mark::Elsewhere).map(|(tile, _)| tile.text.clone()));
    match (right.is_empty(), elsewhere.is_empty()) {
        (true, true) => text.spoken_nothing(word),
        (false, true) => text.spoken_right(word, right),
        (true, false) => text.spoken_elsewhere(word, elsewhere),
        (false, false) => text.spoken_right_and_elsewhere(word, right, elsewhere),
    }
}
