//! The coach's review as lines of text, or as sentences where plain mode was asked for.

use textwrap::Options;
use textwrap::core::display_width;
use wordnook_play::{GroupBar, MoveView, ReviewView, SplitView, Tile};

use crate::display::Display;
use crate::tables::in_column;

const WIDTH: usize = 79;
const INDENT: &str = "   ";
const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(crate) fn lines(review: &ReviewView, display: Display) -> Vec<String> {
    let mut lines = Vec::from_iter(review.scores.iter().map(|score| score.spoken.clone()));
    lines.extend(review.games.iter().map(|game| game.spoken.clone()));
    if display.is_spoken {
        lines.push(review.about_words.clone());
        lines.extend(review.moves.iter().map(|shown| shown.spoken.clone()));
        return lines;
    }
    let mut parts = vec![Vec::from_iter(
        lines.iter().flat_map(|line| wrapped(line, "")),
    )];
    let about = [&review.about_words].into_iter().chain(&review.about_bars);
    parts.push(about.flat_map(|about| wrapped(about, "")).collect());
    parts.extend(
        review
            .moves
            .iter()
            .zip(1..)
            .map(|(shown, number)| of_move(shown, number)),
    );
    parts.retain(|part| !part.is_empty());
    parts.join([String::new()].as_slice())
}

fn of_move(shown: &MoveView, number: usize) -> Vec<String> {
    let guess = Tile::word(&shown.tiles);
    let mut lines = vec![format!("{number}. {guess}  {}", facts(shown))];
    lines.extend(wrapped(&shown.lesson, INDENT));
    let pictures = pictures(&shown.splits).into_iter().zip(&shown.splits);
    lines.extend(pictures.map(|(picture, split)| format!("{INDENT}{picture}{}", split.caption)));
    lines.extend(shown.words.iter().flat_map(|words| wrapped(words, INDENT)));
    lines
}

fn wrapped(text: &str, indent: &str) -> Vec<String> {
    let options = Options::new(WIDTH)
        .initial_indent(indent)
        .subsequent_indent(indent);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

pub(crate) fn facts(shown: &MoveView) -> String {
    [std::slice::from_ref(&shown.narrowed), &shown.scores]
        .concat()
        .join(" · ")
}

/// Each guess with its bars, padded so that they and what follows them line up. The secret's bar stands in brackets.
pub(crate) fn pictures(splits: &[SplitView]) -> Vec<String> {
    let bars = |split: &SplitView| {
        let mut bars = Vec::from_iter(split.bars.iter().map(bar));
        split.cut.inspect(|&cut| bars.insert(cut, "…".to_owned()));
        bars.concat()
    };
    let guesses = padded(splits.iter().map(|split| split.guess.clone()).collect());
    let bars = padded(splits.iter().map(bars).collect());
    guesses
        .into_iter()
        .zip(bars)
        .map(|(guess, bars)| guess + &bars)
        .collect()
}

fn bar(&GroupBar { height, has_secret }: &GroupBar) -> String {
    let sign =
        HEIGHTS[((height * HEIGHTS.len() as f64).ceil() as usize).clamp(1, HEIGHTS.len()) - 1];
    if has_secret {
        format!("[{sign}]")
    } else {
        sign.to_string()
    }
}

fn padded(cells: Vec<String>) -> Vec<String> {
    let width = cells
        .iter()
        .map(|cell| display_width(cell))
        .fold(0, usize::max);
    cells.iter().map(|cell| in_column(cell, width)).collect()
}
