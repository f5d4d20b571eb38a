//! What the commands print on standard output.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use wordnook_play::is_printable;

use crate::exit::{self, Result};

pub(crate) fn lines(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{line}"));
    exit::writing(written.and_then(|()| out.flush()))
}

/// It is written piece by piece, since the games of `autoplay` may not fit in memory.
pub(crate) fn json(document: &impl Serialize) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = document.serialize(&mut Serializer::with_formatter(&mut out, Safe));
    let ended = written
        .map_err(io::Error::from)
        .and_then(|()| writeln!(out));
    exit::writing(ended.and_then(|()| out.flush()))
}

struct Safe;

impl Formatter for Safe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        out.write_all(safe_json(text).as_bytes())
    }
}

/// JSON escapes only some of the characters that a terminal obeys. On Windows it is all ASCII,
/// since Windows PowerShell spoils any other letter on its way to a file or a pipe.
pub(crate) fn safe_json(json: &str) -> Cow<'_, str> {
    let is_safe = |c: char| is_printable(c) && (c.is_ascii() || !cfg!(windows));
    if json.chars().all(is_safe) {
        return json.into();
    }
    let escape = |c: char| match is_safe(c) {
        true => c.to_string(),
        false => (c.encode_utf16(&mut [0; 2]).iter())
            .map(|unit| format!("\\u{unit:04x}"))
            .collect(),
    };
    json.chars().map(escape).collect()
}
