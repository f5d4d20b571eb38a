//! A history as JSON Lines.

use wordnook_text::{Catalogue, Say};

use super::games::joined;
use super::{Profile, Query, StoreError};
use crate::format::{Exported, write_exported};
use crate::round::SavedGame;

/// So many games are read at a time, so that a game in another window need not wait.
const BATCH: usize = 2000;

const START: (i64, &str) = (i64::MIN, "");

/// What an export has found of a damaged history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    exported: usize,
    lost: Option<usize>,
    file: Option<String>,
}

/// Hands over a line for each game that can be read, in the order of play.
pub fn export<E: From<StoreError>>(
    profile: &Profile,
    mut write: impl FnMut(String) -> Result<(), E>,
) -> Result<Option<Damage>, E> {
    let (games, mut previous) = (&profile.games, i64::MIN);
    let mut write = |game: SavedGame| {
        let time = game.updated.milliseconds();
        write(write_exported(&Exported {
            is_after_previous: time < std::mem::replace(&mut previous, time),
            game: game.without_lists(&profile.pack),
        }))
    };
    if let Some(salvage) = games.storage.read(|store| store.salvage())? {
        let lost = salvage
            .total
            .map(|total| total.saturating_sub(salvage.games.len()));
        let all = Query::After(START, usize::MAX).select(joined(salvage.games, games.waiting()));
        let (exported, file) = (all.len(), salvage.file);
        all.into_iter().try_for_each(write)?;
        return Ok(Some(Damage {
            exported,
            lost,
            file,
        }));
    }
    let mut batch = games.find(Query::After(START, BATCH))?;
    while let Some(last) = batch.last() {
        let next = games.find(Query::After((last.place, &last.id), BATCH))?;
        std::mem::replace(&mut batch, next)
            .into_iter()
            .try_for_each(&mut write)?;
    }
    Ok(None)
}

impl Say for Damage {
    fn say(&self, text: &Catalogue) -> String {
        let found = match self.lost {
            Some(0) => text.export_whole(),
            Some(lost) => text.export_lost(self.exported, lost),
            None => text.export_lost_uncounted(self.exported),
        };
        match &self.file {
            Some(file) => text.error_with_remedy(found, text.export_advice(file)),
            None => found,
        }
    }
}
