//! Wrapping and placing lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub(super) type Lines = Vec<Line<'static>>;

/// Longer lines are hard to read.
const MAX_TEXT_WIDTH: usize = 76;

pub(super) fn spaces(count: usize) -> Span<'static> {
    Span::raw(" ".repeat(count))
}

/// Text with spaces after it, up to a width on the screen.
pub(super) fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(Span::raw(text).width()))
}

/// The width for text, which leaves a margin.
pub(super) fn text_width(width: usize) -> usize {
    width.saturating_sub(2).clamp(1, MAX_TEXT_WIDTH)
}

/// Text wrapped to a width, and none for empty text.
pub(super) fn wrap(text: &str, style: Style, width: usize) -> Lines {
    let lines = textwrap::wrap(text, width).into_iter();
    let lines = lines.map(|line| Line::from(Span::styled(line.into_owned(), style)));
    lines.filter(|_| !text.is_empty()).collect()
}

/// As many words as fit a width, and a sign if there are more.
pub(super) fn shortened(text: &str, width: usize) -> String {
    match Span::raw(text).width() <= width {
        true => text.to_owned(),
        false => format!("{}…", textwrap::wrap(text, width - 1)[0]),
    }
}

/// Text wrapped and centred.
pub(super) fn paragraph(text: &str, style: Style, width: usize) -> Lines {
    let lines = wrap(text, style, text_width(width)).into_iter();
    lines.map(|line| centre(line, width)).collect()
}

pub(super) fn indent(mut line: Line<'static>, columns: usize) -> Line<'static> {
    line.spans.insert(0, spaces(columns));
    line
}

pub(super) fn centre(line: Line<'static>, width: usize) -> Line<'static> {
    let margin = width.saturating_sub(line.width()) / 2;
    indent(line, margin)
}

/// Centres lines as one block, so that they stay aligned with each other.
pub(super) fn centre_block(lines: Lines, width: usize) -> Lines {
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let margin = width.saturating_sub(widest) / 2;
    lines.into_iter().map(|line| indent(line, margin)).collect()
}

/// Columns that start `step` apart.
pub(super) fn side_by_side(columns: Vec<Lines>, step: usize) -> Lines {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = blank(height);
    for (index, column) in columns.into_iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(fill(column, height)) {
            line.push_span(spaces((index * step).saturating_sub(line.width())));
            line.extend(part);
        }
    }
    lines
}

/// Exactly `height` lines, with these in the middle.
pub(super) fn centre_vertically(lines: Lines, height: usize) -> Lines {
    let above = blank(height.saturating_sub(lines.len()) / 2);
    fill(stack([above, lines]), height)
}

/// One below the other. `concat` would copy every span.
pub(super) fn stack(parts: impl IntoIterator<Item = Lines>) -> Lines {
    parts.into_iter().flatten().collect()
}

/// Exactly `height` lines, with these at the top.
pub(super) fn fill(mut lines: Lines, height: usize) -> Lines {
    lines.resize(height, Line::default());
    lines
}

pub(super) fn blank(count: usize) -> Lines {
    vec![Line::default(); count]
}
