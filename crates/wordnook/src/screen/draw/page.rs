//! A page to read, which scrolls where it is too long.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wordnook_play::{Catalogue, Say, printable};

use super::frame::{self, Shortcut};
use super::text::{Lines, blank, centre_block, text_width, wrap};
use super::{Room, help, review, stats};
use crate::screen::hand_in::HandIn;
use crate::screen::page::{Copied, Page};
use crate::screen::scroll::Scroll;

pub(super) fn draw(page: &Page, scroll: &Scroll, room: Room) -> Lines {
    let body = Room {
        width: text_width(room.width),
        ..room.less(frame::HEIGHT)
    };
    let text = room.text;
    let plain = |words: &str| wrap(words, Style::new(), body.width);
    let (title, lines) = match page {
        Page::Help(rules, lang) => (
            text.title_help(rules.name(text)),
            help::draw(*rules, *lang, body),
        ),
        Page::Stats(scorecards) => (text.title_stats(), stats::draw(scorecards, body)),
        Page::Fault(fault) => (text.title_history(), plain(fault)),
        Page::Review(None) => (text.title_review(), plain(&text.coach_thinking())),
        Page::Review(Some(found)) => (text.title_review(), review::draw(found, body)),
        Page::Summary(summary) => (text.title_summary(), plain(&summary.say(text))),
        Page::HandOut(made) => {
            let title = match made.code {
                Some(_) => text.title_code_copied(),
                None => text.deed_hand_out(),
            };
            (title, plain(&made.in_lines(text).join("\n")))
        }
        Page::HandIn(form) => hand_in(form, body),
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

fn hand_in(form: &HandIn, room: Room) -> (String, Lines) {
    let (text, plain) = (room.text, Style::new());
    let name = printable(&format!("{}▏{}", form.name.before, form.name.after));
    let (title, said, advice) = match &form.result {
        Some(Ok(result)) => (
            text.title_result_copied(),
            result.as_str(),
            text.screen_result_stays(),
        ),
        Some(Err(fault)) => (text.deed_hand_in(), fault.as_str(), String::new()),
        None => (text.deed_hand_in(), "", text.hand_in_advice()),
    };
    // Padded to the full width, the name stays in its place while it grows.
    let name = format!("{:1$}", text.screen_your_name(name), room.width);
    let mut parts = vec![
        vec![Line::from(Span::styled(name, plain.bold()))],
        wrap(&advice, room.theme.faint(), room.width),
        wrap(said, plain, room.width),
    ];
    parts.retain(|part| !part.is_empty());
    (title, parts.join(blank(1).as_slice()))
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
            keys.push(("H".into(), text.action_hand_in()));
            keys.push((text.key_escape(), text.action_leave()));
            keys
        }
        Page::HandIn(_) => vec![(text.key_enter(), text.action_make_result()), back],
        _ => vec![back],
    }
}
