//! Tables and charts as lines of text, or as sentences where plain mode was asked for.

use std::ops::Range;

use textwrap::core::display_width;
use wordnook_play::{
    Calendar, CalendarDay, Catalogue, ClassRow, ClassTable, HardWord, PastGame, Scorecard, Standing,
};

use crate::display::Display;

const BAR_WIDTH: usize = 30;

/// What 80 columns leave for the names and the words, beside the scores.
const CLASS_WIDTH: usize = 71;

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
    columns(titles, games.iter().map(cells).collect())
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

/// Players against as many words at a time as a narrow terminal has room for, and then the hard words.
pub(crate) fn class(table: &ClassTable, display: Display, text: &Catalogue) -> Vec<String> {
    let mut lines = vec![format!("{} · {}", table.title, table.about)];
    if display.is_spoken {
        lines.extend(table.rows.iter().map(|row| row.spoken.clone()));
        lines.extend(table.hard_words.iter().map(|hard| match &*hard.spellings {
            "" => text.spoken_missed_word(&hard.word, &hard.missed),
            tried => text.spoken_misspelt_word(&hard.word, &hard.missed, tried),
        }));
        return lines;
    }
    let names = table.rows.iter().map(|row| display_width(&row.player));
    for words in runs_that_fit(
        &table.words,
        CLASS_WIDTH.saturating_sub(names.fold(0, usize::max)),
    ) {
        let titles = [
            &[text.class_player(), text.class_score()],
            &table.words[words.clone()],
        ]
        .concat();
        let cells = |row: &ClassRow| {
            let signs = row.cells[words.clone()]
                .iter()
                .map(|cell| cell.as_ref().map(|cell| cell.signs.clone()));
            let start = [row.player.clone(), row.score.clone()].into_iter();
            Vec::from_iter(start.chain(signs.map(Option::unwrap_or_default)))
        };
        lines.push(String::new());
        lines.extend(columns(titles, table.rows.iter().map(cells).collect()));
    }
    lines.extend([String::new(), table.legend.clone()]);
    if !table.hard_words.is_empty() {
        let titles = [
            text.games_word(),
            text.class_missed_title(),
            text.class_spellings_title(),
        ];
        let cells =
            |hard: &HardWord| [&hard.word, &hard.missed, &hard.spellings].map(String::clone);
        lines.push(String::new());
        lines.extend(columns(
            titles,
            table.hard_words.iter().map(cells).collect(),
        ));
    }
    lines
}

/// Each has at least one word.
fn runs_that_fit(words: &[String], room: usize) -> Vec<Range<usize>> {
    let (mut runs, mut used) = (Vec::<Range<usize>>::new(), 0);
    for (index, word) in words.iter().enumerate() {
        let width = display_width(word).max(3) + 2;
        match runs.last_mut() {
            Some(run) if used + width <= room => (run.end, used) = (index + 1, used + width),
            _ => {
                runs.push(index..index + 1);
                used = width;
            }
        }
    }
    runs
}

/// Rows under their titles, with two spaces between the columns. Without rows there is nothing.
fn columns<Row: AsRef<[String]>>(titles: Row, mut rows: Vec<Row>) -> Vec<String> {
    let count = titles.as_ref().len();
    if !rows.is_empty() {
        rows.insert(0, titles);
    }
    let widths = Vec::from_iter((0..count).map(|column| {
        let widths = rows.iter().map(|row| display_width(&row.as_ref()[column]));
        widths.fold(0, usize::max)
    }));
    let line = |row: &Row| {
        let cells = row.as_ref().iter().zip(&widths);
        let line = String::from_iter(cells.map(|(cell, &width)| in_column(cell, width)));
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// A cell with spaces up to the width of its column, and two more before the next.
pub(crate) fn in_column(cell: &str, width: usize) -> String {
    format!("{cell}{}  ", " ".repeat(width - display_width(cell)))
}
