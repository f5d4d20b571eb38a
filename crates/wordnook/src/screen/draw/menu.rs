//! The menu: the name in tiles, the choices, and what the one at the cursor means.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use wordnook_play::{Mark, Subject, Tile};

use super::text::{
    Lines, blank, centre_block, centre_vertically, fill, indent, paragraph, shortened,
};
use super::tiles::{Size, Tiler};
use super::{Room, frame};
use crate::screen::menu::{Item, Menu};

/// Unless a longer name needs more.
const NAME_WIDTH: usize = 9;
const WIDE: usize = 58;
const NARROW: usize = 40;
/// Longer languages may reach so far into the margin.
const OVERHANG: usize = 8;
const MEANING_HEIGHT: usize = 2;

pub(super) fn draw(menu: &Menu, room: Room) -> Lines {
    let body = room.less(frame::HEIGHT);
    let width = if room.width >= WIDE { WIDE } else { NARROW };
    let mut meaning = String::new();
    let mut rows = Lines::new();
    let (items, mut cursor_line) = (menu.items(), 0);
    let widths = items
        .iter()
        .map(|item| name(item, room).chars().count() + 1);
    let name_width = widths.fold(NAME_WIDTH, usize::max);
    for (index, item) in items.iter().enumerate() {
        let has_cursor = index == menu.cursor;
        let (row, about) = row(item, has_cursor, [name_width, width], room);
        rows.extend(
            row.into_iter()
                .map(|line| indent(line, (room.width - width) / 2)),
        );
        if has_cursor {
            (meaning, cursor_line) = (about, rows.len());
        }
        // The settings of a new game stand apart from the ways to other screens.
        rows.extend(blank(usize::from(matches!(item, Item::Colours))));
    }
    let logo = logo(rows.len(), body);
    let spare = body.height.saturating_sub(logo.len() + MEANING_HEIGHT);
    // The rows scroll where the screen is too low for them.
    let first = cursor_line.saturating_sub(spare);
    let rows: Lines = rows.into_iter().skip(first).take(spare).collect();
    let gap = blank(usize::from(rows.len() + 2 <= spare));
    let meaning = paragraph(
        menu.remark.as_ref().unwrap_or(&meaning),
        Style::new().italic(),
        room.width,
    );
    let lines = [logo, rows, fill(meaning, MEANING_HEIGHT)].join(gap.as_slice());
    let text = room.text;
    let keys = [
        (text.key_enter(), text.action_start()),
        ("↑↓".into(), text.action_move()),
        ("←→".into(), text.action_change()),
        ("F1".into(), text.action_help()),
        (text.key_escape(), text.action_quit()),
    ];
    frame::around(
        Line::default(),
        centre_vertically(lines, body.height),
        &keys,
        room,
    )
}

fn logo(rows: usize, room: Room) -> Lines {
    let tile = |(index, letter): (usize, char)| {
        Tile::new(
            letter,
            Some(if index < 4 {
                Mark::Right
            } else {
                Mark::Elsewhere
            }),
        )
    };
    let tiles: Vec<Tile> = "WORDNOOK".chars().enumerate().map(tile).collect();
    let is_roomy = room.width >= WIDE && room.height >= rows + MEANING_HEIGHT + 5;
    let size = if is_roomy { Size::Large } else { Size::Small };
    let tiler = Tiler {
        size,
        letter_width: 1,
        theme: room.theme,
    };
    centre_block(tiler.row(&tiles, None), room.width)
}

fn name(item: &Item, Room { text, .. }: Room) -> String {
    match item {
        Item::Setting(setting) => setting.name.clone(),
        Item::Shortcut(shortcut) => shortcut.name.clone(),
        Item::Words(_) => text.menu_words(),
        Item::Interface => text.menu_interface(),
        Item::Colours => text.menu_colours(),
    }
}

/// An item's lines, and what it means.
fn row(
    item: &Item,
    has_cursor: bool,
    [name_width, width]: [usize; 2],
    room: Room,
) -> (Lines, String) {
    let text = room.text;
    let colours = [text.colours_standard(), text.high_contrast()];
    let (labels, chosen, meaning) = match item {
        Item::Setting(setting) => (&*setting.labels, setting.chosen, &setting.meaning),
        Item::Shortcut(shortcut) => (&[][..], 0, &shortcut.meaning),
        Item::Words(name) => (&[name.to_string()][..], 0, &text.about_words()),
        Item::Interface => (&[text.language_name()][..], 0, &text.about_interface()),
        Item::Colours => (
            &colours[..],
            usize::from(room.theme.is_high_contrast),
            &text.about_colours(),
        ),
    };
    let name = format!(
        "{} {:name_width$}",
        if has_cursor { '›' } else { ' ' },
        name(item, room)
    );
    let mut line = Line::from(if has_cursor { name.bold() } else { name.into() });
    let style = if has_cursor {
        room.theme.accent()
    } else {
        Style::new().bold()
    };
    let mut further = Lines::new();
    let reach = width + OVERHANG.min((room.width - width) / 2);
    let free = reach.saturating_sub(line.width());
    match item {
        Item::Shortcut(shortcut) if has_cursor => line.push_span(Span::styled(
            format!(" {} ", shortened(&shortcut.state, free - 2)),
            style,
        )),
        Item::Shortcut(shortcut) => line.push_span(Span::styled(
            format!(" {}", shortened(&shortcut.state, free - 2)),
            room.theme.faint(),
        )),
        _ => {
            // Every game is named, so that none has to be looked for.
            let is_of_games =
                matches!(item, Item::Setting(setting) if setting.subject == Subject::Game);
            let has_all = !matches!(item, Item::Words(_) | Item::Interface);
            let space = Room {
                width: if width == WIDE && has_all { free } else { 0 },
                height: 1 + usize::from(is_of_games),
                ..room
            };
            further = options(labels, chosen, style, space);
            let margin = line.width();
            line.extend(further.remove(0));
            further = further
                .into_iter()
                .map(|more| indent(more, margin))
                .collect();
        }
    }
    ([vec![line], further].concat(), meaning.to_owned())
}

/// All the options where they fit, and else the chosen one between arrows.
fn options(labels: &[String], chosen: usize, style: Style, room: Room) -> Lines {
    let option = |(index, label): (usize, &String)| match index == chosen {
        true => Span::styled(format!("[{label}]"), style),
        false => Span::styled(format!(" {label} "), room.theme.faint()),
    };
    let mut all = Lines::new();
    for span in labels.iter().enumerate().map(option) {
        match all.last_mut() {
            Some(line) if line.width() + span.width() <= room.width => line.push_span(span),
            _ => all.push(span.into()),
        }
    }
    if (1..=room.height).contains(&all.len()) && all.iter().all(|line| line.width() <= room.width) {
        return all;
    }
    let only = labels.iter().enumerate().nth(chosen).map(option);
    vec![
        only.into_iter()
            .chain([Span::styled(" ←→", room.theme.faint())])
            .collect(),
    ]
}
