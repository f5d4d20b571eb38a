//! The list of past games, and the calendar of daily puzzles.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use wordnook_play::{Calendar, CalendarDay, Date, Mark, PastGame, PastGames, Standing};

use super::text::{Lines, blank, centre, centre_block, centre_vertically, fill, paragraph, spaces};
use super::{Room, frame};
use crate::screen::past::{Past, Shown};

/// A longer word is cut, since opening its game shows it.
const MAX_WORD_WIDTH: usize = 17;

const DAY_WIDTH: usize = 5;

/// `leaving` is what Esc does.
pub(super) fn draw(past: &Past, leaving: String, room: Room) -> Lines {
    let text = room.text;
    let mut remark = paragraph(
        past.remark.as_deref().unwrap_or_default(),
        Style::new().italic(),
        room.width,
    );
    remark.truncate(room.height / 2);
    let body = room.less(frame::HEIGHT + remark.len());
    let mut keys = vec![(text.key_enter(), text.action_open())];
    let (title, status, lines, standing) = match &past.shown {
        Shown::Games(list, cursor) => {
            keys.push((text.key_tab(), text.action_calendar()));
            let more = String::from_iter(list.has_more.then(|| text.screen_more()));
            let standing = list.games.get(*cursor).map(|game| game.standing);
            (
                text.title_games(),
                more,
                games(list, *cursor, body),
                standing,
            )
        }
        Shown::Calendar(calendar, cursor) => {
            keys.extend([
                (text.key_pages(), text.action_month()),
                (text.key_tab(), text.action_games()),
            ]);
            let mut days = calendar.weeks.iter().flatten().flatten();
            let day = days.find(|day| day.date == *cursor);
            let lines = month(calendar, *cursor, day.map_or("", |day| &day.label), body);
            (
                text.title_calendar(),
                calendar.title.clone(),
                lines,
                day.and_then(|day| day.standing),
            )
        }
    };
    if matches!(standing, Some(Standing::Won | Standing::Lost)) {
        keys.extend([
            ("R".into(), text.action_review()),
            ("S".into(), text.action_share()),
        ]);
    }
    keys.push((text.key_escape(), leaving));
    let heading = frame::heading(&[title], &status, room);
    frame::around(
        heading,
        [fill(lines, body.height), remark].concat(),
        &keys,
        room,
    )
}

fn style(standing: Standing, room: Room) -> Style {
    match standing {
        Standing::Won => room.theme.marked(Mark::Right),
        Standing::Begun => room.theme.marked(Mark::Elsewhere),
        Standing::Lost => room.theme.marked(Mark::Absent),
        Standing::Unplayed => Style::new(),
    }
}

/// The page of the list that holds the cursor.
fn games(list: &PastGames, cursor: usize, room: Room) -> Lines {
    if list.games.is_empty() {
        return centre_vertically(
            paragraph(&room.text.games_none(), Style::new(), room.width),
            room.height,
        );
    }
    let height = room.less(2).height.max(1);
    let first = cursor / height * height;
    let page = &list.games[first..list.games.len().min(first + height)];
    let rows = Vec::from_iter(page.iter().map(|game| cells(game, room)));
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].width() + 2)
            .max()
            .unwrap_or(0)
    };
    // Where the screen is narrow, the id gives way first, and then the time.
    let choices: [&[usize]; 4] = [&[0, 1, 2, 3, 4], &[0, 1, 2, 3], &[0, 1, 2], &[5, 1]];
    let fits = |columns: &&[usize]| {
        columns.iter().map(|&column| width(column)).sum::<usize>() + 4 <= room.width
    };
    let columns = choices.into_iter().find(fits).unwrap_or(choices[3]);
    let line = |((game, row), index): ((&PastGame, &[Span<'static>; 6]), usize)| {
        let sign = Span::styled(
            format!(" {} ", game.standing.sign()),
            style(game.standing, room),
        );
        let mut line = Line::from(vec![
            if index == cursor { "› " } else { "  " }.into(),
            sign,
            spaces(1),
        ]);
        for &column in columns {
            let cell = row[column].clone();
            let padding = spaces(width(column) - cell.width());
            line.extend([
                if index == cursor {
                    cell.bold().underlined()
                } else {
                    cell
                },
                padding,
            ]);
        }
        line.spans.pop();
        line
    };
    let lines = page.iter().zip(&rows).zip(first..).map(line).collect();
    [blank(1), centre_block(lines, room.width)].concat()
}

/// The word, the state, the name, the time, the id, and the word or else the name.
fn cells(game: &PastGame, room: Room) -> [Span<'static>; 6] {
    let cut = |word: &str| match &textwrap::wrap(word, MAX_WORD_WIDTH - 1)[..] {
        [start, _, ..] if Span::raw(word).width() > MAX_WORD_WIDTH => {
            Span::raw(format!("{start}…"))
        }
        _ => Span::raw(word.to_owned()),
    };
    let faint = |text: &String| Span::styled(text.clone(), room.theme.faint());
    [
        cut(game.word.as_deref().unwrap_or("?")),
        game.state.clone().into(),
        game.name.clone().into(),
        faint(&game.when),
        faint(&game.short_id),
        cut(game.word.as_ref().unwrap_or(&game.name)),
    ]
}

fn month(calendar: &Calendar, cursor: Date, label: &str, room: Room) -> Lines {
    let weekday = |name: &String| Span::styled(format!("{name:>3}  "), room.theme.faint());
    let mut rows = vec![Line::from_iter(calendar.weekdays.iter().map(weekday))];
    let week = |week: &Vec<Option<CalendarDay>>| {
        week.iter()
            .flat_map(|day| cell(day.as_ref(), cursor, room))
            .collect()
    };
    rows.extend(calendar.weeks.iter().map(week));
    let mut legend = Line::default();
    for (standing, sign, name) in &calendar.legend {
        let entry = Line::from_iter([
            spaces(2 * usize::from(legend.width() > 0)),
            Span::styled(sign.to_string(), style(*standing, room)),
            format!(" {name}").into(),
        ]);
        // The last is the least needed.
        if legend.width() + entry.width() <= room.width {
            legend.extend(entry);
        }
    }
    let mut rows = centre_block(rows, room.width);
    // A month of five weeks leaves the sixth empty, so that nothing jumps.
    rows.resize(7, Line::default());
    let mut parts = Vec::from_iter(rows.into_iter().map(|row| vec![row]));
    parts.push(paragraph(label, Style::new().bold(), room.width));
    parts.push(vec![centre(legend, room.width)]);
    let gap = blank(usize::from(room.height >= 2 * parts.len()));
    centre_vertically(parts.join(gap.as_slice()), room.height)
}

fn cell(day: Option<&CalendarDay>, cursor: Date, room: Room) -> Vec<Span<'static>> {
    let Some(day) = day else {
        return vec![spaces(DAY_WIDTH)];
    };
    let text = format!(
        "{:>2}{}",
        day.date.day(),
        day.standing.map_or(' ', Standing::sign)
    );
    let style = day
        .standing
        .map_or(room.theme.faint(), |standing| style(standing, room));
    let (before, after) = if day.date == cursor {
        ("[", "]")
    } else {
        (" ", " ")
    };
    let style = if day.is_today {
        style.underlined()
    } else {
        style
    };
    vec![before.bold(), Span::styled(text, style), after.bold()]
}
