//! What is stored and shared, converted to and from the engine's own types. `docs/formats.md` describes it.
//!
//! Each version has a folder with its own structs, which never change once it is released.

mod code;
mod error;
mod finding;
mod v1;
mod v2;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use code::{MAX_CODE_BYTES, SAFE_LINK_CHARS, read_code};
pub(crate) use code::{write_code, write_daily_code};
pub use error::CodeError;
pub(crate) use error::{RecordError, ResultFault};
pub(crate) use finding::find_results;
pub use finding::holds_results;
pub(crate) use v1::code::MAX_WORDS;
pub(crate) use v2::choices::{read_choices, write_choices};
pub(crate) use v2::game::{Exported, write_exported};
pub use v2::game::{read_stored, write_stored};
pub(crate) use v2::kept::{read_kept, read_note, write_identity, write_kept, write_note};
pub(crate) use v2::result::{write_result, write_task};

/// Reads a line of an export, and replays it to see that it is a game.
pub(crate) fn read_exported(line: &str) -> Result<Exported, RecordError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    if !line.starts_with('{') {
        return Err(RecordError::NoObject);
    }
    let exported = match parse::<Versioned>(line)?.version {
        v1::VERSION | v2::VERSION => v2::game::read_exported(line)?,
        found => {
            return Err(RecordError::Version {
                found,
                newest: v2::VERSION,
            });
        }
    };
    exported.game.check().map_err(RecordError::Replay)?;
    Ok(exported)
}

/// Parses a line, and names the field that is wrong.
fn parse<T: DeserializeOwned>(line: &str) -> Result<T, RecordError> {
    let mut json = serde_json::Deserializer::from_str(line);
    let value = serde_path_to_error::deserialize(&mut json)?;
    json.end().map_err(|_| RecordError::CutOff)?;
    Ok(value)
}
