//! What a front end must provide to keep a history. It decides nothing.

use jiff::civil::Date;

use super::{StoreError, Tally};
use crate::round::SavedGame;

/// Which games are wanted. Games are ordered by the time of their last change, and then by id.
#[derive(Clone, Copy, Debug)]
pub enum Query<'a> {
    /// The game with this id.
    Id(&'a str),
    /// The games of this daily puzzle, in order.
    Daily(Date),
    /// The last games, newest first.
    Latest {
        /// Whether finished games are wanted, or unfinished ones.
        is_finished: bool,
        /// The most that are wanted.
        count: usize,
    },
    /// The games after a place in the order.
    After {
        /// The milliseconds and the id of that place.
        place: (i64, &'a str),
        /// The most that are wanted.
        count: usize,
    },
}

/// Games, and texts by name.
pub trait Store {
    /// Keeps every other writer out until [`end`](Self::end).
    fn begin(&mut self) -> Result<(), StoreError>;

    /// Keeps or undoes what was written since [`begin`](Self::begin).
    fn end(&mut self, is_kept: bool) -> Result<(), StoreError>;

    /// Reads games.
    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError>;

    /// Writes a game, over any with its id.
    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError>;

    /// The secrets of the last games, newest first.
    fn recent_secrets(&mut self, count: usize) -> Result<Vec<String>, StoreError>;

    /// The tally of every game that has one, in order.
    fn tallies(&mut self) -> Result<Vec<Tally>, StoreError>;

    /// Reads a text.
    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError>;

    /// Writes a text.
    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError>;
}
