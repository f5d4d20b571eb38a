//! The statistics: figures and a chart for each kind of game, side by side where there is room.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use wordnook_play::{Mark, Scorecard};

use super::Room;
use super::text::{Lines, blank, side_by_side, spaces, wrap};

const COLUMN: usize = 38;
const BAR_WIDTH: usize = 22;

pub(super) fn draw(scorecards: &[Scorecard], room: Room) -> Lines {
    if scorecards.is_empty() {
        return wrap(&room.text.stats_none(), Style::new(), room.width);
    }
    let row = |scorecards: &[Scorecard]| {
        let columns = scorecards.iter().map(|one| scorecard(one, room));
        side_by_side(columns.collect(), COLUMN)
    };
    Vec::from_iter(scorecards.chunks((room.width / COLUMN).max(1)).map(row))
        .join(blank(1).as_slice())
}

fn scorecard(scorecard: &Scorecard, room: Room) -> Lines {
    let figures = scorecard.figures.chunks(2).map(|pair| {
        let spans = pair.iter().flat_map(|(figure, name)| {
            [spaces(2), figure.clone().bold(), format!(" {name}").into()]
        });
        Line::from_iter(spans.skip(1))
    });
    let bars = scorecard.bars.iter().map(|bar| {
        Line::from(vec![
            Span::styled(format!("{:>3} ", bar.label), room.theme.faint()),
            Span::styled(
                "▆".repeat(bar.length(BAR_WIDTH)),
                room.theme.ink(Mark::Right),
            ),
            Span::raw(if bar.count > 0 {
                format!(" {}", bar.count)
            } else {
                String::new()
            }),
        ])
    });
    let title = Line::from(Span::styled(
        format!(" {} ", scorecard.title),
        room.theme.accent(),
    ));
    [title].into_iter().chain(figures).chain(bars).collect()
}
