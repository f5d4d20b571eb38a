//! A page to read, which scrolls where it is too long.

use ratatui::style::Style;
use wordnook_play::COACH_THINKING;

use super::frame::{self, Shortcut};
use super::text::{Lines, blank, centre_block, text_width, wrap};
use super::{Room, help, review, stats};
use crate::screen::model::Scroll;
use crate::screen::page::Page;

pub(super) fn draw(page: &Page, scroll: &Scroll, room: Room) -> Lines {
    let body = Room {
        width: text_width(room.width),
        ..room.less(frame::HEIGHT)
    };
    let text = |text: &str| wrap(text, Style::new(), body.width);
    let (title, lines) = match page {
        Page::Help(rules) => (
            format!("How to play {}", rules.game_name()),
            help::draw(*rules, body),
        ),
        Page::Stats(scorecards) => ("Statistics".to_owned(), stats::draw(scorecards, body)),
        Page::Review(None) => ("Review".to_owned(), text(COACH_THINKING)),
        Page::Review(Some(found)) => ("Review".to_owned(), review::draw(found, body)),
        Page::Summary(summary) => ("Your list so far".to_owned(), text(&summary.to_string())),
        Page::Share { grid, code, copied } => {
            let code = code.iter().map(|code| {
                text(&format!(
                    "A friend can play this word with:\nwordnook play {code}"
                ))
            });
            let note = "If your terminal does not copy, select the text here.";
            let parts = [text(&grid.squares), text(&grid.spoken)]
                .into_iter()
                .chain(code);
            let parts = Vec::from_iter(parts.chain([wrap(note, room.theme.faint(), body.width)]));
            (
                format!("Share: {copied} copied"),
                parts.join(blank(1).as_slice()),
            )
        }
    };
    let lines = [blank(1), centre_block(lines, room.width)].concat();
    let hidden = lines.len().saturating_sub(body.height);
    let first = scroll.at_most(hidden);
    let more = if first < hidden { "↓ more" } else { "" };
    let mut keys = Vec::from_iter((hidden > 0).then_some(("↑↓", "scroll")));
    keys.extend(shortcuts(page));
    let heading = frame::heading(&[title], more, room);
    frame::around(
        heading,
        lines.into_iter().skip(first).collect(),
        &keys,
        room,
    )
}

fn shortcuts(page: &Page) -> Vec<Shortcut> {
    const BACK: Shortcut = ("Esc", "back");
    const STAY: Shortcut = ("Enter", "go on");
    match page {
        Page::Share { .. } => vec![
            ("S", "copy squares"),
            ("T", "copy text"),
            ("C", "copy code"),
            BACK,
        ],
        Page::Summary(summary) if summary.has_missed() => {
            vec![STAY, ("M", "play the missed words"), ("Esc", "leave")]
        }
        Page::Summary(_) => vec![STAY, ("Esc", "leave")],
        _ => vec![BACK],
    }
}
