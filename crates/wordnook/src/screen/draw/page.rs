//! A page to read, which scrolls where it is too long.

use ratatui::style::Style;
use wordnook_play::{Catalogue, Say};

use super::frame::{self, Shortcut};
use super::text::{Lines, blank, centre_block, text_width, wrap};
use super::{Room, help, review, stats};
use crate::screen::model::Scroll;
use crate::screen::page::{Copied, Page};

pub(super) fn draw(page: &Page, scroll: &Scroll, room: Room) -> Lines {
    let body = Room {
        width: text_width(room.width),
        ..room.less(frame::HEIGHT)
    };
    let text = room.text;
    let plain = |words: &str| wrap(words, Style::new(), body.width);
    let (title, lines) = match page {
        Page::Help(rules) => (text.title_help(rules.name(text)), help::draw(*rules, body)),
        Page::Stats(scorecards) => (text.title_stats(), stats::draw(scorecards, body)),
        Page::Fault(fault) => (text.title_history(), plain(fault)),
        Page::Review(None) => (text.title_review(), plain(&text.coach_thinking())),
        Page::Review(Some(found)) => (text.title_review(), review::draw(found, body)),
        Page::Summary(summary) => (text.title_summary(), plain(&summary.say(text))),
        Page::Share {
            result,
            code,
            copied,
        } => {
            let mut parts = vec![plain(&result.squares), plain(&result.spoken)];
            parts.extend(code.iter().map(|code| plain(&text.screen_share_code(code))));
            parts.push(wrap(
                &text.screen_copy_by_hand(),
                room.theme.faint(),
                body.width,
            ));
            let title = match copied {
                Copied::Squares => text.title_squares_copied(),
                Copied::Text => text.title_text_copied(),
                Copied::Code => text.title_code_copied(),
            };
            (title, parts.join(blank(1).as_slice()))
        }
    };
    let lines = [blank(1), centre_block(lines, room.width)].concat();
    let hidden = lines.len().saturating_sub(body.height);
    let first = scroll.at_most(hidden);
    let more = (first < hidden).then(|| text.screen_more());
    let mut keys = Vec::from_iter((hidden > 0).then(|| ("↑↓".into(), text.action_scroll())));
    keys.extend(shortcuts(page, text));
    let heading = frame::heading(&[title], &more.unwrap_or_default(), room);
    frame::around(
        heading,
        lines.into_iter().skip(first).collect(),
        &keys,
        room,
    )
}

fn shortcuts(page: &Page, text: &Catalogue) -> Vec<Shortcut> {
    let back = (text.key_escape(), text.action_back());
    match page {
        Page::Share { .. } => vec![
            ("S".into(), text.action_copy_squares()),
            ("T".into(), text.action_copy_text()),
            ("C".into(), text.action_copy_code()),
            back,
        ],
        Page::Summary(summary) => {
            let mut keys = vec![(text.key_enter(), text.action_go_on())];
            keys.extend(
                summary
                    .has_missed()
                    .then(|| ("M".into(), text.next_missed_words())),
            );
            keys.push((text.key_escape(), text.action_leave()));
            keys
        }
        _ => vec![back],
    }
}
