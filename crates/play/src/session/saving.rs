//! How the round in play stands in the history.

use std::sync::Arc;

use wordnook_rules::Guess;
use wordnook_words::List;

use crate::deal::Run;
use crate::history::Profile;
use crate::host::{Host, Moment};
use crate::round::{Context, Progress, Round, SavedGame, Source};
use crate::setup::{Dictionary, Setup};

#[derive(Clone)]
pub(super) struct Saving {
    pub(super) id: String,
    started: Moment,
    /// The game as this session last read or wrote it.
    pub(super) seen: Option<SavedGame>,
    /// The names of the lists, once they are kept.
    list: Option<String>,
    dictionary: Option<String>,
}

impl Saving {
    pub(super) fn new(host: &Host) -> Self {
        Self {
            id: format!("{:016x}{:016x}", host.random(), host.random()),
            started: host.now().moment,
            seen: None,
            list: None,
            dictionary: None,
        }
    }

    pub(super) fn of(game: SavedGame) -> Self {
        Self {
            id: game.id.clone(),
            started: game.started,
            list: game.context.list.clone(),
            dictionary: game.context.dictionary.clone(),
            seen: Some(game),
        }
    }

    /// For the next round, on the same lists.
    pub(super) fn renew(&mut self, host: &Host) {
        *self = Self {
            list: self.list.take(),
            dictionary: self.dictionary.take(),
            ..Self::new(host)
        };
    }

    /// Keeps the lists of a set-up that are not kept yet.
    pub(super) fn keep_lists(&mut self, setup: &Setup, profile: &Profile) {
        let keep = |name: Option<String>, list: Option<&Arc<List>>| {
            list.and_then(|list| name.or_else(|| profile.lists.keep(list)))
        };
        self.list = keep(self.list.take(), setup.list());
        self.dictionary = keep(self.dictionary.take(), setup.dictionary.own());
    }

    /// The round as it would be saved now.
    pub(super) fn game(
        &self,
        round: &Round,
        setup: &Setup,
        run: Option<&Run>,
        host: &Host,
    ) -> SavedGame {
        let now = host.now().moment;
        SavedGame {
            id: self.id.clone(),
            secret: round.secret().to_string(),
            updated: now,
            place: now.milliseconds(),
            started: self.started,
            rules: setup.rules,
            lang: setup.lang,
            pack: setup.pack.language(),
            source: Source::of(setup),
            clue: round.clue().map(str::to_owned),
            guesses: round.guesses().iter().map(Guess::small).collect(),
            help: round.help(),
            outcome: round.game().outcome(),
            context: Context {
                list: self.list.clone(),
                dictionary: self.dictionary.clone(),
                length: setup.length,
                run: run.map(|run| run.state().clone()),
                takes_any_letters: matches!(setup.dictionary, Dictionary::AnyLetters),
            },
        }
    }

    /// Stores the last guess of a long game by itself, if nothing else has changed. Returns whether it did.
    pub(super) fn append(&mut self, round: &Round, profile: &Profile) -> bool {
        let Some(seen) = self.seen.as_mut().filter(|seen| seen.is_long()) else {
            return false;
        };
        let one_further = Progress {
            guesses: seen.guess_count() + 1,
            ..seen.progress()
        };
        let Some(guess) = round
            .guesses()
            .last()
            .filter(|_| round.progress() == one_further)
        else {
            return false;
        };
        let (guess, now) = (guess.small(), profile.host.now().moment);
        let is_stored = profile.games.append(seen, &guess, now);
        if is_stored {
            seen.add_guess(guess, now);
        }
        is_stored
    }

    /// Stores a game. If another copy has played on first, returns that copy's game instead.
    pub(super) fn save(&mut self, mut game: SavedGame, profile: &Profile) -> Option<SavedGame> {
        let standing = profile.games.save(&mut game, self.seen.as_ref());
        self.seen = Some(game);
        standing
    }
}
