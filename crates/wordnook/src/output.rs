//! What the commands print on standard output.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use wordnook_play::is_printable;

use crate::exit::{self, Result};

pub(crate) fn lines(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{line}"));
    exit::writing(written.and_then(|()| out.flush()))
}

pub(crate) fn json(document: &impl Serialize) -> Result<()> {
    let json = exit::writing(serde_json::to_string(document).map_err(io::Error::from))?;
    lines([safe_json(json)])
}

/// JSON escapes only some of the characters that a terminal obeys.
pub(crate) fn safe_json(json: String) -> String {
    if json.chars().all(is_printable) {
        return json;
    }
    let escape = |c: char| {
        if is_printable(c) {
            c.to_string()
        } else {
            format!("\\u{:04x}", u32::from(c))
        }
    };
    json.chars().map(escape).collect()
}
