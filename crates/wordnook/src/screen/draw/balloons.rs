//! The turns left, as balloons.

use ratatui::text::{Line, Span};

use super::Room;
use super::text::Lines;

const BALLOON: [&str; 2] = ["▟██▙", "▜██▛"];
const STRING: [&str; 3] = [" ▝▘ ", " ╭╯ ", " ╰╮ "];
const POPPED: [&str; 5] = ["    ", " ·  ", "    ", "    ", "    "];

pub(super) fn large(balloons: &[bool], room: Room) -> Lines {
    let mut lines = vec![Line::default(); POPPED.len() + 1];
    let theme = room.theme;
    let gap = if room.width < 60 { "" } else { "  " };
    for (index, is_whole) in balloons.iter().copied().enumerate() {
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

pub(super) fn small(balloons: &[bool], room: Room) -> Lines {
    let theme = room.theme;
    let balloon = |(index, is_whole): (usize, bool)| match is_whole {
        true => Span::styled("● ", theme.festive(index)),
        false => Span::styled("· ", theme.faint()),
    };
    vec![balloons.iter().copied().enumerate().map(balloon).collect()]
}
