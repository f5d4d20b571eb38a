//! The help: the rules in play, what the tiles mean, and the keys.

use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use wordnook_play::{Lang, MarkExample, Medium, Rules, explain, mark_examples};

use super::frame::Shortcut;
use super::text::{Lines, blank, spaces, wrap};
use super::tiles::{Size, Tiler};
use super::{Room, keyboard};
use crate::screen::draft::PLACEHOLDER;

const KEY_COLUMN: usize = 37;

pub(super) fn draw(rules: Rules, lang: Lang, room: Room) -> Lines {
    let text = room.text;
    let mut parts = vec![wrap(
        &explain(rules, lang, Medium::Text, text).join("\n"),
        Style::new(),
        room.width,
    )];
    parts.extend(rules.shows_hints().then(|| legend(room)));
    let mut keys = vec![
        (text.key_enter(), text.help_key_guess()),
        match rules.boards() {
            1 => ("← →".into(), text.help_key_move()),
            _ => ("← →".into(), text.help_key_board()),
        },
        (text.key_tab(), text.help_key_clue()),
        (text.key_control("T"), text.help_key_coach()),
        (text.key_control("U"), text.help_key_clear()),
        (text.key_control("G"), text.help_key_give_up()),
        ("↑ ↓".into(), text.help_key_scroll()),
        ("F2".into(), text.help_key_contrast()),
        (text.key_escape(), text.help_key_back()),
    ];
    if rules.is_strict() && rules.boards() == 1 {
        keys.push((PLACEHOLDER.into(), text.help_key_placeholder()));
    }
    let line = |keys: &[Shortcut]| {
        let spans = keys.iter().flat_map(|(key, action)| {
            [
                format!("{key:8}").bold(),
                format!("{action:0$}", KEY_COLUMN - 8).into(),
            ]
        });
        Line::from_iter(spans)
    };
    parts.push(keys.chunks(room.width / KEY_COLUMN).map(line).collect());
    parts.join(blank(1).as_slice())
}

fn legend(room: Room) -> Lines {
    let tiler = Tiler {
        size: Size::Small,
        letter_width: 1,
        theme: room.theme,
    };
    let example = |MarkExample {
                       tile,
                       hint,
                       meaning,
                   }: MarkExample| {
        let key = keyboard::key(&tile, 1, room);
        let mut line = Line::from_iter(tiler.row(&[tile], None).into_iter().flatten());
        line.extend([
            format!("   {hint}    ").into(),
            key,
            spaces(2),
            meaning.into(),
        ]);
        line
    };
    let examples = mark_examples(room.text);
    let titles = Line::from(room.text.help_legend_titles()).style(room.theme.faint());
    [titles].into_iter().chain(examples.map(example)).collect()
}
