//! Colours that read on a light or a dark terminal, without asking it which it is.
//!
//! Text keeps the terminal's own colour, and whatever is coloured sets both of its colours.

use std::env;

use ratatui::style::{Color, Style};
use wordnook_play::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    None,
    Sixteen,
    Many,
}

impl Depth {
    pub(super) fn detect(has_colour: bool) -> Self {
        let term = env::var("TERM").unwrap_or_default();
        let has_many = term.contains("256color")
            || term.contains("direct")
            || env::var_os("COLORTERM").is_some_and(|value| !value.is_empty())
            || cfg!(windows);
        match (has_colour, has_many) {
            (false, _) => Self::None,
            (true, false) => Self::Sixteen,
            (true, true) => Self::Many,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Theme {
    pub(super) depth: Depth,
    /// Orange and blue, for those who cannot tell green from yellow.
    pub(super) is_high_contrast: bool,
}

impl Theme {
    pub(super) fn new(depth: Depth) -> Self {
        Self {
            depth,
            is_high_contrast: false,
        }
    }

    /// The colours of the letter and of the tile, where there are any.
    pub(super) fn colours(self, mark: Mark) -> Option<(Color, Color)> {
        const BLACK: Color = Color::Indexed(16);
        const WHITE: Color = Color::Indexed(231);
        Some(match (self.depth, mark, self.is_high_contrast) {
            (Depth::None, ..) => return None,
            (Depth::Many, Mark::Right, false) => (WHITE, Color::Indexed(29)),
            (Depth::Many, Mark::Right, true) => (BLACK, Color::Indexed(208)),
            (Depth::Many, Mark::Elsewhere, false) => (BLACK, Color::Indexed(179)),
            (Depth::Many, Mark::Elsewhere, true) => (BLACK, Color::Indexed(117)),
            (Depth::Many, Mark::Absent, _) => (WHITE, Color::Indexed(241)),
            (Depth::Sixteen, Mark::Right, false) => (Color::Black, Color::Green),
            (Depth::Sixteen, Mark::Right, true) => (Color::White, Color::Blue),
            (Depth::Sixteen, Mark::Elsewhere, _) => (Color::Black, Color::LightYellow),
            (Depth::Sixteen, Mark::Absent, _) => (Color::White, Color::DarkGray),
        })
    }

    /// The style of a letter that has a mark.
    pub(super) fn marked(self, mark: Mark) -> Style {
        let plain = Style::new();
        match (self.colours(mark), mark) {
            // With 16 colours, many terminals show bold black as grey.
            (Some((Color::Black, tile)), _) => plain.fg(Color::Black).bg(tile),
            (Some((letter, tile)), _) => plain.fg(letter).bg(tile).bold(),
            (None, Mark::Right) => plain.reversed().bold(),
            (None, Mark::Elsewhere) => plain.bold(),
            (None, Mark::Absent) => plain.dim(),
        }
    }

    /// Whatever is chosen or won.
    pub(super) fn accent(self) -> Style {
        self.marked(Mark::Right)
    }

    /// A shape in the colour of a mark's tile.
    pub(super) fn ink(self, mark: Mark) -> Style {
        self.colours(mark)
            .map_or(Style::new(), |(_, tile)| Style::new().fg(tile))
    }

    /// One of several cheerful colours, which mean nothing.
    pub(super) fn festive(self, index: usize) -> Style {
        const FEW: [Color; 5] = [
            Color::Red,
            Color::Yellow,
            Color::Green,
            Color::Cyan,
            Color::Magenta,
        ];
        const MANY: [u8; 5] = [203, 214, 71, 39, 170];
        match self.depth {
            Depth::None => Style::new(),
            Depth::Sixteen => Style::new().fg(FEW[index % FEW.len()]),
            Depth::Many => Style::new().fg(Color::Indexed(MANY[index % MANY.len()])),
        }
    }

    /// Whatever should recede, such as an empty tile.
    pub(super) fn faint(self) -> Style {
        match self.depth {
            Depth::Many if !self.is_high_contrast => Style::new().fg(Color::Indexed(244)),
            _ if self.is_high_contrast => Style::new(),
            _ => Style::new().dim(),
        }
    }
}
