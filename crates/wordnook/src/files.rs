//! Reading a file that the player names, within a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use wordnook_play::{Catalogue, Say};
use wordnook_reader::{Choices, ListError, MAX_FILE_BYTES, Reading, check_start};

use crate::exit::{Failure, Result};

/// So much of a file is checked before the rest is read.
const START_BYTES: u64 = 4096;

pub(crate) fn refusal(path: &Path, cause: impl Say + 'static) -> Failure {
    let file = path.display().to_string();
    Failure::usage(move |text: &Catalogue| text.error_file(&file, cause.say(text)))
}

pub(crate) fn read_list(path: &Path, mut choices: Choices) -> Result<Reading> {
    let is_hunspell = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("dic"));
    let beside = ["aff", "AFF"].map(|ending| path.with_extension(ending));
    if is_hunspell && let Some(affixes) = beside.iter().find(|file| file.is_file()) {
        choices.affixes = read(affixes, MAX_FILE_BYTES, ListError::TooLarge)?;
    }
    let check =
        |start: &[u8]| check_start(start, choices.encoding).map_err(|error| refusal(path, error));
    let bytes = read_checked(path, MAX_FILE_BYTES, ListError::TooLarge, check)?;
    Reading::of_file(&bytes, &choices).map_err(|error| refusal(path, error))
}

/// The first bytes of a file, and the file that gives the rest.
pub(crate) fn open(path: &Path) -> Result<(Vec<u8>, File)> {
    if path.is_dir() {
        return Err(refusal(path, Catalogue::error_file_is_folder));
    }
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    let mut start = Vec::new();
    (&file)
        .take(START_BYTES)
        .read_to_end(&mut start)
        .map_err(|error| unreadable(path, error))?;
    Ok((start, file))
}

fn unreadable(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::NotFound => refusal(path, Catalogue::error_no_such_file),
        ErrorKind::PermissionDenied => refusal(path, Catalogue::error_file_forbidden),
        _ => refusal(path, move |text: &Catalogue| {
            text.error_file_unreadable(error.to_string())
        }),
    }
}

/// `too_large` is the cause past the limit.
pub(crate) fn read(
    path: &Path,
    limit: usize,
    too_large: impl Say + Clone + 'static,
) -> Result<Vec<u8>> {
    read_checked(path, limit, too_large, |_| Ok(()))
}

/// `check` may refuse the file by its first bytes.
fn read_checked(
    path: &Path,
    limit: usize,
    too_large: impl Say + Clone + 'static,
    check: impl Fn(&[u8]) -> Result<()>,
) -> Result<Vec<u8>> {
    let failure = |error: io::Error| match error.kind() {
        ErrorKind::OutOfMemory => refusal(path, too_large.clone()),
        _ => unreadable(path, error),
    };
    let (mut bytes, file) = open(path)?;
    let size = file.metadata().map_err(failure)?.len();
    check(&bytes)?;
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
