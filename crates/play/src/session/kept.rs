//! A run and its kept list: where it stands, and the ways back into it.

use super::{Notice, OpenError, Session};
use crate::deal::Deal;
use crate::history::{Profile, Query};
use crate::lists::RunNote;
use crate::setup::{Origin, Secrets, Setup, SetupError};

/// What a link or a list opens, where a front end can offer to go on.
pub enum Arrival {
    /// A game, new or begun.
    Game(Box<Session>),
    /// A kept list by its key, with the id of a run to go on with or to see the result of.
    List(String, String),
}

impl Session {
    /// Starts a set-up, unless it was begun before. A run under another name is another `player`'s.
    pub fn arrive(
        setup: Setup,
        player: Option<&str>,
        profile: &Profile,
    ) -> Result<Arrival, SetupError> {
        let mut begun = None;
        let is_one_game = matches!(setup.secrets, Secrets::Chosen(_))
            || !setup.rules.is_ordinary() && setup.list().is_some();
        if is_one_game && setup.origin == Origin::Code {
            let mut fresh = Self::deal(setup.clone(), profile)?;
            fresh.saving.keep_lists(&setup, profile);
            let fresh = fresh.saved_game();
            let latest = profile.games.latest(false).unwrap_or_default();
            begun = Self::restore(
                latest.filter(|latest| latest.is_set_up_like(&fresh)),
                profile,
            );
        } else if setup.seed.is_none()
            && !is_one_game
            && let Some(kept) = profile.lists.keep(&setup, false, profile.host.now().moment)
        {
            let mut runs = profile.lists.runs(Some(&kept.key));
            runs.retain(|note| player.is_none_or(|name| note.may_be_of(name)));
            runs.retain(|note| setup.count.is_none() || kept.is_practice(note));
            let is_task = kept.is_shared && setup.count.is_none();
            let latest = kept.main_run(&runs);
            let has_result = runs.iter().any(|note| note.played > 0);
            if let Some(note) = latest.filter(|note| has_result && (note.is_open || is_task)) {
                return Ok(Arrival::List(kept.key, note.id.clone()));
            }
            let size = setup
                .count
                .map_or(kept.words, |count| count.min(kept.words));
            begun = latest
                .filter(|note| note.is_begun && note.played == 0)
                .or(runs.last())
                .filter(|note| note.is_open && note.total == size)
                .and_then(|note| Self::of_note(note, profile));
        }
        let mut session = begun.map_or_else(|| Self::start(setup, profile), Ok)?;
        if session.deal.run().is_some()
            && profile.is_locked()
            && profile.games.find(Query::last(1)).is_err()
        {
            session.notices.push(Notice::RunUnread);
        }
        Ok(Arrival::Game(Box::new(session)))
    }

    /// Starts a new run through a kept list, or through so many of its words.
    pub fn of_list(key: &str, count: Option<usize>, profile: &Profile) -> Result<Self, OpenError> {
        let setup = kept_setup(key, profile)?;
        Ok(Self::start(Setup { count, ..setup }, profile)?)
    }

    /// A run through a kept list, at its latest word.
    pub fn of_run(key: &str, run: &str, profile: &Profile) -> Result<Self, OpenError> {
        let note = profile.lists.note(key, run);
        note.and_then(|note| Self::of_note(&note, profile))
            .ok_or(OpenError::NoSuchList)
    }

    fn of_note(note: &RunNote, profile: &Profile) -> Option<Self> {
        Self::open(&note.game, profile).filter(|session| session.deal.run().is_some())
    }

    /// The key of the kept list that this run goes through, and the run's id.
    pub fn kept_run(&self) -> Option<(&str, &str)> {
        Some((self.saving.kept.as_ref()?, &self.deal.run()?.state().id))
    }

    pub(super) fn run_note(&self) -> Option<RunNote> {
        let (key, run) = self.kept_run()?;
        self.profile.lists.note(key, run)
    }

    /// Takes up the word that another window has brought this run to. Returns whether there is one.
    pub(super) fn follow_run(&mut self) -> bool {
        let step = self.deal.run().map(|run| run.state().step);
        let ahead = self
            .run_note()
            .filter(|note| Some(note.step) > step && !self.is_run_past);
        let later = ahead.and_then(|note| Self::of_note(&note, &self.profile));
        let is_later = |later: &Self| later.deal.run().map(|run| run.state().step) > step;
        later.filter(is_later).map(|later| *self = later).is_some()
    }

    /// Another window may have come back to this very word, with a retry behind it.
    pub(super) fn take_up_later_state(&mut self) {
        let Some(step) = self.deal.run().map(|run| run.state().step) else {
            return;
        };
        let stored = self
            .profile
            .games
            .with_id(self.id())
            .and_then(|game| game.context.run);
        let later = stored.filter(|state| state.step > step);
        if let Some(deal) = later.and_then(|state| Deal::of_stored_run(&self.setup, &state)) {
            self.deal = deal;
        }
    }

    /// Notes where the run stands, unless another window has taken it further.
    pub(super) fn note_run(&self) {
        let (Some((key, id)), Some(run), Some(summary)) =
            (self.kept_run(), self.deal.run(), self.any_summary())
        else {
            return;
        };
        let (earlier, step) = (self.run_note(), run.state().step);
        if earlier.as_ref().is_some_and(|note| note.step > step) {
            return;
        }
        let place = self.saving.seen.as_ref().map_or(0, |game| game.place);
        self.profile.lists.set_note(&RunNote {
            list: key.to_owned(),
            id: id.to_owned(),
            game: self.id().to_owned(),
            step,
            started: earlier
                .as_ref()
                .map_or(self.saving.started, |note| note.started),
            first_place: earlier.as_ref().map_or(place, |note| note.first_place),
            place,
            name: earlier.and_then(|note| note.name).or(self.player.clone()),
            found: summary.found(),
            played: summary.played,
            total: summary.total,
            is_begun: summary.played > 0 || !self.round.guesses().is_empty(),
            is_open: self.is_run_open(),
        });
    }
}

pub(crate) fn kept_setup(key: &str, profile: &Profile) -> Result<Setup, OpenError> {
    let kept = profile.lists.get(key);
    kept.and_then(|kept| profile.lists.setup(&kept, &profile.pack))
        .ok_or(OpenError::NoSuchList)
}

/// Gives a list that was made here its place in the menu, and returns its key. Without a history it has none.
pub fn keep_list(setup: &Setup, profile: &Profile) -> Option<String> {
    Some(
        profile
            .lists
            .keep(setup, true, profile.host.now().moment)?
            .key,
    )
}
