//! The turns left, as balloons.

use ratatui::text::{Line, Span};

use super::Room;
use super::text::Lines;

/// Where there are more turns, each balloon stands for several.
const MAX_BALLOONS: usize = 10;

const BALLOON: [&str; 2] = ["▟██▙", "▜██▛"];
const STRING: [&str; 3] = [" ▝▘ ", " ╭╯ ", " ╰╮ "];
const POPPED: [&str; 5] = ["    ", " ·  ", "    ", "    ", "    "];

/// Whether each balloon is still there.
fn balloons(left: usize, limit: usize) -> impl Iterator<Item = bool> {
    let count = limit.min(MAX_BALLOONS);
    let whole = (left * count).div_ceil(limit.max(1));
    (0..count).map(move |index| index < whole)
}

pub(super) fn large(left: usize, limit: usize, room: Room) -> Lines {
    let mut lines = vec![Line::default(); POPPED.len() + 1];
    let theme = room.theme;
    let gap = if room.width < 60 { "" } else { "  " };
    for (index, is_whole) in balloons(left, limit).enumerate() {
        let colour = theme.festive(index);
        let mut column: Vec<Span<'static>> = if is_whole {
            let body = BALLOON.into_iter().chain(STRING).enumerate();
            body.map(|(row, text)| Span::styled(text, if row < 3 { colour } else { theme.faint() }))
                .collect()
        } else {
            POPPED.map(|text| Span::styled(text, theme.faint())).into()
        };
        // Every other balloon floats a line lower.
        column.insert(
            if index % 2 == 0 { column.len() } else { 0 },
            Span::raw("    "),
        );
        for (line, part) in lines.iter_mut().zip(column) {
            line.extend([Span::raw(if index == 0 { "" } else { gap }), part]);
        }
    }
    lines
}

pub(super) fn small(left: usize, limit: usize, room: Room) -> Lines {
    let theme = room.theme;
    let balloon = |(index, is_whole): (usize, bool)| match is_whole {
        true => Span::styled("● ", theme.festive(index)),
        false => Span::styled("· ", theme.faint()),
    };
    vec![balloons(left, limit).enumerate().map(balloon).collect()]
}
