//! Evil Puzzle and Evil Guess: either game, with a secret that dodges.
//!
//! Each is the ordinary game with some word that fits every answer, which is swapped as the words get fewer.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use wordnook_coach::{Answer, Position, Words, dodge};
use wordnook_rules::{
    Guess, Knowledge, Limit, Mark, Outcome, PuzzleRules, Refusal, Secret, Word, WordGuessRules,
};
use wordnook_text::{Catalogue, Say};

use super::{BoardView, Event, Flag, GameRules, Medium, Move, Play, Rules};

/// Among the built-in words of four letters, even the coach wins Evil Guess only on its last turn.
const SHORTEST_GUESSED: usize = 5;

/// So many of the last counts are shown.
const TRAIL: usize = 5;

/// An ordinary game, whose secret dodges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvilRules {
    /// It has only a limit that was chosen.
    Puzzle(PuzzleRules),
    /// It is forgiving, and has this limit in place of the usual one.
    WordGuess(Option<Limit>),
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    rules: EvilRules,
    ordinary: Box<super::Game>,
    /// In the order of the alphabet. A game that is replayed without its list has none, and so stands still.
    words: Arc<[Secret]>,
    /// The places of those that fit.
    fitting: Vec<u32>,
    /// How many did at the start, and after each guess.
    counts: Vec<usize>,
}

/// What only these games say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EvilEvent {
    /// A game begins.
    Dodges,
    /// So many words fit every answer.
    WordsLeft(usize),
    /// The clue was asked for too soon.
    NoClueYet,
}

/// How far a dodging secret is cornered.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WordsLeft {
    /// Their number, in a few words.
    pub label: String,
    /// The counts that led to it. Before any, that the word dodges.
    pub trail: String,
    /// The length of a bar for them, from 0 to 1, on a scale of halvings.
    pub share: f64,
}

impl EvilRules {
    /// The same game with a secret that dodges, if it can have one.
    pub fn of(rules: Rules) -> Option<Rules> {
        Some(Rules::Evil(match rules {
            // It would take a guess for every word.
            Rules::Puzzle(rules) if rules.no_hints => return None,
            Rules::Puzzle(rules) => Self::Puzzle(rules),
            Rules::WordGuess(rules) => Self::WordGuess(rules.limit),
            Rules::Boards(_) | Rules::Evil(_) => return None,
        }))
    }

    fn ordinary(self) -> Rules {
        match self {
            Self::Puzzle(rules) => rules.with_limit(rules.limit.or(Some(Limit::ENDLESS))),
            Self::WordGuess(limit) => Rules::WordGuess(WordGuessRules {
                forgiving: true,
                limit,
            }),
        }
    }
}

impl GameRules for EvilRules {
    fn name(&self, text: &Catalogue) -> String {
        match self {
            Self::Puzzle(_) => text.evil_puzzle_name(),
            Self::WordGuess(_) => text.evil_guess_name(),
        }
    }

    fn summary(&self, text: &Catalogue) -> String {
        match self {
            Self::Puzzle(_) => text.evil_puzzle_summary(),
            Self::WordGuess(_) => text.evil_guess_summary(),
        }
    }

    fn explanation(&self, medium: Medium, text: &Catalogue) -> Vec<String> {
        [
            vec![text.evil_help()],
            self.ordinary().explanation(medium, text),
        ]
        .concat()
    }

    fn rule_sets(&self, text: &Catalogue) -> Vec<(Rules, String, String)> {
        let Self::Puzzle(rules) = self else {
            return vec![(
                Rules::Evil(*self),
                text.rules_forgiving(),
                text.about_forgiving(),
            )];
        };
        let evil = |(rules, name, about): (Rules, String, String)| match rules.flags()[..] {
            [Flag::Strict] => Some((Self::of(rules)?, name, text.about_evil_strict())),
            _ => Some((Self::of(rules)?, name, about)),
        };
        rules.rule_sets(text).into_iter().filter_map(evil).collect()
    }

    fn flags(&self) -> Vec<Flag> {
        match self {
            Self::Puzzle(rules) => rules.flags(),
            Self::WordGuess(_) => Vec::new(),
        }
    }

    fn chosen_limit(&self) -> Option<Limit> {
        match *self {
            Self::Puzzle(PuzzleRules { limit, .. }) | Self::WordGuess(limit) => limit,
        }
    }

    fn with_limit(&self, limit: Option<Limit>) -> Rules {
        Rules::Evil(match *self {
            Self::Puzzle(rules) => Self::Puzzle(PuzzleRules { limit, ..rules }),
            Self::WordGuess(_) => Self::WordGuess(limit),
        })
    }

    fn limit(&self) -> Option<usize> {
        self.ordinary().limit()
    }

    fn usual_lengths(&self) -> RangeInclusive<usize> {
        self.ordinary().usual_lengths()
    }

    fn takes_only_words(&self) -> bool {
        self.ordinary().takes_only_words()
    }

    fn is_strict(&self) -> bool {
        self.ordinary().is_strict()
    }

    fn shows_hints(&self) -> bool {
        self.ordinary().shows_hints()
    }

    fn position<'a>(&self, words: &'a Words, secrets: u32) -> Position<'a> {
        self.ordinary().position(words, secrets)
    }

    fn dodges(&self) -> bool {
        true
    }

    fn shortest_offered(&self) -> usize {
        match self {
            Self::Puzzle(_) => 1,
            Self::WordGuess(_) => SHORTEST_GUESSED,
        }
    }
}

impl Game {
    pub(super) fn new(rules: EvilRules, secret: Secret) -> Self {
        Self {
            rules,
            ordinary: Box::new(super::Game::new(rules.ordinary(), &[secret])),
            words: Arc::default(),
            fitting: Vec::new(),
            counts: Vec::new(),
        }
    }

    /// What the ordinary game with this secret says of a guess. There is none where it cannot count.
    fn answer(&self, guess: &Guess, secret: &Secret) -> Option<Answer> {
        let mut game = super::Game::new(self.rules.ordinary(), std::slice::from_ref(secret));
        game.play(guess, &|_| true).ok()?;
        Some(game.moves(0).pop()?.answer)
    }

    fn answers(&self, guess: &Guess) -> impl Iterator<Item = (u32, Answer)> {
        let fitting = self.fitting.iter();
        fitting.filter_map(|&word| Some((word, self.answer(guess, &self.words[word as usize])?)))
    }

    /// The game so far with another word that fits it.
    fn with_secret(&self, secret: &Secret) -> Result<super::Game, Refusal> {
        let mut game = super::Game::new(self.rules.ordinary(), std::slice::from_ref(secret));
        for guess in self.guesses() {
            game.play(guess, &|_| true)?;
        }
        Ok(game)
    }

    fn count(&self) -> Option<Event> {
        let count = self
            .counts
            .last()
            .filter(|_| self.outcome() != Some(Outcome::Won))?;
        Some(Event::Evil(EvilEvent::WordsLeft(*count)))
    }
}

impl Play for Game {
    fn rules(&self) -> Rules {
        Rules::Evil(self.rules)
    }

    fn secrets(&self) -> &[Secret] {
        self.ordinary.secrets()
    }

    fn guesses(&self) -> &[Guess] {
        self.ordinary.guesses()
    }

    fn guesses_left(&self) -> Option<usize> {
        self.ordinary.guesses_left()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ordinary.outcome()
    }

    fn knowledge(&self) -> Option<&Knowledge> {
        self.ordinary.knowledge()
    }

    fn known(&self) -> Vec<Event> {
        [self.ordinary.known(), Vec::from_iter(self.count())].concat()
    }

    fn play(
        &mut self,
        guess: &Guess,
        is_word: &dyn Fn(&Word) -> bool,
    ) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let played = self.guesses().len();
        let fitting = dodge(self.answers(guess)).map(|(_, fitting)| fitting);
        let first = fitting
            .as_ref()
            .map(|fitting| &self.words[fitting[0] as usize]);
        let mut events = match first.filter(|&first| first != self.secret()) {
            None => self.ordinary.play(guess, is_word)?,
            Some(other) => {
                let mut swapped = self.with_secret(other)?;
                let events = swapped.play(guess, is_word)?;
                *self.ordinary = swapped;
                events
            }
        };
        if let Some(fitting) = fitting.filter(|_| self.guesses().len() > played) {
            self.counts.push(fitting.len());
            self.fitting = fitting;
        }
        events.extend(self.count());
        Ok(events)
    }

    fn give_up(&mut self) {
        self.ordinary.give_up();
    }

    fn opening(&self, of_run: Vec<Event>) -> Vec<Event> {
        let mut told = vec![Event::Evil(EvilEvent::Dodges)];
        told.extend(self.count().filter(|_| self.guesses().is_empty()));
        self.ordinary.opening([told, of_run].concat())
    }

    fn before_guess(&self) -> Option<Event> {
        self.ordinary.before_guess()
    }

    fn recap(&self) -> Vec<Event> {
        [self.ordinary.recap(), Vec::from_iter(self.count())].concat()
    }

    fn win(&self) -> Event {
        self.ordinary.win()
    }

    fn spell_out(&self, answer: &Event, text: &Catalogue) -> Option<String> {
        self.ordinary.spell_out(answer, text)
    }

    fn board(&self, text: &Catalogue) -> BoardView {
        self.ordinary.board(text)
    }

    fn invitation(&self, text: &Catalogue) -> String {
        self.ordinary.invitation(text)
    }

    fn note(&self, text: &Catalogue) -> Option<String> {
        self.ordinary.note(text)
    }

    fn score(&self) -> usize {
        self.ordinary.score()
    }

    fn shared_rows(&self, text: &Catalogue) -> Vec<(Vec<Mark>, String)> {
        self.ordinary.shared_rows(text)
    }

    fn moves(&self, board: usize) -> Vec<Move> {
        self.ordinary.moves(board)
    }

    /// The answers so far are those of the secret, so a game goes on even where its words have changed.
    fn dodge_among(&mut self, mut words: Vec<Secret>) {
        // Only Word Guess shows a secret's spaces and signs.
        let shows_signs = self.rules.takes_phrases();
        words.retain(|word| !shows_signs || word.signs() == self.secret().signs());
        self.fitting = (0..words.len() as u32).collect();
        (self.counts, self.words) = (vec![words.len()], words.into());
        for guess in self.guesses().to_vec() {
            let given = self.answer(&guess, self.secret());
            let fitting = self
                .answers(&guess)
                .filter(|(_, answer)| Some(answer) == given.as_ref());
            self.fitting = fitting.map(|(word, _)| word).collect();
            self.counts.push(self.fitting.len());
        }
        if self.fitting.is_empty() {
            self.counts.clear();
        }
    }

    fn is_dodging(&self) -> bool {
        self.fitting.len() > 1 && self.outcome().is_none()
    }

    fn words_left(&self, text: &Catalogue) -> Option<WordsLeft> {
        let (&first, &last) = self.counts.first().zip(self.counts.last())?;
        let mut counts = self.counts.clone();
        counts.dedup();
        let trail = counts[counts.len().saturating_sub(TRAIL)..]
            .iter()
            .map(usize::to_string);
        let halvings = |count: usize| f64::from((count as u128).pow(4).ilog2() + 1);
        Some(WordsLeft {
            label: text.evil_count(last),
            trail: match counts.len() {
                1 => text.evil_dodges_briefly(),
                _ => Vec::from_iter(trail).join(" → "),
            },
            share: halvings(last) / halvings(first),
        })
    }
}

impl Say for EvilEvent {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Dodges => text.evil_dodges(),
            Self::WordsLeft(count) => text.evil_words_left(*count),
            Self::NoClueYet => text.evil_no_clue_yet(),
        }
    }
}
