//! Where a session comes from: a set-up, or a game in the history.

use super::saving::Saving;
use super::{Next, Notice, OpenError, Session};
use crate::deal::Deal;
use crate::format::{read_stored, write_stored};
use crate::games::Flag;
use crate::history::{Profile, Query};
use crate::round::{Keyboard, Round, SavedGame};
use crate::setup::daily::{Day, first_day};
use crate::setup::{Secrets, Setup, SetupError};

impl Session {
    /// Checks a set-up and starts its first round. A daily puzzle goes on from where it stands.
    pub fn start(setup: Setup, profile: &Profile) -> Result<Self, SetupError> {
        let (boards, profile) = (setup.rules.boards(), &profile.with_pack(&setup.pack));
        if let Secrets::Daily(date) = setup.secrets {
            let (first, today) = (first_day(&setup.pack), profile.host.today());
            if !(first..=today).contains(&date) {
                return Err(SetupError::NoSuchDay {
                    day: date,
                    first,
                    today,
                });
            }
            if let Some(mut session) = Self::restore(profile.games.daily(date, boards), profile) {
                let is_usual = setup.rules.flags() == [Flag::Strict];
                if !is_usual && session.setup.rules != setup.rules && !session.round.is_finished() {
                    session.notices.push(Notice::KeepsRules);
                }
                return Ok(session);
            }
        }
        let mut session = Self::deal(setup, profile)?;
        let is_unread =
            |day| profile.is_locked() && profile.games.dailies(day, day, boards).is_err();
        if session.day().is_some_and(is_unread) {
            session.notices.push(Notice::DailyUnread);
        }
        session.notices.extend(
            session
                .setup
                .length_that_leaves_out()
                .map(Notice::OneLength),
        );
        session.note_dictionary();
        session.save_if_chosen();
        Ok(session)
    }

    /// The latest unfinished game with all its rules, or a run that was left between two words since.
    pub fn resume(profile: &Profile) -> Result<Self, OpenError> {
        let mut left = Self::restore(profile.left_off(profile.games.latest(false)?), profile);
        if left.is_none() {
            // Version 1 kept no note of a run.
            left = Self::restore(profile.games.latest(true)?, profile).filter(Self::is_run_open);
        }
        let mut session = left.ok_or(OpenError::NothingToResume)?;
        session.follow_run();
        session.go_on();
        Ok(session)
    }

    /// The last finished game.
    pub fn last_finished(profile: &Profile) -> Result<Self, OpenError> {
        Self::restore(profile.games.latest(true)?, profile).ok_or(OpenError::NothingToReview)
    }

    /// The stored game with an [`id`](Self::id).
    pub fn open(id: &str, profile: &Profile) -> Option<Self> {
        Self::restore(profile.games.with_id(id), profile)
    }

    /// The round in play as text, from which it opens even if it was never stored.
    pub fn bookmark(&self) -> String {
        write_stored(&self.saved_game())
    }

    /// The game of a [`bookmark`](Self::bookmark), or that of the history where this is as far.
    pub fn of_bookmark(bookmark: &str, profile: &Profile) -> Option<Self> {
        let marked = read_stored(bookmark)?;
        let stored = profile.games.with_id(&marked.id);
        if stored
            .as_ref()
            .is_some_and(|stored| !marked.is_ahead_of(stored))
        {
            return Self::restore(stored, profile);
        }
        let has_moves = marked.is_finished() || marked.guess_count() > 0;
        let mut session = Self::restore(Some(marked), profile)?;
        session.saving.seen = stored;
        if has_moves {
            session.save();
        }
        session.catch_up();
        Some(session)
    }

    /// Takes up what another window has played of the round in play, or of its run.
    pub fn catch_up(&mut self) {
        if self.follow_run() || self.round.is_finished() {
            return;
        }
        let standing = match self.day() {
            Some(day) => self.profile.games.daily(day, self.setup.rules.boards()),
            None => self.profile.games.with_id(self.id()),
        };
        if let Some(saved) = standing.filter(|saved| saved.progress() > self.round.progress())
            && let Ok(game) = saved.replay()
        {
            self.adopt(saved, game);
        }
    }

    /// A stored game, by the start of its id or by its [`Day`]. A run goes on only from where it was left.
    pub fn look_up(name: &str, profile: &Profile) -> Result<Self, OpenError> {
        let mut games = profile.games.with_short_id(name)?;
        if games.is_empty() {
            games = profile.games.with_short_id(&name.to_ascii_lowercase())?;
        }
        if let (true, Ok(day)) = (games.is_empty(), name.parse::<Day>()) {
            let date = day.date(profile.host.today());
            games = profile.games.dailies(date, date, 1)?;
        }
        if games.len() > 1 {
            return Err(OpenError::SeveralGames(name.to_owned()));
        }
        let mut session = Self::restore(games.pop(), profile)
            .ok_or_else(|| OpenError::NoSuchGame(name.to_owned()))?;
        if session.round.is_finished() {
            let latest = match session.run_note() {
                Some(note) => Some(note.game),
                None if session.next() == Next::Word => profile
                    .games
                    .find(Query::last(1))?
                    .pop()
                    .map(|game| game.id),
                None => None,
            };
            session.is_run_past = latest.is_some_and(|id| id != session.id());
        }
        Ok(session)
    }

    /// The first round of a set-up, which is not stored.
    pub(super) fn deal(setup: Setup, profile: &Profile) -> Result<Self, SetupError> {
        let setup = setup.with_pack_of_own_words();
        let profile = profile.with_pack(&setup.pack);
        let mut deal = new_deal(&setup, &profile)?;
        let round = Round::deal(&mut deal, &setup)?;
        let list = setup.list().filter(|list| list.len() > 1);
        Ok(Self {
            list_keys: list.map(|list| Keyboard::for_list(list, &setup.pack)),
            saving: Saving::new(&profile.host, deal.run()),
            setup,
            deal,
            round,
            notices: Vec::new(),
            asked_at: None,
            is_run_past: false,
            player: None,
            left: Vec::new(),
            profile,
        })
    }

    pub(super) fn restore(saved: Option<SavedGame>, profile: &Profile) -> Option<Self> {
        let saved = saved?;
        let game = saved.replay().ok()?;
        let setup = saved.setup(game.secrets(), &profile.pack, |name| {
            profile.lists.words(name, saved.lang)
        })?;
        let mut session = Self::deal(setup, profile).ok()?;
        if let (Deal::Run(_), Some(state)) = (&session.deal, &saved.context.run) {
            session.deal = Deal::of_stored_run(&session.setup, state)?;
        }
        session.adopt(saved, game);
        session.player = session.run_note().and_then(|note| note.name);
        session.note_dictionary();
        Some(session)
    }
}

pub(super) fn new_deal(setup: &Setup, profile: &Profile) -> Result<Deal, SetupError> {
    let games = &profile.games;
    Deal::new(
        setup,
        &profile.host,
        || games.recent_secrets(),
        || games.past_words(),
    )
}
