//! How many words a secret that dodges has left, in a line above its board.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use wordnook_play::{Mark, WordsLeft};

use super::Room;
use super::text::{centre, spaces};

const BAR_WIDTH: usize = 16;

pub(super) fn draw(left: &WordsLeft, room: Room) -> Line<'static> {
    let filled = (left.share * BAR_WIDTH as f64).ceil() as usize;
    let mut line = Line::from(vec![
        left.label.clone().bold(),
        spaces(2),
        Span::styled("▆".repeat(filled), room.theme.ink(Mark::Elsewhere)),
        Span::styled(
            "·".repeat(BAR_WIDTH.saturating_sub(filled)),
            room.theme.faint(),
        ),
    ]);
    let trail = Span::styled(format!("  {}", left.trail), room.theme.faint());
    if line.width() + trail.width() <= room.width {
        line.push_span(trail);
    }
    centre(line, room.width)
}
