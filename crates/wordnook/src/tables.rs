//! Tables and charts as lines of text, or as sentences where plain mode was asked for.

use textwrap::core::display_width;
use wordnook_play::{
    Calendar, CalendarDay, Catalogue, PastGame, ReviewRow, ReviewTable, Scorecard, Standing,
};

use crate::display::Display;

const BAR_WIDTH: usize = 30;

/// The title, the figures and the chart.
pub(crate) fn scorecard(scorecard: &Scorecard, display: Display, text: &Catalogue) -> String {
    if display.is_spoken {
        return scorecard.spoken.join("\n");
    }
    let figures = Vec::from_iter(
        scorecard
            .figures
            .iter()
            .map(|(figure, name)| format!("{figure} {name}")),
    );
    let digits = scorecard
        .bars
        .iter()
        .map(|bar| bar.count.to_string().len())
        .max()
        .unwrap_or(0);
    let bars = scorecard.bars.iter().map(|bar| {
        let games = text.chart_won_in(
            format!("{:>3}", bar.label),
            format!("{:>digits$}", bar.count),
        );
        let line = format!("\n  {games} {}", "█".repeat(bar.length(BAR_WIDTH)));
        line.trim_end().to_owned()
    });
    format!(
        "{}\n  {}{}",
        scorecard.title,
        figures.join(", "),
        String::from_iter(bars)
    )
}

/// The moves, and then the summary.
pub(crate) fn review(review: &ReviewTable, display: Display, text: &Catalogue) -> Vec<String> {
    let cells = |row: &ReviewRow| {
        [
            row.tiles.iter().map(|tile| tile.text.as_str()).collect(),
            text.review_narrowed(row.before, row.after),
            row.best.clone(),
            row.cost.clone(),
            row.luck.clone(),
        ]
    };
    let mut lines = match display.is_spoken {
        true => review.rows.iter().map(|row| row.spoken.clone()).collect(),
        false => columns(&review.columns, review.rows.iter().map(cells).collect()),
    };
    lines.push(review.summary.clone());
    lines
}

pub(crate) fn games(games: &[PastGame], display: Display, text: &Catalogue) -> Vec<String> {
    if display.is_spoken {
        return games.iter().map(|game| game.spoken.clone()).collect();
    }
    let titles = [
        text.games_id(),
        text.games_when(),
        text.games_game(),
        text.games_word(),
        text.games_result(),
    ];
    let cells = |game: &PastGame| {
        let word = game.word.clone().unwrap_or_default();
        [&game.short_id, &game.when, &game.name, &word, &game.state].map(String::clone)
    };
    columns(&titles, games.iter().map(cells).collect())
}

pub(crate) fn calendar(calendar: &Calendar, display: Display) -> Vec<String> {
    if display.is_spoken {
        return calendar.spoken.clone();
    }
    let cell = |day: &Option<CalendarDay>| match day {
        Some(day) => format!(
            "{:>3}{}",
            day.date.day(),
            day.standing.map_or(' ', Standing::sign)
        ),
        None => " ".repeat(4),
    };
    let weekdays = calendar
        .weekdays
        .iter()
        .map(|name| format!("{name:>3} "))
        .collect();
    let weeks = calendar
        .weeks
        .iter()
        .map(|week| week.iter().map(cell).collect());
    let legend = Vec::from_iter(
        calendar
            .legend
            .iter()
            .map(|(_, sign, name)| format!("{sign} {name}")),
    );
    let lines = [calendar.title.clone(), weekdays]
        .into_iter()
        .chain(weeks)
        .chain([legend.join("  ")]);
    lines.map(|line| line.trim_end().to_owned()).collect()
}

/// Rows under their titles, with two spaces between the columns. Without rows there is nothing.
fn columns<const N: usize>(titles: &[String; N], mut rows: Vec<[String; N]>) -> Vec<String> {
    if !rows.is_empty() {
        rows.insert(0, titles.clone());
    }
    let widths: [usize; N] = std::array::from_fn(|column| {
        let widths = rows.iter().map(|row| display_width(&row[column]));
        widths.fold(0, usize::max)
    });
    let line = |row: &[String; N]| {
        let padded = |(cell, width): (&String, usize)| {
            format!("{cell}{}  ", " ".repeat(width - display_width(cell)))
        };
        let line = String::from_iter(row.iter().zip(widths).map(padded));
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
