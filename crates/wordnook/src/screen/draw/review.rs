//! The coach's review: the scores, both games side by side, and then each move.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wordnook_play::{GameView, Mark, MoveView, ReviewView, Score, Tile};

use super::Room;
use super::text::{Lines, blank, indent, side_by_side, wrap};
use super::tiles::{Size, Tiler, letter_width};
use crate::review::{facts, pictures};

const GAP: usize = 3;

pub(super) fn draw(review: &ReviewView, room: Room) -> Lines {
    let faint = |about: &String| wrap(about, room.theme.faint(), room.width);
    let mut parts = vec![
        review
            .scores
            .iter()
            .flat_map(|one| score(one, room))
            .collect(),
        games(&review.games, room),
        [&review.about_words]
            .into_iter()
            .chain(&review.about_bars)
            .flat_map(faint)
            .collect(),
    ];
    parts.extend(review.moves.iter().map(|shown| one_move(shown, room)));
    parts.retain(|part| !part.is_empty());
    parts.join(blank(1).as_slice())
}

fn score(
    Score {
        name,
        value,
        meaning,
        ..
    }: &Score,
    room: Room,
) -> Lines {
    let figure = Span::styled(
        format!(" {name:5} {value:2} "),
        room.theme.marked(Mark::Right),
    );
    beside(figure.into(), meaning, room.theme.faint(), room)
}

/// Text to the right of a line, or below it where that leaves too little room.
fn beside(line: Line<'static>, text: &str, style: Style, room: Room) -> Lines {
    let step = line.width() + 2;
    match 2 * step < room.width {
        true => side_by_side(vec![vec![line], wrap(text, style, room.width - step)], step),
        false => [vec![line], wrap(text, style, room.width)].concat(),
    }
}

fn tiles(tiles: &[Tile], room: Room) -> Lines {
    let tiler = Tiler {
        size: Size::Narrow,
        letter_width: letter_width(tiles),
        theme: room.theme,
    };
    tiler.wrapped(tiles, None, room.width)
}

fn games(games: &[GameView], room: Room) -> Lines {
    let column = |game: &GameView| {
        let mut lines = wrap(&game.title, Style::new().bold(), room.width);
        lines.extend(game.rows.iter().flat_map(|row| tiles(row, room)));
        lines
    };
    let columns = Vec::from_iter(games.iter().map(column));
    let widths = columns
        .iter()
        .map(|lines| lines.iter().map(Line::width).fold(0, usize::max) + GAP);
    match widths.clone().sum::<usize>() <= room.width + GAP {
        true => {
            let step = widths.clone().next().unwrap_or(0);
            side_by_side(columns, step)
        }
        false => columns.join(blank(1).as_slice()),
    }
}

fn one_move(shown: &MoveView, room: Room) -> Lines {
    let mut lines = tiles(&shown.tiles, room);
    let last = lines.pop().unwrap_or_default();
    lines.extend(beside(last, &facts(shown), Style::new().bold(), room));
    lines.extend(wrap(&shown.lesson, Style::new(), room.width));
    for (picture, split) in pictures(&shown.splits).into_iter().zip(&shown.splits) {
        let mut line = Line::from(picture);
        let caption = Span::styled(split.caption.clone(), room.theme.faint());
        if line.width() + caption.width() <= room.width {
            line.push_span(caption);
            lines.push(line);
        } else {
            lines.extend(wrap(line.to_string().trim_end(), Style::new(), room.width));
            lines.push(indent(caption.into(), 2));
        }
    }
    lines.extend(
        shown
            .words
            .iter()
            .flat_map(|words| wrap(words, Style::new(), room.width)),
    );
    lines
}
