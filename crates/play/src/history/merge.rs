//! Adding a game from elsewhere, which never displaces a finished one.

use sha2::{Digest, Sha256};

use super::{Query, Store, StoreError};
use crate::round::SavedGame;

/// A spare id is some digits, this sign, and the id that was taken.
const SPARE: char = '~';

/// So much of the taken id leaves a spare one within the limit.
const MAX_TAKEN_BYTES: usize = 100;

pub(super) enum Merged {
    Added,
    Advanced,
    Known,
}

/// What becomes of a game that went on differently in two places, unless it was finished in both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parted {
    KeepFurther,
    KeepBoth,
}

pub(super) fn merge(
    store: &mut dyn Store,
    mut game: SavedGame,
    parted: Parted,
) -> Result<Merged, StoreError> {
    // A game may come home under the spare id that another history gave it.
    if let Some((_, taken)) = game.id.rsplit_once(SPARE)
        && let Some(stored) = store.find(Query::Id(taken))?.pop()
        && !are_two_games(&stored, &game, Parted::KeepBoth)
    {
        game.id = stored.id;
    }
    while let Some(stored) = store.find(Query::Id(&game.id))?.pop() {
        if are_two_games(&stored, &game, parted) {
            game.id = spare_id(&game, &stored);
        } else if stored.is_finished() || !game.is_ahead_of(&stored) {
            return Ok(Merged::Known);
        } else {
            game.place = game.place.max(stored.place.saturating_add(1));
            game.context = stored.context;
            return put(store, game).map(|()| Merged::Advanced);
        }
    }
    put(store, game).map(|()| Merged::Added)
}

/// A daily puzzle goes behind any finished game of its day, since the first one counts.
fn put(store: &mut dyn Store, mut game: SavedGame) -> Result<(), StoreError> {
    if let Some(day) = game.day() {
        let rivals = store.find(Query::Dailies(day, day))?;
        let puzzle = (game.pack, game.boards());
        for rival in rivals
            .iter()
            .filter(|rival| rival.is_finished() && (rival.pack, rival.boards()) == puzzle)
        {
            game.place = game.place.max(rival.place.saturating_add(1));
        }
    }
    store.put(&game)
}

/// Whether two records with one id are more than two states of one game.
fn are_two_games(one: &SavedGame, other: &SavedGame, parted: Parted) -> bool {
    let common = common_guesses(one, other);
    let leads_to = |early: &SavedGame, late: &SavedGame| {
        common == early.guesses.len() && (!early.is_finished() || common == late.guesses.len())
    };
    let have_parted = !leads_to(one, other) && !leads_to(other, one);
    (one.fixed_secrets(), one.rules, one.day()) != (other.fixed_secrets(), other.rules, other.day())
        || have_parted && (parted == Parted::KeepBoth || one.is_finished() && other.is_finished())
}

fn common_guesses(one: &SavedGame, other: &SavedGame) -> usize {
    let pairs = one.guesses.iter().zip(&other.guesses);
    pairs.take_while(|(one, other)| one == other).count()
}

/// It follows from where the game parts from the stored one, so that each later state gets the same.
fn spare_id(game: &SavedGame, stored: &SavedGame) -> String {
    let guesses = game.guesses.iter().take(common_guesses(game, stored) + 1);
    let parts = [&game.id]
        .into_iter()
        .chain(game.fixed_secrets())
        .chain(guesses);
    let hash = parts.fold(Sha256::new(), |hash, part| {
        hash.chain_update(part).chain_update("\n")
    });
    let taken = game.id.rsplit(SPARE).next().unwrap_or_default();
    let taken = &taken[..taken.floor_char_boundary(MAX_TAKEN_BYTES)];
    format!(
        "{}{SPARE}{taken}",
        super::hexadecimal(&hash.finalize()[..8])
    )
}
