//! Adding a game from elsewhere, which never costs a finished one.

use sha2::{Digest, Sha256};

use super::{Query, Store, StoreError};
use crate::round::SavedGame;

pub(super) enum Merged {
    Added,
    Advanced,
    Known,
}

pub(super) fn merge(store: &mut dyn Store, mut game: SavedGame) -> Result<Merged, StoreError> {
    while let Some(stored) = store.find(Query::Id(&game.id))?.pop() {
        if are_two_games(&stored, &game) {
            game.id = spare_id(&game);
        } else if stored.is_finished() || !game.is_ahead_of(&stored) {
            return Ok(Merged::Known);
        } else {
            game.place = game.place.max(stored.place.saturating_add(1));
            game.context = stored.context;
            return store.put(&game).map(|()| Merged::Advanced);
        }
    }
    store.put(&game).map(|()| Merged::Added)
}

/// Whether two records with one id are more than two states of one game.
fn are_two_games(one: &SavedGame, other: &SavedGame) -> bool {
    let are_finished = one.is_finished() && other.is_finished();
    (&one.secret, one.rules, one.day()) != (&other.secret, other.rules, other.day())
        || are_finished && one.guesses != other.guesses
}

/// It follows from the game, so that importing the same file again adds nothing.
fn spare_id(game: &SavedGame) -> String {
    let parts = [&game.id, &game.secret].into_iter().chain(&game.guesses);
    let hash = parts.fold(Sha256::new(), |hash, part| {
        hash.chain_update(part).chain_update("\n")
    });
    super::hexadecimal(&hash.finalize()[..16])
}
