//! The kept lists, or one of them with its summary and what can be done with it.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use wordnook_play::Deed;

use super::text::{Lines, blank, centre_block, fill, paragraph, text_width, wrap};
use super::{Room, frame};
use crate::screen::lists::Lists;

const REMARK_HEIGHT: usize = 2;

/// The choices keep this many lines, however long a summary is.
const MIN_CHOICES: usize = 4;

/// `leaving` is what Esc does where no list is open.
pub(super) fn draw(lists: &Lists, leaving: String, room: Room) -> Lines {
    let (body, text) = (room.less(frame::HEIGHT + REMARK_HEIGHT), room.text);
    let width = text_width(room.width);
    let mut top = blank(1);
    let (title, about) = match &lists.opened {
        Some(page) => {
            let summary = page.summary.as_deref().unwrap_or_default();
            top.extend(wrap(summary, Style::new().bold(), width));
            top.truncate(body.height - MIN_CHOICES - 1);
            top.extend(blank(usize::from(top.len() > 1)));
            (page.list.title.clone(), Some(&page.list.about))
        }
        None => (
            text.title_lists(),
            lists.all.get(lists.cursor).map(|list| &list.about),
        ),
    };
    let spare = body.height - top.len();
    let row = |(index, choice): (usize, String)| match index == lists.cursor {
        true => Line::from_iter([
            "›".bold(),
            Span::styled(format!(" {choice} "), room.theme.accent()),
        ]),
        false => Line::from(format!("  {choice} ")),
    };
    let rows = centre_block(
        [
            top,
            lists.choices().into_iter().enumerate().map(row).collect(),
        ]
        .concat(),
        room.width,
    );
    let (top, rows) = rows.split_at(body.height - spare);
    let shown = [top, &rows[(lists.cursor + 1).saturating_sub(spare)..]].concat();
    let remark = lists.remark.as_ref().or(about).map_or("", String::as_str);
    let lines = [
        fill(shown, body.height),
        paragraph(remark, Style::new().italic(), room.width),
    ]
    .concat();

    let mut keys = vec![
        (text.key_enter(), text.action_open()),
        ("↑↓".into(), text.action_move()),
    ];
    keys.extend(
        (lists.deed() == Some(Deed::Practise)).then(|| ("←→".into(), text.action_change())),
    );
    let has_way_back = lists.opened.is_some() && !lists.all.is_empty();
    keys.push((
        text.key_escape(),
        if has_way_back {
            text.action_back()
        } else {
            leaving
        },
    ));
    frame::around(frame::heading(&[title], "", room), lines, &keys, room)
}
