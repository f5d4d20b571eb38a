//! Tiles in several sizes. Without colour, each state has a shape of its own.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wordnook_play::{Mark, Tile};

use super::text::{Lines, padded, spaces};
use crate::screen::theme::{Depth, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    /// A square of three lines.
    Large,
    /// One line, with a gap between tiles.
    Small,
    /// The same without the gap.
    Narrow,
    /// The letter alone.
    Tiny,
}

impl Size {
    pub(super) const ALL: [Self; 4] = [Self::Large, Self::Small, Self::Narrow, Self::Tiny];

    pub(super) fn height(self) -> usize {
        if self == Self::Large { 3 } else { 1 }
    }
}

/// Draws tiles that are all alike in size.
#[derive(Clone, Copy)]
pub(super) struct Tiler {
    pub(super) size: Size,
    /// Two where any letter is wide, so that the columns line up.
    pub(super) letter_width: usize,
    pub(super) theme: Theme,
}

pub(super) fn letter_width<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> usize {
    let widths = tiles.into_iter().map(|tile| Span::raw(&tile.text).width());
    widths.fold(1, usize::max)
}

impl Tiler {
    /// The columns that a row of tiles takes.
    pub(super) fn width(self, count: usize) -> usize {
        (count * self.pitch()).saturating_sub(self.gap())
    }

    /// How many tiles fit in a line.
    pub(super) fn capacity(self, width: usize) -> usize {
        ((width + self.gap()) / self.pitch()).max(1)
    }

    /// Tiles side by side, with the cursor on one of them or on none.
    pub(super) fn row(self, tiles: &[Tile], cursor: Option<usize>) -> Lines {
        let mut lines = vec![Line::default(); self.size.height()];
        for (index, tile) in tiles.iter().enumerate() {
            for (line, spans) in lines.iter_mut().zip(self.tile(tile, cursor == Some(index))) {
                line.push_span(spaces(if index == 0 { 0 } else { self.gap() }));
                line.extend(spans);
            }
        }
        lines
    }

    /// A row that goes on in further lines where it is wider than `width`.
    pub(super) fn wrapped(self, tiles: &[Tile], cursor: Option<usize>, width: usize) -> Lines {
        let capacity = self.capacity(width);
        let parts = tiles.chunks(capacity).enumerate();
        let cursor_in = |part: usize| cursor?.checked_sub(part * capacity);
        parts
            .flat_map(|(part, tiles)| self.row(tiles, cursor_in(part)))
            .collect()
    }

    fn gap(self) -> usize {
        usize::from(self.size != Size::Narrow)
    }

    fn pitch(self) -> usize {
        let margins = match self.size {
            Size::Large => 4,
            Size::Small | Size::Narrow => 2,
            Size::Tiny => 0,
        };
        self.letter_width + margins + self.gap()
    }

    fn tile(self, tile: &Tile, has_cursor: bool) -> Vec<Vec<Span<'static>>> {
        if tile.is_gap {
            let width = self.pitch() - self.gap();
            let line = |index: usize| {
                if index == self.size.height() / 2 {
                    tile.text.as_str()
                } else {
                    ""
                }
            };
            return (0..self.size.height())
                .map(|index| vec![Span::raw(format!("{:^width$}", line(index)))])
                .collect();
        }
        let style = match tile.mark {
            Some(mark) => self.theme.marked(mark),
            None if tile.text.is_empty() && !has_cursor => self.theme.faint(),
            None => Style::new().bold(),
        };
        let text = match (self.size, tile.text.as_str()) {
            (Size::Large, "") => " ",
            (_, "") => "_",
            (_, text) => text,
        };
        let letter = padded(text, self.letter_width);
        let is_mono = self.theme.depth == Depth::None;
        let (open, close) = brackets(tile.mark.filter(|_| is_mono));
        let framed = format!("{open}{letter}{close}");
        let flat = |text: String| {
            vec![vec![Span::styled(
                text,
                if has_cursor { style.reversed() } else { style },
            )]]
        };
        match self.size {
            Size::Large => self.square(Span::styled(framed, style), tile, has_cursor),
            Size::Small | Size::Narrow => flat(framed),
            Size::Tiny => flat(letter),
        }
    }

    fn square(self, face: Span<'static>, tile: &Tile, has_cursor: bool) -> Vec<Vec<Span<'static>>> {
        let is_mono = self.theme.depth == Depth::None;
        let (border, style) = match tile.mark {
            Some(Mark::Absent) if is_mono => (["   ", "  ", "   "], Style::new()),
            Some(Mark::Elsewhere) if is_mono => (["╔═╗", "║║", "╚═╝"], Style::new()),
            Some(mark) => (["▗▄▖", "▐▌", "▝▀▘"], self.theme.ink(mark)),
            None if has_cursor => (["┏━┓", "┃┃", "┗━┛"], Style::new()),
            None if tile.text.is_empty() => (["┌─┐", "││", "└─┘"], self.theme.faint()),
            None => (["┌─┐", "││", "└─┘"], Style::new()),
        };
        let line = |edge: &str| match *edge.chars().collect::<Vec<_>>() {
            [left, across, right] => {
                let across = across.to_string().repeat(self.letter_width + 2);
                vec![Span::styled(format!("{left}{across}{right}"), style)]
            }
            [left, right] => {
                let side = |side: char| Span::styled(side.to_string(), style);
                vec![side(left), face.clone(), side(right)]
            }
            _ => Vec::new(),
        };
        border.into_iter().map(line).collect()
    }
}

/// The shapes that tell the marks apart without colour.
pub(super) fn brackets(mark: Option<Mark>) -> (char, char) {
    match mark {
        Some(Mark::Right) => ('[', ']'),
        Some(Mark::Elsewhere) => ('(', ')'),
        Some(Mark::Absent) | None => (' ', ' '),
    }
}
