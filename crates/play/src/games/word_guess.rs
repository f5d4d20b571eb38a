//! Word Guess: reveal a word letter by letter.

use std::ops::RangeInclusive;

use serde::Serialize;
use wordnook_coach::{Answer, Position, Words, places};
use wordnook_rules::{
    Board, Guess, Knowledge, Letter, Limit, Mark, Outcome, Place, Refusal, Reply, Secret, Word,
    WordGuess, WordGuessRules,
};
use wordnook_text::{Catalogue, Say};

use super::known::{Known, typed};
use super::{BoardView, Event, Flag, GameRules, Medium, Move, Play, Rules, Tile};

/// Where there are more turns, each balloon stands for several.
const MAX_BALLOONS: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    game: WordGuess,
    secret: Secret,
}

/// What only Word Guess says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordGuessEvent {
    /// The secret as far as it is revealed.
    Board(Board),
    /// The secret has this many copies of the letter.
    Found(Letter, usize),
    /// The secret lacks the letter.
    Missing(Letter),
    /// The letter was guessed before.
    Repeated(Letter),
    /// The guess is one non-letter.
    NotALetter(Guess),
    /// The guess is longer, and holds a non-letter.
    NotAWord(Guess),
    /// The guess is a word, but not the secret.
    WrongWord(Guess),
    /// The game was won.
    Correct(Secret),
}

/// The board of Word Guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WordGuessBoard {
    /// The secret: blank where it is hidden, and marked as absent where a loss revealed it.
    pub tiles: Vec<Tile>,
    /// A picture of the turns: whether each balloon still flies.
    pub balloons: Vec<bool>,
    /// The wrong words tried, in capitals.
    pub wrong_words: Vec<String>,
}

impl GameRules for WordGuessRules {
    fn name(&self, text: &Catalogue) -> String {
        text.word_guess_name()
    }

    fn summary(&self, text: &Catalogue) -> String {
        text.word_guess_summary(self.limit_in_force().get())
    }

    fn explanation(&self, medium: Medium, text: &Catalogue) -> Vec<String> {
        let mut lines = vec![text.word_guess_help()];
        if medium == Medium::Picture {
            lines.push(text.word_guess_help_balloons(self.limit_in_force().get()));
        }
        lines.push(match self.forgiving {
            true => text.word_guess_help_forgiving(),
            false => text.word_guess_help_classic(),
        });
        lines
    }

    fn rule_sets(&self, text: &Catalogue) -> Vec<(Rules, String, String)> {
        let rules = |forgiving| Rules::WordGuess(Self { forgiving, ..*self });
        vec![
            (
                rules(false),
                text.rules_classic(),
                text.about_classic_word_guess(),
            ),
            (rules(true), text.rules_forgiving(), text.about_forgiving()),
        ]
    }

    fn flags(&self) -> Vec<Flag> {
        Vec::from_iter(self.forgiving.then_some(Flag::Forgiving))
    }

    fn chosen_limit(&self) -> Option<Limit> {
        self.limit
    }

    fn with_limit(&self, limit: Option<Limit>) -> Rules {
        Rules::WordGuess(Self { limit, ..*self })
    }

    fn limit(&self) -> Option<usize> {
        Some(self.limit_in_force().get())
    }

    fn usual_lengths(&self) -> RangeInclusive<usize> {
        5..=12
    }

    fn takes_only_words(&self) -> bool {
        false
    }

    fn is_strict(&self) -> bool {
        false
    }

    fn shows_hints(&self) -> bool {
        false
    }

    fn position<'a>(&self, words: &'a Words, secrets: u32) -> Position<'a> {
        Position::word_guess(words, secrets, *self)
    }
}

impl Game {
    pub(super) fn new(rules: WordGuessRules, secret: Secret) -> Self {
        Self {
            game: WordGuess::new(secret.clone(), rules),
            secret,
        }
    }

    fn turns(&self) -> usize {
        self.game.rules().limit_in_force().get()
    }

    fn tile(&self, shown: &Place, whole: &Place) -> Tile {
        match (shown, whole, self.outcome()) {
            (Place::Gap(gap), ..) => Tile {
                is_gap: true,
                ..Tile::new(*gap, None)
            },
            (Place::Found(letter), ..) | (_, Place::Found(letter), Some(Outcome::Won)) => {
                Tile::new(letter.large(), Some(Mark::Right))
            }
            (_, Place::Found(letter), Some(_)) => Tile::new(letter.large(), Some(Mark::Absent)),
            _ => Tile::default(),
        }
    }
}

impl Play for Game {
    fn rules(&self) -> Rules {
        Rules::WordGuess(self.game.rules())
    }

    fn secrets(&self) -> &[Secret] {
        std::slice::from_ref(&self.secret)
    }

    fn guesses(&self) -> &[Guess] {
        self.game.guesses()
    }

    fn guesses_left(&self) -> Option<usize> {
        Some(self.game.turns_left())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn knowledge(&self) -> Option<&Knowledge> {
        Some(self.game.knowledge())
    }

    fn known(&self) -> Vec<Event> {
        let board = self.game.board();
        let parts = board.places().split(|place| matches!(place, Place::Gap(_)));
        vec![Event::Known(Known {
            parts: parts
                .map(<[Place]>::len)
                .filter(|&length| length > 0)
                .collect(),
            letters: self.knowledge().cloned(),
            wrong_words: self.game.wrong_words().to_vec(),
        })]
    }

    fn play(&mut self, guess: &Guess, _: &dyn Fn(&Word) -> bool) -> Result<Vec<Event>, Refusal> {
        Ok(vec![Event::WordGuess(match self.game.play(guess)? {
            Reply::RightWord => return Ok(Vec::new()),
            Reply::Found(letter, copies) => WordGuessEvent::Found(letter, copies),
            Reply::Missing(letter) => WordGuessEvent::Missing(letter),
            Reply::Repeated(letter) => WordGuessEvent::Repeated(letter),
            Reply::NotALetter => WordGuessEvent::NotALetter(guess.clone()),
            Reply::NotAWord => WordGuessEvent::NotAWord(guess.clone()),
            Reply::WrongWord => WordGuessEvent::WrongWord(guess.clone()),
        })])
    }

    fn give_up(&mut self) {
        self.game.give_up();
    }

    fn opening(&self, of_run: Vec<Event>) -> Vec<Event> {
        of_run
    }

    fn before_guess(&self) -> Option<Event> {
        Some(Event::WordGuess(WordGuessEvent::Board(self.game.board())))
    }

    fn recap(&self) -> Vec<Event> {
        self.known()
    }

    fn win(&self) -> Event {
        Event::WordGuess(WordGuessEvent::Correct(self.secret.clone()))
    }

    fn spell_out(&self, answer: &Event, text: &Catalogue) -> Option<String> {
        matches!(answer, Event::WordGuess(WordGuessEvent::Found(..)))
            .then(|| Event::say_all(&self.known(), text))
    }

    fn board(&self, _: &Catalogue) -> BoardView {
        let (shown, whole) = (self.game.board(), Board::revealed(&self.secret));
        let places = shown.places().iter().zip(whole.places());
        let balloons = self.turns().min(MAX_BALLOONS);
        let flying = (self.game.turns_left() * balloons).div_ceil(self.turns());
        let wrong_words = self.game.wrong_words().iter();
        BoardView::WordGuess(WordGuessBoard {
            tiles: places
                .map(|(shown, whole)| self.tile(shown, whole))
                .collect(),
            balloons: (0..balloons).map(|index| index < flying).collect(),
            wrong_words: wrong_words.map(|word| word.characters().concat()).collect(),
        })
    }

    fn invitation(&self, text: &Catalogue) -> String {
        text.word_guess_invitation()
    }

    fn note(&self, _: &Catalogue) -> Option<String> {
        None
    }

    fn score(&self) -> usize {
        self.turns() - self.game.turns_left()
    }

    /// One row, with a square for each guess: whether it found anything.
    fn shared_rows(&self, text: &Catalogue) -> Vec<(Vec<Mark>, String)> {
        let marks = Vec::from_iter(self.game.replies().iter().map(|reply| match reply {
            Reply::Found(..) | Reply::RightWord => Mark::Right,
            _ => Mark::Absent,
        }));
        let hits = marks.iter().filter(|&&mark| mark == Mark::Right).count();
        let said = text.share_word_guess(hits, marks.len() - hits, self.secret.word().length());
        Vec::from_iter((!marks.is_empty()).then_some((marks, said)))
    }

    fn moves(&self, _: usize) -> Vec<Move> {
        let played = self.guesses().iter().zip(self.game.replies());
        let mut moves = Vec::from_iter(played.map(|(guess, reply)| match reply {
            Reply::Found(letter, _) | Reply::Missing(letter) => {
                let found = places(self.game.knowledge().places(), Some(letter.clone()));
                Move::new(guess, Answer::Places(found))
            }
            Reply::RightWord => {
                Move::new(guess.without_gaps().as_ref().unwrap_or(guess), Answer::Won)
            }
            Reply::WrongWord => Move::miss(guess),
            _ => Move::slip(guess),
        }));
        if let (Some(last), Some(Outcome::Won)) = (moves.last_mut(), self.outcome()) {
            last.answer = Answer::Won;
        }
        moves
    }
}

impl Say for WordGuessEvent {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Board(board) => board.to_string(),
            Self::Found(letter, copies) => text.word_guess_found(*copies, letter.large()),
            Self::Missing(letter) => text.word_guess_missing(letter.large()),
            Self::Repeated(letter) => text.word_guess_repeated(letter.large()),
            Self::NotALetter(guess) => text.word_guess_not_a_letter(typed(guess)),
            Self::NotAWord(guess) => text.word_guess_not_a_word(typed(guess)),
            Self::WrongWord(guess) => text.word_guess_wrong_word(typed(guess)),
            Self::Correct(secret) => text.word_guess_correct(secret.large()),
        }
    }
}
