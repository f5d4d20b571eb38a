//! The order of play. It follows the clocks only as far as they can be right.

use super::{Store, StoreError};
use crate::host::Moment;
use crate::round::SavedGame;

/// Another device's clock may be this far ahead, as when its time zone is wrong.
const MAX_LEAD_MILLISECONDS: i64 = 24 * 60 * 60 * 1000;

/// The place of a game that is being played, and so comes after all others.
pub(super) fn next_place(store: &mut dyn Store, now: Moment) -> Result<i64, StoreError> {
    let after_last = store.last_place()?.map(|last| last.saturating_add(1));
    Ok(now.milliseconds().max(after_last.unwrap_or(i64::MIN)))
}

/// Places games that come one after another from elsewhere: an export, or an earlier format.
pub struct Timeline {
    horizon: i64,
    /// The time and the place of the last game that was there before, if a wrong clock has pushed the places ahead.
    ahead: Option<(i64, i64)>,
    /// The time and the place of the game that came last.
    previous: Option<(i64, i64)>,
}

impl Timeline {
    /// `latest` is the last game of the history that they join.
    pub fn new(now: Moment, latest: Option<&SavedGame>) -> Self {
        let horizon = now.milliseconds() + MAX_LEAD_MILLISECONDS;
        let ahead = latest.filter(|game| game.place > horizon);
        Self {
            horizon,
            ahead: ahead.map(|game| (game.updated.milliseconds(), game.place)),
            previous: None,
        }
    }

    /// Sets a game's place. Unless `is_after_previous`, an earlier time than the last game's is believed.
    pub fn place(&mut self, game: &mut SavedGame, is_after_previous: bool) {
        let time = game.updated.milliseconds();
        let by_clock = match self.ahead {
            // A time to come says nothing, so such a game only follows the one before it.
            _ if time > self.horizon => 0,
            Some((latest, place)) if time > latest => place.saturating_add(time - latest),
            _ => time,
        };
        game.place = match self.previous {
            Some((previous, place)) if is_after_previous || time >= previous.min(self.horizon) => {
                by_clock.max(place.saturating_add(1))
            }
            _ => by_clock,
        };
        self.previous = Some((time, game.place));
    }
}
