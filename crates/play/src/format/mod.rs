//! What is stored and shared, converted to and from the engine's own types. `docs/formats.md` describes it.
//!
//! Each version has a folder with its own structs, which never change once it is released.

mod code;
mod error;
mod v1;

use serde::Deserialize;

use crate::round::SavedGame;
pub(crate) use code::write_code;
pub use code::{MAX_CODE_BYTES, read_code};
pub use error::CodeError;
pub(crate) use error::RecordError;
pub(crate) use v1::choices::{read_choices, write_choices};

/// A game in the form in which a store keeps it.
pub fn write_stored(game: &SavedGame) -> String {
    v1::game::write_stored(game)
}

/// Reads what [`write_stored`] wrote, in this release or an earlier one.
pub fn read_stored(json: &str) -> Option<SavedGame> {
    v1::game::read_stored(json)
}

/// A game as a line of an export.
pub(crate) fn write_exported(game: &SavedGame) -> String {
    v1::game::write_exported(game)
}

/// Reads a line of an export, and replays it to see that it is a game.
pub(crate) fn read_exported(line: &str) -> Result<SavedGame, RecordError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    if !line.starts_with('{') {
        return Err(RecordError::NoObject);
    }
    let game = match serde_json::from_str::<Versioned>(line)?.version {
        v1::VERSION => v1::game::read_exported(line)?,
        found => {
            return Err(RecordError::Version {
                found,
                newest: v1::VERSION,
            });
        }
    };
    game.replay().map_err(RecordError::Replay)?;
    Ok(game)
}
