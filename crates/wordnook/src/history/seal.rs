//! A checksum at the end of each stored text, since SQLite does not notice a flipped bit there.

use super::fault::{DAMAGED, Fault};

/// A `#` and eight hexadecimal digits.
pub(super) const LENGTH: usize = 9;

pub(super) fn seal(text: &str) -> String {
    format!("{text}{}", of(text.as_bytes()))
}

pub(super) fn unseal(sealed: &[u8]) -> Result<&str, Fault> {
    let (text, seal) = sealed.split_at(sealed.len().saturating_sub(LENGTH));
    match seal == of(text).as_bytes() {
        true => str::from_utf8(text).map_err(|_| DAMAGED),
        false => Err(DAMAGED),
    }
}

fn of(text: &[u8]) -> String {
    format!("#{:08x}", crc32fast::hash(text))
}
