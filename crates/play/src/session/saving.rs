//! How the round in play stands in the history.

use wordnook_rules::Guess;

use crate::deal::{Run, RunState};
use crate::history::{Profile, digest};
use crate::host::{Host, Moment};
use crate::round::{Context, Progress, Round, SavedGame, Source};
use crate::setup::Setup;

const ID_DIGITS: usize = 32;

#[derive(Clone)]
pub(super) struct Saving {
    pub(super) id: String,
    pub(super) started: Moment,
    /// The game as this session last read or wrote it.
    pub(super) seen: Option<SavedGame>,
    /// The names of the lists, once they are kept.
    list: Option<String>,
    dictionary: Option<String>,
    /// The key of the list's place in the menu.
    pub(super) kept: Option<String>,
}

/// The id of a try at a word follows from its run, so that two windows which deal it have one game.
pub(super) fn game_id(run: &Run, (place, earlier_tries): (u32, usize)) -> String {
    let RunState { id, inherited, .. } = run.state();
    match inherited.and_then(|turn| run.order().get(turn)) == Some(&place) && earlier_tries == 0 {
        true => id.clone(),
        false => digest(&format!("{id}/{place}/{earlier_tries}"))[..ID_DIGITS].to_owned(),
    }
}

impl Saving {
    /// For the round that a deal has come to.
    pub(super) fn new(host: &Host, run: Option<&Run>) -> Self {
        let of_run = run.and_then(|run| Some(game_id(run, run.attempt()?)));
        Self {
            id: of_run.unwrap_or_else(|| format!("{:016x}{:016x}", host.random(), host.random())),
            started: host.now().moment,
            seen: None,
            list: None,
            dictionary: None,
            kept: None,
        }
    }

    pub(super) fn of(game: SavedGame) -> Self {
        Self {
            id: game.id.clone(),
            started: game.started,
            list: game.context.list.clone(),
            dictionary: game.context.dictionary.clone(),
            kept: game.context.kept.clone(),
            seen: Some(game),
        }
    }

    /// For the next round, on the same lists.
    pub(super) fn renew(&mut self, host: &Host, run: Option<&Run>) {
        *self = Self {
            list: self.list.take(),
            dictionary: self.dictionary.take(),
            kept: self.kept.take(),
            ..Self::new(host, run)
        };
    }

    /// Keeps the lists of a set-up that are not kept yet, or that another window has deleted.
    pub(super) fn keep_lists(&mut self, setup: &Setup, profile: &Profile) {
        let lists = &profile.lists;
        if self
            .kept
            .as_ref()
            .is_none_or(|key| lists.get(key).is_none())
            && let Some(kept) = lists.keep(setup, false, profile.host.now().moment)
        {
            (self.list, self.dictionary) = (kept.context.list, kept.context.dictionary);
            self.kept = Some(kept.key);
        }
        if let (None, Some(own)) = (&self.dictionary, setup.dictionary.own()) {
            self.dictionary = lists.keep_words(own);
        }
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
        let mut further = round.words();
        let (secret, clue) = further.remove(0);
        SavedGame {
            id: self.id.clone(),
            secret,
            updated: now,
            place: now.milliseconds(),
            started: self.started,
            rules: setup.rules,
            lang: setup.lang,
            pack: setup.stored_pack(),
            source: Source::of(setup),
            clue,
            further,
            guesses: round.guesses().iter().map(Guess::small).collect(),
            help: round.help(),
            outcome: round.game().outcome(),
            context: Context {
                list: self.list.clone(),
                dictionary: self.dictionary.clone(),
                kept: self.kept.clone(),
                run: run.map(|run| run.state().clone()),
                ..Context::of(setup)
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
            // A secret that dodges may have changed too.
            .filter(|_| round.game().secrets()[0].to_string() == seen.secret)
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
