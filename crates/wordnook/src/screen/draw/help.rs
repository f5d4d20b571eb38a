//! The help: the rules in play, what the tiles mean, and the keys.

use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use wordnook_play::{Mark, Rules, Tile};

use super::text::{Lines, blank, spaces, wrap};
use super::tiles::{Size, Tiler};
use super::{Room, keyboard};

const KEYS: [(&str, &str); 9] = [
    ("Enter", "play your guess"),
    ("← →", "move in your guess"),
    ("Tab", "show the clue"),
    ("Ctrl-T", "ask the coach, then again"),
    ("Ctrl-U", "clear your guess"),
    ("Ctrl-G", "give up, and see the word"),
    ("↑ ↓", "scroll a long game"),
    ("F2", "high-contrast colours"),
    ("Esc", "go back, or quit"),
];
const KEY_COLUMN: usize = 37;

pub(super) fn draw(rules: Rules, room: Room) -> Lines {
    let explanation = wrap(&rules.explanation().join("\n"), Style::new(), room.width);
    let mut keys = KEYS.to_vec();
    let mut parts = vec![explanation];
    if let Rules::Puzzle(rules) = rules {
        parts.extend((!rules.no_hints).then(|| legend(room)));
        keys.extend(
            rules
                .is_strict()
                .then_some(("?", "hold a place while you think")),
        );
    }
    let line = |keys: &[(&str, &str)]| {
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
    let example = |(letter, hint, mark, meaning): (&str, &str, Mark, &str)| {
        let tile = Tile::new(letter, Some(mark));
        let key = keyboard::key(&tile, 1, room);
        let mut line = Line::from_iter(tiler.row(&[tile], None).into_iter().flatten());
        line.extend([
            format!("   {hint}    ").into(),
            key,
            spaces(2),
            meaning.to_owned().into(),
        ]);
        line
    };
    let examples = [
        ("M", "M", Mark::Right, "in the right place"),
        ("O", "o", Mark::Elsewhere, "elsewhere in the word"),
        ("R", "_", Mark::Absent, "not in the word"),
    ];
    let titles = Line::from("Tile Hint  Key").style(room.theme.faint());
    [titles].into_iter().chain(examples.map(example)).collect()
}
