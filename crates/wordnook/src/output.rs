//! What the commands print on standard output.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use wordnook_play::{Catalogue, Scorecard, is_printable};

use crate::exit::{self, Result};

const BAR_WIDTH: usize = 30;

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

/// The title, the figures and the chart. The count comes before its bar, to read well aloud.
pub(crate) fn scorecard(scorecard: &Scorecard, text: &Catalogue) -> String {
    let figures = Vec::from_iter(
        scorecard
            .figures
            .iter()
            .map(|(figure, name)| format!("{figure} {name}")),
    );
    let digits = scorecard
        .bars
        .iter()
        .map(|bar| bar.count.to_string().len())
        .max()
        .unwrap_or(0);
    let bars = scorecard.bars.iter().map(|bar| {
        let games = text.chart_won_in(
            format!("{:>3}", bar.label),
            format!("{:>digits$}", bar.count),
        );
        let line = format!("\n  {games} {}", "█".repeat(bar.length(BAR_WIDTH)));
        line.trim_end().to_owned()
    });
    format!(
        "{}\n  {}{}",
        scorecard.title,
        figures.join(", "),
        String::from_iter(bars)
    )
}
