//! A saved game: its set-up and its moves, whatever format they were stored in.

use wordnook_rules::{Lang, Outcome, Secret, WordError};

use super::replay::{ReplayError, replay};
use super::{Context, Source};
use crate::games::{Game, Rules};
use crate::host::Moment;

/// So many guesses are replayed at a time, where a game is only checked.
const CHECKED_AT_ONCE: usize = 1000;

/// A game with this many guesses is long.
const LONG_GAME: usize = 64;

/// A game in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Its random identifier.
    pub id: String,
    /// The secret of the first board, in lower case.
    pub secret: String,
    /// Its place in the order of play: `updated` in milliseconds, as far as the clocks can be trusted.
    pub place: i64,
    /// The language of the built-in words that it was played with.
    pub pack: Lang,
    pub(crate) started: Moment,
    /// The time of its last change.
    pub(crate) updated: Moment,
    pub(crate) rules: Rules,
    pub(crate) lang: Lang,
    pub(crate) source: Source,
    pub(crate) clue: Option<String>,
    /// The secret and the clue of each other board.
    pub(crate) further: Vec<(String, Option<String>)>,
    pub(crate) guesses: Vec<String>,
    pub(crate) help: Help,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) context: Context,
}

/// How far a game has come. Of two states of one game, the later is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Progress {
    pub(crate) is_finished: bool,
    pub(crate) guesses: usize,
    pub(crate) help: Help,
}

/// What the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Help {
    pub(crate) coach: bool,
    pub(crate) clue: bool,
}

impl SavedGame {
    /// Whether the game was won or lost.
    pub fn is_finished(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether it may go on by single guesses, since writing it whole each time would be slow.
    pub fn is_long(&self) -> bool {
        !self.is_finished() && self.guesses.len() >= LONG_GAME
    }

    /// The number of its guesses.
    pub fn guess_count(&self) -> usize {
        self.guesses.len()
    }

    /// Adds a guess that does not end the game.
    pub fn add_guess(&mut self, guess: String, time: Moment) {
        self.guesses.push(guess);
        self.updated = time;
    }

    /// Whether its moves give its outcome.
    pub fn is_sound(&self) -> bool {
        self.check().is_ok()
    }

    /// Whether it has come further than another state of the same game.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.progress() > other.progress()
    }

    /// The number of its boards, which tells the daily puzzles of one day apart.
    pub(crate) fn boards(&self) -> usize {
        self.rules.boards()
    }

    /// The secrets that stay the same throughout the game.
    pub(crate) fn fixed_secrets(&self) -> Vec<&String> {
        let fixed = self.words().filter(|_| !self.rules.dodges());
        fixed.map(|(secret, _)| secret).collect()
    }

    /// The secret and the clue of every board.
    pub(crate) fn words(&self) -> impl Iterator<Item = (&String, &Option<String>)> {
        let further = self.further.iter().map(|(secret, clue)| (secret, clue));
        [(&self.secret, &self.clue)].into_iter().chain(further)
    }

    pub(super) fn secrets(&self) -> Result<Vec<Secret>, WordError> {
        self.words()
            .map(|(secret, _)| Secret::parse(secret, self.lang))
            .collect()
    }

    /// Whether both were the same task before their first move.
    pub(crate) fn is_set_up_like(&self, other: &Self) -> bool {
        // The words of a list are drawn anew each time.
        (self.context.list.is_some() || self.words().eq(other.words()))
            && (self.rules, self.lang) == (other.rules, other.lang)
            && (&self.source, &self.context) == (&other.source, &other.context)
    }

    /// Whether this is the same game in the same state.
    pub(crate) fn stands_as(&self, other: &Self) -> bool {
        self.id == other.id && self.progress() == other.progress() && self.guesses == other.guesses
    }

    /// Its language with the letters of version 1.0, if they would make it another game.
    pub(crate) fn first_table(&self) -> Option<Lang> {
        let texts = self.words().map(|(secret, _)| secret).chain(&self.guesses);
        self.lang.first_table_for(texts.map(String::as_str))
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress {
            is_finished: self.is_finished(),
            guesses: self.guesses.len(),
            help: self.help,
        }
    }

    /// Plays the moves again, without a dictionary.
    pub(crate) fn replay(&self) -> Result<Game, ReplayError> {
        self.replay_in_parts(usize::MAX)
    }

    /// Whether the moves are a game. Only a limit or a strict rule ties a guess to others, so else few need be held.
    pub(crate) fn check(&self) -> Result<(), ReplayError> {
        let part = match self.rules.limit().is_some() || self.rules.is_strict() {
            true => usize::MAX,
            false => CHECKED_AT_ONCE,
        };
        self.replay_in_parts(part).map(drop)
    }

    fn replay_in_parts(&self, part: usize) -> Result<Game, ReplayError> {
        if self.day().is_some() && !self.rules.is_strict() {
            return Err(ReplayError::DailyNotStrict);
        }
        let secrets = self.secrets().map_err(ReplayError::Secret)?;
        replay(self.rules, &secrets, &self.guesses, self.outcome, part)
    }
}
