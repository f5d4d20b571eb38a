//! A page to read, which scrolls where it is too long.

use super::text::{Lines, blank, centre_block, text_width};
use super::{Room, frame, help};
use crate::screen::model::{Page, Scroll};

pub(super) fn draw(page: &Page, scroll: &Scroll, room: Room) -> Lines {
    let body = Room {
        width: text_width(room.width),
        ..room.less(frame::HEIGHT)
    };
    let (title, lines) = match page {
        Page::Help(rules) => (
            format!("How to play {}", rules.game_name()),
            help::draw(*rules, body),
        ),
    };
    let lines = [blank(1), centre_block(lines, room.width)].concat();
    let hidden = lines.len().saturating_sub(body.height);
    let first = scroll.at_most(hidden);
    let more = if first < hidden { "↓ more" } else { "" };
    let keys = [("↑↓", "scroll"), ("Esc", "back")];
    let keys = &keys[usize::from(hidden == 0)..];
    let heading = frame::heading(&[title], more, room);
    frame::around(heading, lines.into_iter().skip(first).collect(), keys, room)
}
