//! Reading a file that the player names, within a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use wordnook_play::{Lang, ListError, MAX_FILE_BYTES, Reading, check_start};

use crate::options::UsageError;

/// So much of a file is checked before the rest is read.
const START_BYTES: u64 = 4096;

pub(crate) fn refusal(path: &Path, cause: impl std::fmt::Display) -> UsageError {
    UsageError(format!("cannot use '{}': {cause}", path.display()))
}

pub(crate) fn read_list(path: &Path, lang: Lang) -> Result<Reading, UsageError> {
    let check = |start: &[u8]| check_start(start).map_err(|error| error.to_string());
    let bytes = read(
        path,
        MAX_FILE_BYTES,
        &ListError::TooLarge.to_string(),
        check,
    )?;
    Reading::of_file(&bytes, lang).map_err(|error| refusal(path, error))
}

/// `check` may refuse the file by its first bytes, and `too_large` is the cause past the limit.
pub(crate) fn read(
    path: &Path,
    limit: usize,
    too_large: &str,
    check: impl Fn(&[u8]) -> Result<(), String>,
) -> Result<Vec<u8>, UsageError> {
    let failure = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => {
            refusal(path, "there is no such file; check its name and its folder")
        }
        ErrorKind::PermissionDenied => refusal(path, "you may not read it; check its permissions"),
        ErrorKind::OutOfMemory => refusal(path, too_large),
        _ => refusal(path, format!("{error}; check the file")),
    };
    if path.is_dir() {
        return Err(refusal(path, "it is a folder; name a file in it"));
    }
    let file = File::open(path).map_err(failure)?;
    let size = file.metadata().map_err(failure)?.len();
    let mut bytes = Vec::new();
    (&file)
        .take(START_BYTES)
        .read_to_end(&mut bytes)
        .map_err(failure)?;
    check(&bytes).map_err(|cause| refusal(path, cause))?;
    if size <= limit as u64 {
        let room = limit.saturating_sub(bytes.len()) as u64;
        (&file)
            .take(room)
            .read_to_end(&mut bytes)
            .map_err(failure)?;
        if bytes.len() < limit || (&file).read(&mut [0]).map_err(failure)? == 0 {
            return Ok(bytes);
        }
    }
    Err(refusal(path, too_large))
}
