//! The stored games.

use std::rc::Rc;

use jiff::civil::Date;
use wordnook_rules::Outcome;
use wordnook_words::Pack;

use super::lists::note_name;
use super::storage::Storage;
use super::timeline::next_place;
use super::{Change, Query, Store, StoreError, Tally};
use crate::deal::PastWord;
use crate::host::Moment;
use crate::round::{SavedGame, Source};

/// The secrets of so many games are not dealt again.
const RECENT_GAMES: usize = 365;

/// A short practice looks back on so many games.
const PRACTISED_GAMES: usize = 20_000;

/// So many of the last unfinished games are tried, since one may be a daily that was finished elsewhere.
const RESUMABLE_GAMES: usize = 50;

/// The fewest characters of an id that name its game.
const SHORT_ID: usize = 4;

/// The games that wait for a lock are the last that were played, so they stand from here on.
const WAITING_PLACE: i64 = i64::MAX / 2;

/// A player's games.
#[derive(Clone)]
pub(crate) struct Games {
    pub(super) storage: Rc<Storage>,
    pub(super) pack: Pack,
}

impl Games {
    /// Writes a game only over the one that was `seen`. Otherwise returns the one that stands.
    pub(crate) fn save(&self, game: &mut SavedGame, seen: Option<&SavedGame>) -> Option<SavedGame> {
        let change = Change::Game(Box::new(game.clone()));
        let write = |store: &mut dyn Store| {
            let standing = match game.day() {
                Some(day) => {
                    self.counting(&store.find(Query::Dailies(day, day))?, day, game.boards())
                }
                None => store.find(Query::Id(&game.id))?.pop(),
            };
            let other =
                standing.filter(|standing| seen.is_none_or(|seen| !standing.stands_as(seen)));
            if other.is_none() {
                game.place = next_place(store, game.updated)?;
                store.put(game)?;
            }
            Ok(other)
        };
        self.storage.try_write(write, || Some(change))
    }

    /// Adds one guess to a long game. If it returns false, the game must be saved whole.
    pub(crate) fn append(&self, seen: &SavedGame, guess: &str, time: Moment) -> bool {
        !self.storage.is_saving()
            || self
                .storage
                .try_write(|store| store.append(seen, guess, time), || None)
    }

    pub(crate) fn daily(&self, day: Date, boards: usize) -> Option<SavedGame> {
        self.counting(&self.try_find(Query::Dailies(day, day)), day, boards)
    }

    pub(crate) fn with_id(&self, id: &str) -> Option<SavedGame> {
        self.try_find(Query::Id(id)).pop()
    }

    pub(crate) fn latest(&self, is_finished: bool) -> Result<Option<SavedGame>, StoreError> {
        for count in [1, RESUMABLE_GAMES] {
            let query = Query::Latest { is_finished, count };
            let games = match self.find(query) {
                // No stored game is later than one that waits.
                Err(error) => return query.select(self.waiting()).pop().map(Some).ok_or(error),
                Ok(games) if games.is_empty() => break,
                Ok(games) => games,
            };
            for game in games {
                if is_finished || self.is_resumable(&game)? {
                    return Ok(Some(game));
                }
            }
        }
        Ok(None)
    }

    /// All that resuming may yet come to.
    pub(super) fn resumable(&self) -> Vec<SavedGame> {
        let latest = |is_finished, count| self.try_find(Query::Latest { is_finished, count });
        [latest(false, RESUMABLE_GAMES), latest(true, 1)].concat()
    }

    /// The latest game, where a failure is told later.
    pub(crate) fn try_latest(&self, is_finished: bool) -> Option<SavedGame> {
        self.storage.tolerate(self.latest(is_finished))
    }

    /// The games of so many boards that count for the days from `first` to `last`.
    pub(crate) fn dailies(
        &self,
        first: Date,
        last: Date,
        boards: usize,
    ) -> Result<Vec<SavedGame>, StoreError> {
        let games = self.find(Query::Dailies(first, last))?;
        let counts = |game: &&SavedGame| {
            let counting = game
                .day()
                .and_then(|day| self.counting(&games, day, boards));
            counting.is_some_and(|counting| counting.id == game.id)
        };
        Ok(games.iter().filter(counts).cloned().collect())
    }

    /// The game with this id, or else up to two whose ids start so.
    pub(crate) fn with_short_id(&self, start: &str) -> Result<Vec<SavedGame>, StoreError> {
        let exact = self.find(Query::Id(start))?;
        match exact.is_empty() && start.chars().count() >= SHORT_ID {
            true => self.find(Query::IdStart(start)),
            false => Ok(exact),
        }
    }

    /// As much of an id as tells it from all others.
    pub(crate) fn short_id(&self, id: &str) -> Result<String, StoreError> {
        for (end, _) in id.char_indices().skip(SHORT_ID) {
            if self.find(Query::IdStart(&id[..end]))?.len() < 2 {
                return Ok(id[..end].to_owned());
            }
        }
        Ok(id.to_owned())
    }

    pub(crate) fn recent_secrets(&self) -> Vec<String> {
        let mut secrets = Vec::from_iter(self.waiting().into_iter().map(|game| game.secret));
        let pack = self.pack.language();
        let stored = self
            .storage
            .read(|store| store.recent_secrets(pack, RECENT_GAMES));
        secrets.extend(self.storage.tolerate(stored));
        secrets
    }

    /// The words of lists that were played, oldest first. A retry follows the answer, and so proves little.
    pub(crate) fn past_words(&self) -> Vec<PastWord> {
        let counts = |game: &SavedGame| {
            let is_retry = game
                .context
                .run
                .as_ref()
                .is_some_and(|run| run.retry.is_some());
            let is_of_list =
                matches!(game.source, Source::List | Source::Code) && game.rules.is_ordinary();
            is_of_list && game.is_finished() && !is_retry
        };
        let games = self
            .try_find(Query::last(PRACTISED_GAMES))
            .into_iter()
            .rev();
        let word = |game: SavedGame| (game.secret, game.outcome == Some(Outcome::Won));
        games.filter(counts).map(word).collect()
    }

    pub(super) fn tallies(&self) -> Result<Vec<Tally>, StoreError> {
        let (waiting, pack) = (self.waiting(), self.pack.language());
        let mut tallies = self.storage.read(|store| store.tallies(pack))?;
        tallies.extend(Tally::of_all(&waiting, pack));
        Ok(tallies)
    }

    /// Looks in the store, and among the games that wait for it.
    pub(crate) fn find(&self, query: Query) -> Result<Vec<SavedGame>, StoreError> {
        let waiting = self.waiting();
        // The stored states of those that wait are dropped, and must not shorten the answer.
        let stored = self
            .storage
            .read(|store| store.find(query.with_more(waiting.len())))?;
        Ok(query.select(joined(stored, waiting)))
    }

    /// The same in play, where a failure is told later.
    fn try_find(&self, query: Query) -> Vec<SavedGame> {
        self.find(query).unwrap_or_else(|error| {
            self.storage.tolerate::<()>(Err(error));
            query.select(self.waiting())
        })
    }

    pub(super) fn waiting(&self) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> = Vec::new();
        for (change, place) in self.storage.waiting().into_iter().zip(WAITING_PLACE..) {
            if let Change::Game(game) = change {
                games.retain(|earlier| earlier.id != game.id);
                games.push(SavedGame { place, ..*game });
            }
        }
        games
    }

    fn is_resumable(&self, game: &SavedGame) -> Result<bool, StoreError> {
        if let (Some(key), Some(run), 0) =
            (&game.context.kept, &game.context.run, game.guess_count())
        {
            // A word that was only dealt goes with its list.
            return Ok(self.storage.text(&note_name(key, &run.id)).is_some());
        }
        let Some(day) = game.day() else {
            return Ok(true);
        };
        let Some(pack) = self.pack.of_language(game.pack) else {
            return Ok(false);
        };
        Ok(Self {
            pack,
            ..self.clone()
        }
        .dailies(day, day, game.boards())?
        .iter()
        .any(|counting| counting.id == game.id))
    }

    /// Of the games of one daily puzzle the first finished counts, or else the one that got furthest.
    fn counting(&self, games: &[SavedGame], day: Date, boards: usize) -> Option<SavedGame> {
        let of_day = games.iter().filter(|game| {
            (game.day(), game.boards(), game.pack) == (Some(day), boards, self.pack.language())
                && !game.is_false_daily(&self.pack)
        });
        let finished = of_day.clone().find(|game| game.is_finished());
        finished
            .or_else(|| of_day.max_by_key(|game| game.progress()))
            .cloned()
    }
}

/// Stored games and those that wait, each in its furthest state.
pub(super) fn joined(mut stored: Vec<SavedGame>, waiting: Vec<SavedGame>) -> Vec<SavedGame> {
    for game in waiting {
        match stored.iter_mut().find(|stored| stored.id == game.id) {
            Some(stored) if stored.is_ahead_of(&game) => {}
            Some(stored) => *stored = game,
            None => stored.push(game),
        }
    }
    stored
}
