//! What the commands print on standard output.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use wordnook_play::{Catalogue, ReviewRow, ReviewTable, Scorecard, is_printable};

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

/// The columns with two spaces between, and then the summary.
pub(crate) fn review(review: &ReviewTable, text: &Catalogue) -> Vec<String> {
    let cells = |row: &ReviewRow| {
        [
            row.tiles.iter().map(|tile| tile.text.as_str()).collect(),
            text.review_narrowed(row.before, row.after),
            row.best.clone(),
            row.cost.clone(),
            row.luck.clone(),
        ]
    };
    let heading = (!review.rows.is_empty()).then(|| review.columns.clone());
    let table = Vec::from_iter(heading.into_iter().chain(review.rows.iter().map(cells)));
    let width = |column: usize| {
        table
            .iter()
            .map(|row| row[column].chars().count())
            .fold(0, usize::max)
    };
    let widths = [0, 1, 2, 3, 4].map(width);
    let line = |row: &[String; 5]| {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:width$}  "));
        String::from_iter(padded).trim_end().to_owned()
    };
    table
        .iter()
        .map(line)
        .chain([review.summary.clone()])
        .collect()
}
