//! The heading above each screen, and the useful keys below it.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Room;
use super::text::{Lines, centre, fill, spaces, stack};

/// The lines that the heading and the keys take.
pub(super) const HEIGHT: usize = 2;

/// On a wider screen the heading stays near the board.
const MAX_WIDTH: usize = 78;

/// A key and what it does.
pub(super) type Shortcut = (String, String);

pub(super) fn around(heading: Line<'static>, body: Lines, keys: &[Shortcut], room: Room) -> Lines {
    let body = fill(body, room.less(HEIGHT).height);
    stack([vec![heading], body, vec![shortcuts(keys, room)]])
}

/// The first part is the name. Details give way to the status where both do not fit.
pub(super) fn heading(parts: &[String], status: &str, room: Room) -> Line<'static> {
    let width = MAX_WIDTH.min(room.width - 2);
    let status = Span::raw(status.to_owned());
    let mut line = Line::from_iter(parts.first().map(|name| name.clone().bold()));
    for part in parts.iter().skip(1) {
        let detail = Span::styled(format!(" · {part}"), room.theme.faint());
        if line.width() + detail.width() + status.width() < width {
            line.push_span(detail);
        }
    }
    line.push_span(spaces(width.saturating_sub(line.width() + status.width())));
    line.push_span(status);
    centre(line, room.width)
}

/// As many keys as fit. The last two always do.
fn shortcuts(keys: &[Shortcut], room: Room) -> Line<'static> {
    let line_of = |keys: &[Shortcut]| {
        let spans = keys.iter().flat_map(|(key, action)| {
            [
                spaces(2),
                key.clone().bold(),
                Span::styled(format!(" {action}"), room.theme.faint()),
            ]
        });
        Line::from_iter(spans.skip(1))
    };
    let mut keys = keys.to_vec();
    while keys.len() > 2 && line_of(&keys).width() > room.width {
        keys.remove(keys.len() - 3);
    }
    centre(line_of(&keys), room.width)
}
