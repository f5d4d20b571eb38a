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
pub(crate) use v1::game::write_exported;
pub use v1::game::{read_stored, write_stored};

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
