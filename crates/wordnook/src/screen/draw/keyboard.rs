//! The keyboard: `[A]` is placed, `(A)` is elsewhere, and a letter that is out becomes a dot.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wordnook_play::{Mark, Tile};

use super::Room;
use super::text::{Lines, centre, padded, spaces};
use super::tiles::{brackets, letter_width};

/// At most `room.height` lines. Where the rows are too many, they run on and are cut.
pub(super) fn draw(keys: &[Vec<Tile>], room: Room) -> Lines {
    let letter_width = letter_width(keys.iter().flatten());
    let per_line = room.width / (letter_width + 2);
    let mut rows: Vec<&[Tile]> = keys.iter().flat_map(|row| row.chunks(per_line)).collect();
    let run_on = keys.concat();
    if rows.len() > room.height {
        rows = run_on.chunks(per_line).take(room.height).collect();
    }
    let longest = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let gap = usize::from(longest * (letter_width + 3) <= room.width + 1);
    let line = |row: &[Tile]| {
        let spans = row
            .iter()
            .flat_map(|tile| [spaces(gap), key(tile, letter_width, room)]);
        centre(Line::from_iter(spans.skip(1)), room.width)
    };
    rows.into_iter().map(line).collect()
}

pub(super) fn key(key: &Tile, letter_width: usize, room: Room) -> Span<'static> {
    let (text, style) = match key.mark {
        None => (key.text.as_str(), Style::new()),
        Some(Mark::Absent) => ("·", room.theme.faint()),
        Some(mark) => (key.text.as_str(), room.theme.marked(mark)),
    };
    let letter = padded(text, letter_width);
    let (open, close) = brackets(key.mark);
    Span::styled(format!("{open}{letter}{close}"), style)
}
