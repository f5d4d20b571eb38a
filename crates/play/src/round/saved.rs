//! A saved game: its set-up and its moves, whatever format they were stored in.

use std::sync::Arc;

use jiff::civil::Date;
use wordnook_rules::{Lang, Outcome, Secret, WordError};
use wordnook_words::{Level, List, Pack};

use super::replay::{ReplayError, replay};
use crate::deal::{RunState, daily_words};
use crate::games::{Game, Rules};
use crate::host::Moment;
use crate::setup::{CluedSecret, Dictionary, Origin, Secrets, Selection, Setup, daily};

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
    /// The time of its last change.
    pub updated: Moment,
    /// Its place in the order of play: that time in milliseconds, as far as the clocks can be trusted.
    pub place: i64,
    /// The language of the built-in words that it was played with.
    pub pack: Lang,
    pub(crate) started: Moment,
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

/// Where its secret came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    BuiltIn(SavedSelection),
    Daily(Date),
    List,
    Code,
    Practice,
}

/// A selection and a length, in terms that outlive a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedSelection {
    pub(crate) level: Level,
    pub(crate) topic: Option<String>,
    pub(crate) length: Option<usize>,
}

/// What only resuming needs. It names kept lists, so an export leaves it out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Context {
    pub(crate) list: Option<String>,
    pub(crate) dictionary: Option<String>,
    pub(crate) length: Option<usize>,
    pub(crate) run: Option<RunState>,
    pub(crate) takes_any_letters: bool,
    pub(crate) title: Option<String>,
    pub(crate) lacks_coach: bool,
    /// The key of the kept list that its run belongs to.
    pub(crate) kept: Option<String>,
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

    fn secrets(&self) -> Result<Vec<Secret>, WordError> {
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

    /// Whether it claims to be a daily puzzle, and has another word or other rules than that day's.
    pub(crate) fn is_false_daily(&self, pack: &Pack) -> bool {
        let of_day = self
            .day()
            .and_then(|day| Some((day, pack.of_language(self.pack)?)));
        of_day.as_ref().is_some_and(|&(day, ref pack)| {
            let real = match self.rules {
                Rules::Puzzle(rules) => Setup::daily(day, rules.strictness, pack),
                _ => Setup::daily_of(self.boards(), day, pack),
            };
            day < daily::first_day(pack)
                || (self.rules, self.lang.current()) != (real.rules, real.lang)
                || !self
                    .words()
                    .map(|(secret, _)| secret)
                    .eq(daily_words(day, self.boards(), pack))
        })
    }

    /// Turns a false daily puzzle into practice, which counts nowhere.
    pub fn unmask(&mut self, pack: &Pack) {
        if self.is_false_daily(pack) {
            self.source = Source::Practice;
        }
    }

    /// The date of a daily puzzle.
    pub fn day(&self) -> Option<Date> {
        match self.source {
            Source::Daily(date) => Some(date),
            _ => None,
        }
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

    /// The game without its lists. If they decided its guesses, it takes any letters, as a code does.
    pub(crate) fn without_lists(mut self, pack: &Pack) -> Self {
        let context = std::mem::take(&mut self.context);
        let had_own_words = context.takes_any_letters
            || context.dictionary.is_some()
            || context.list.is_some() && self.lang.code().is_none();
        if had_own_words && self.rules.is_strict() {
            self.context.takes_any_letters = self.secrets().is_ok_and(|secrets| {
                let setup = self.setup(&secrets, pack, |_| None);
                setup.is_some_and(|setup| setup.valid_guesses(&secrets).uses_accepted_words())
            });
        }
        self
    }

    /// The set-up that it was played under, if its pack is beside this one. `list` finds the lists that its context names.
    pub(crate) fn setup(
        &self,
        secrets: &[Secret],
        pack: &Pack,
        list: impl Fn(&str) -> Option<Arc<List>>,
    ) -> Option<Setup> {
        let (context, pack) = (&self.context, &pack.of_language(self.pack)?);
        let (secrets, length) = match (context.list.as_deref().and_then(&list), &self.source) {
            (Some(list), _) => (Secrets::List(list), context.length),
            (None, Source::BuiltIn(words)) => {
                let (selection, length) = words.in_pack(pack);
                (Secrets::BuiltIn(selection), length)
            }
            (None, Source::Daily(date)) => (Secrets::Daily(*date), None),
            (None, _) => {
                let clues = self.words().map(|(_, clue)| clue.clone());
                let chosen = secrets.iter().cloned().zip(clues);
                let chosen = chosen.map(|(secret, clue)| CluedSecret { secret, clue });
                (Secrets::Chosen(chosen.collect()), context.length)
            }
        };
        let origin = match (&self.source, &secrets) {
            (Source::Code, _) => Origin::Code,
            (Source::List, Secrets::Chosen(_)) => Origin::LostList,
            _ => Origin::Player,
        };
        let usual = Setup {
            lang: self.lang,
            origin,
            ..Setup::new(self.rules, secrets, pack)
        };
        Some(Setup {
            length,
            ..context.applied_to(usual.with_pack_of_own_words(), list)
        })
    }
}

impl Context {
    /// That of a set-up, but for the names of what is kept of it.
    pub(crate) fn of(setup: &Setup) -> Self {
        Self {
            length: setup.length,
            takes_any_letters: matches!(setup.dictionary, Dictionary::AnyLetters),
            title: setup.title.clone(),
            lacks_coach: !setup.has_coach,
            ..Self::default()
        }
    }

    /// A set-up with all that this adds to its secrets. `list` finds its dictionary.
    pub(crate) fn applied_to(
        &self,
        setup: Setup,
        list: impl Fn(&str) -> Option<Arc<List>>,
    ) -> Setup {
        let dictionary = match self.dictionary.as_deref().and_then(list) {
            Some(list) => Dictionary::Own(list),
            None if self.takes_any_letters => Dictionary::AnyLetters,
            None => Dictionary::Usual,
        };
        Setup {
            length: self.length,
            dictionary,
            title: self.title.clone(),
            has_coach: !self.lacks_coach,
            ..setup
        }
    }
}

impl Source {
    pub(crate) fn of(setup: &Setup) -> Self {
        match (setup.origin, &setup.secrets) {
            (Origin::Code, _) => Self::Code,
            (Origin::LostList, _) | (_, Secrets::List(_)) => Self::List,
            (_, Secrets::BuiltIn(selection)) => {
                Self::BuiltIn(SavedSelection::new(*selection, setup.length))
            }
            (_, Secrets::Chosen(_)) => Self::Practice,
            (_, Secrets::Daily(date)) => Self::Daily(*date),
        }
    }
}

impl SavedSelection {
    pub(crate) fn new(Selection { level, topic }: Selection, length: Option<usize>) -> Self {
        Self {
            level,
            topic: topic.map(|topic| topic.name().to_owned()),
            length,
        }
    }

    /// A topic or a length that the pack lacks gives way, so that the game still opens.
    pub(crate) fn in_pack(&self, pack: &Pack) -> (Selection, Option<usize>) {
        let selection = Selection {
            level: self.level,
            topic: self.topic.as_ref().and_then(|name| pack.topic(name)),
        };
        (
            selection,
            self.length
                .filter(|&length| selection.has_length(pack, length)),
        )
    }
}
