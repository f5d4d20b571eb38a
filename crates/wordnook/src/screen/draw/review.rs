//! The coach's review: a row for each move, with a bar for the words that it left.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use wordnook_play::{Mark, ReviewRow, ReviewTable};

use super::Room;
use super::text::{Lines, blank, spaces, wrap};
use super::tiles::{Size, Tiler, letter_width};

const BAR_WIDTH: usize = 8;
const GAP: usize = 2;

pub(super) fn draw(review: &ReviewTable, room: Room) -> Lines {
    let title = |title: &String| Line::from(Span::styled(title.clone(), room.theme.faint()));
    let titles = Vec::from_iter(review.columns.iter().map(title));
    let rows = |size: Size| Vec::from_iter(review.rows.iter().map(|row| cells(row, size, room)));
    let as_table = |size: Size| table([vec![titles.clone()], rows(size)].concat(), room.width);
    let moves = [Size::Narrow, Size::Tiny].into_iter().find_map(as_table);
    let moves = moves.unwrap_or_else(|| {
        rows(Size::Tiny)
            .into_iter()
            .flat_map(|row| stacked(row, &titles))
            .collect()
    });
    let moves = if review.rows.is_empty() {
        Lines::new()
    } else {
        moves
    };
    [moves, wrap(&review.summary, Style::new(), room.width)].concat()
}

fn cells(row: &ReviewRow, size: Size, room: Room) -> Lines {
    let tiler = Tiler {
        size,
        letter_width: letter_width(&row.tiles),
        theme: room.theme,
    };
    let bar = "▆".repeat((row.share * BAR_WIDTH as f64).ceil() as usize);
    let verdict = room.theme.marked(if row.is_good {
        Mark::Right
    } else {
        Mark::Elsewhere
    });
    vec![
        Line::from_iter(tiler.row(&row.tiles, None).into_iter().flatten()),
        Line::from(vec![
            format!("{:>4} ", row.after).bold(),
            Span::styled(bar, room.theme.ink(Mark::Absent)),
        ]),
        row.best.clone().into(),
        Span::styled(format!(" {} ", row.cost), verdict).into(),
        row.luck.clone().into(),
    ]
}

/// The rows with an empty line after each, if they fit the width. The first has the titles, and so the columns.
fn table(rows: Vec<Lines>, width: usize) -> Option<Lines> {
    let widths = Vec::from_iter((0..rows[0].len()).map(|column| {
        rows.iter()
            .map(|row| row[column].width() + GAP)
            .max()
            .unwrap_or(0)
    }));
    let line = |row: Lines| {
        let padded = |(cell, width): (Line<'static>, usize)| {
            let padding = spaces(width - cell.width());
            cell.into_iter().chain([padding])
        };
        [
            row.into_iter()
                .zip(widths.iter().copied())
                .flat_map(padded)
                .collect(),
            Line::default(),
        ]
    };
    (widths.iter().sum::<usize>() <= width + GAP).then(|| rows.into_iter().flat_map(line).collect())
}

fn stacked(mut cells: Lines, titles: &[Line<'static>]) -> Lines {
    let guess = cells.remove(0);
    let labelled = cells.into_iter().zip(&titles[1..]).map(|(cell, title)| {
        title
            .clone()
            .into_iter()
            .chain([spaces(12_usize.saturating_sub(title.width()))])
            .chain(cell)
            .collect()
    });
    [guess]
        .into_iter()
        .chain(labelled)
        .chain(blank(1))
        .collect()
}
