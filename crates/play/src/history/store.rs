//! What a front end must provide to keep a history. It decides nothing.

use std::borrow::Borrow;

use jiff::civil::Date;
use wordnook_rules::Lang;

use super::{StoreError, Tally};
use crate::host::Moment;
use crate::round::SavedGame;

/// Where a game stands in the order: its place, and then its id.
pub(super) type Position<'a> = (i64, &'a str);

/// Which games are wanted. They come in order, unless said otherwise.
#[derive(Clone, Copy, Debug)]
pub enum Query<'a> {
    /// The game with this id.
    Id(&'a str),
    /// Two of the games whose ids start like this, if there are so many.
    IdStart(&'a str),
    /// The games of the daily puzzles from one day to another.
    Dailies(Date, Date),
    /// The last games, newest first.
    Latest {
        /// Whether finished games are wanted, or unfinished ones.
        is_finished: bool,
        /// The most that are wanted.
        count: usize,
    },
    /// At most so many games before a position, newest first.
    Before(Position<'a>, usize),
    /// At most so many games after a position.
    After(Position<'a>, usize),
}

/// A write that a lock has kept out of the store.
#[derive(Clone, Debug)]
pub enum Change {
    /// A game as it stands.
    Game(Box<SavedGame>),
    /// The name of a text, and the text.
    Text(String, String),
}

/// What a damaged store still holds.
#[derive(Debug)]
pub struct Salvage {
    /// The games that can be read, in any order.
    pub games: Vec<SavedGame>,
    /// How many it held, if that can be told.
    pub total: Option<usize>,
    /// The file to move away, if the store cannot be used any more.
    pub file: Option<String>,
}

/// Games, and texts by name. The provided methods suit a store that is never locked, and has no faster way.
pub trait Store {
    /// Keeps every other writer out until [`end`](Self::end). Only if `may_wait` does it wait for one.
    fn begin(&mut self, _may_wait: bool) -> Result<(), StoreError> {
        Ok(())
    }

    /// Keeps or undoes what was written since [`begin`](Self::begin).
    fn end(&mut self, _is_kept: bool) -> Result<(), StoreError> {
        Ok(())
    }

    /// Reads games.
    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError>;

    /// Writes a game, over any with its id.
    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError>;

    /// Adds a guess to a long game, if that is the last in the order and stands as `seen`. Returns whether it did.
    fn append(
        &mut self,
        _seen: &SavedGame,
        _guess: &str,
        _time: Moment,
    ) -> Result<bool, StoreError> {
        Ok(false)
    }

    /// The place of the last game.
    fn last_place(&mut self) -> Result<Option<i64>, StoreError> {
        Ok(self.find(Query::last(1))?.pop().map(|game| game.place))
    }

    /// The secrets of the last games with a pack, newest first.
    fn recent_secrets(&mut self, pack: Lang, count: usize) -> Result<Vec<String>, StoreError> {
        let games = self.find(Query::last(usize::MAX))?.into_iter();
        let of_pack = games.filter(|game| game.pack == pack);
        Ok(of_pack.take(count).map(|game| game.secret).collect())
    }

    /// The tally of every game that has one, in order, but for the daily puzzles of other packs.
    fn tallies(&mut self, pack: Lang) -> Result<Vec<Tally>, StoreError> {
        let games = self.find(Query::last(usize::MAX))?;
        Ok(Tally::of_all(games.iter().rev(), pack))
    }

    /// Reads a text.
    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError>;

    /// Reads every text whose name starts like this, with its name.
    fn texts(&mut self, start: &str) -> Result<Vec<(String, String)>, StoreError>;

    /// Writes a text. An empty one is removed.
    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError>;

    /// Checks the whole store. If it is damaged, gathers what can still be read.
    fn salvage(&mut self) -> Result<Option<Salvage>, StoreError>;

    /// Keeps a change where no lock reaches, and where any copy of the program finds it.
    fn set_aside(&mut self, _change: &Change) -> Result<(), StoreError> {
        Ok(())
    }

    /// The changes that are set aside, oldest first.
    fn aside(&mut self) -> Vec<Change> {
        Vec::new()
    }

    /// Drops those that [`aside`](Self::aside) last returned.
    fn clear_aside(&mut self) {}
}

pub(super) fn position(game: &SavedGame) -> Position<'_> {
    (game.place, &game.id)
}

impl Query<'_> {
    /// Its answer among some games.
    pub fn select<G: Borrow<SavedGame>>(self, mut games: Vec<G>) -> Vec<G> {
        let is_wanted = |game: &SavedGame| match self {
            Self::Id(id) => game.id == id,
            Self::IdStart(start) => game.id.starts_with(start),
            Self::Dailies(first, last) => {
                game.day().is_some_and(|day| (first..=last).contains(&day))
            }
            Self::Latest { is_finished, .. } => game.is_finished() == is_finished,
            Self::Before(bound, _) => position(game) < bound,
            Self::After(bound, _) => position(game) > bound,
        };
        games.retain(|game| is_wanted(game.borrow()));
        games.sort_unstable_by(|one, other| position(one.borrow()).cmp(&position(other.borrow())));
        match self {
            Self::Id(_) | Self::Dailies(..) => {}
            Self::IdStart(_) => games.truncate(2),
            Self::After(_, count) => games.truncate(count),
            Self::Latest { count, .. } | Self::Before(_, count) => {
                games.reverse();
                games.truncate(count);
            }
        }
        games
    }

    /// The same with room for more games.
    pub(super) fn with_more(mut self, more: usize) -> Self {
        if let Self::Latest { count, .. } | Self::Before(_, count) | Self::After(_, count) =
            &mut self
        {
            *count += more;
        }
        self
    }

    /// The last games of any kind, newest first.
    pub fn last(count: usize) -> Self {
        Self::Before((i64::MAX, ""), count)
    }
}
