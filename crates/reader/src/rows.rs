//! From text to rows of fields.
//!
//! A strict CSV parser does not serve here: it lets an unclosed quote swallow every later word,
//! and misses a quote that a typist put after a space.

use std::borrow::Cow;

use super::marker;

/// In the order in which they win a tie.
const DELIMITERS: [char; 7] = ['\t', ';', ',', '|', '，', '、', '،'];
const CLUE_SIGNS: [&str; 7] = [":", " - ", " – ", "—", "=", "：", " -- "];

/// Columns that are lined up with spaces have at least this between them.
const COLUMN_GAP: &str = "   ";

/// So many lines decide on the delimiter.
const SAMPLE_LINES: usize = 200;

/// A quote that is not closed within so many bytes is a character like any other.
const MAX_QUOTED_BYTES: usize = 8192;

/// Text with `\n` line ends, and the way in which its lines divide.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    text: &'a str,
    delimiter: Option<char>,
    /// Whether these are a sheet's cells, where an empty cell at the end leaves no trace.
    pub(super) is_sheet: bool,
    has_typed_clues: bool,
}

/// A line that is neither empty nor a comment.
#[derive(Clone, Debug, Default)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// The whole text, less the space around it.
    pub(super) text: &'a str,
    /// Trimmed, and without their quotes.
    pub(super) fields: Vec<Cow<'a, str>>,
    pub(super) delimiter: Option<char>,
    /// Whether this is `word: clue` or the like, which no other row can change.
    pub(super) is_typed_clue: bool,
    pub(super) follows_gap: bool,
}

pub(super) struct Rows<'a> {
    table: Table<'a>,
    rest: &'a str,
    line: usize,
    /// Lent out by `advance`, so that a long list allocates nothing for each line.
    row: Row<'a>,
}

/// Every kind of line end becomes `\n`, and marks that no one can see are dropped.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    const UNSEEN: [char; 7] = [
        '\0', '\u{1a}', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}',
    ];
    let mut text = Cow::Borrowed(text);
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").into();
    }
    for (characters, plain) in [
        (&LINE_ENDS[..], "\n"),
        (&UNSEEN[..], ""),
        (&['\u{a0}', '\u{202f}'][..], " "),
    ] {
        for &character in characters {
            if text.contains(character) {
                text = text.replace(character, plain).into();
            }
        }
    }
    text
}

impl<'a> Table<'a> {
    pub(super) fn of_text(text: &'a str) -> Self {
        let lines = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !is_comment(line));
        let sample = Vec::from_iter(lines.take(SAMPLE_LINES));
        let votes = |&delimiter: &char| {
            let holders = sample.iter().filter(|line| line.contains(delimiter));
            let leads =
                |line: &&&str| delimiter == '\t' || first_delimiter(line) == Some(delimiter);
            (holders.clone().count(), holders.filter(leads).count())
        };
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(votes);
        Self {
            text,
            delimiter: delimiter.filter(|best| votes(best).0 > 0),
            is_sheet: false,
            has_typed_clues: true,
        }
    }

    pub(super) fn of_cells(text: &'a str) -> Self {
        Self {
            text,
            delimiter: Some('\t'),
            is_sheet: true,
            has_typed_clues: true,
        }
    }

    pub(super) fn without_typed_clues(self) -> Self {
        Self {
            has_typed_clues: false,
            ..self
        }
    }

    /// The column of the words, if these are flash cards that Anki exported with its comments.
    pub(super) fn first_card_column(self) -> Option<usize> {
        let comments = || self.text.lines().take_while(|line| line.starts_with('#'));
        let is_before = |line: &&str| {
            ["#guid column:", "#notetype column:", "#deck column:"]
                .iter()
                .any(|name| line.starts_with(name))
        };
        comments()
            .any(|line| line.starts_with("#separator:"))
            .then(|| comments().filter(is_before).count())
    }

    /// Whether the first lines have one field each.
    pub(super) fn is_undivided(self) -> bool {
        self.delimiter.is_none()
            && !self
                .text
                .lines()
                .take(SAMPLE_LINES)
                .any(|line| line.contains(COLUMN_GAP))
    }

    pub(super) fn rows(self) -> Rows<'a> {
        Rows {
            table: self,
            rest: self.text,
            line: 0,
            row: Row::default(),
        }
    }

    pub(super) fn first_rows(self, count: usize) -> Vec<Row<'a>> {
        let mut rows = self.rows();
        std::iter::from_fn(|| rows.advance().cloned())
            .take(count)
            .collect()
    }
}

impl<'a> Row<'a> {
    /// The fields less the empty ones around them, and less a first that only numbers the row.
    pub(super) fn content(&self) -> &[Cow<'a, str>] {
        let end = self.fields.iter().rposition(|field| !field.is_empty());
        let fields = &self.fields[..end.map_or(0, |last| last + 1)];
        let is_lead = |field: &&Cow<str>| field.is_empty() || marker::is_whole(field);
        let lead = fields.iter().take_while(is_lead).count();
        &fields[lead.min(fields.len().saturating_sub(1))..]
    }

    /// The first field of the content, less its number or bullet.
    pub(super) fn first(&self) -> &str {
        self.content()
            .first()
            .map_or("", |field| marker::strip(field).unwrap_or(field))
    }
}

impl<'a> Rows<'a> {
    pub(super) fn advance(&mut self) -> Option<&Row<'a>> {
        self.row.follows_gap = false;
        while !self.rest.is_empty() {
            let start = self.rest;
            let line = self.next_line();
            let text = line.trim();
            if is_comment(text) {
                continue;
            }
            (self.row.line, self.row.text) = (self.line, text);
            (self.row.delimiter, self.row.is_typed_clue) = (None, false);
            self.row.fields.clear();
            if line.chars().all(char::is_alphabetic) {
                self.row.fields.push(line.into());
            } else {
                self.divide(line, start);
            }
            if self.row.fields.iter().any(|field| !field.is_empty()) {
                return Some(&self.row);
            }
            self.row.follows_gap = true;
        }
        None
    }

    fn next_line(&mut self) -> &'a str {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        (self.rest, self.line) = (rest, self.line + 1);
        line
    }

    /// `onward` starts with the line, and goes on to the end of the text.
    fn divide(&mut self, line: &'a str, onward: &'a str) {
        let has_cells = self.table.delimiter == Some('\t') && line.trim().contains('\t');
        if let Some((word, clue)) =
            typed_clue(line.trim()).filter(|_| self.table.has_typed_clues && !has_cells)
        {
            self.row.fields.extend([word.into(), clue.into()]);
            self.row.is_typed_clue = true;
            return;
        }
        // After a quote that runs over several lines, the delimiter is on a later one.
        let is_open = line.trim_start().starts_with('"') && line.matches('"').count() % 2 == 1;
        let usual = self
            .table
            .delimiter
            .filter(|&delimiter| is_open || line.contains(delimiter));
        self.row.delimiter =
            usual.or_else(|| first_delimiter(line).filter(|_| self.table.has_typed_clues));
        let entry = marker::strip(line.trim()).unwrap_or(line.trim());
        if self.row.delimiter.is_none() && self.table.has_typed_clues && entry.contains(COLUMN_GAP)
        {
            self.row.fields.extend(
                line.split(COLUMN_GAP)
                    .map(str::trim)
                    .filter(|field| !field.is_empty())
                    .map(Cow::from),
            );
            return;
        }
        let delimiter = self.row.delimiter.unwrap_or('\n');
        let mut rest = onward;
        loop {
            let start = rest.trim_start_matches(' ');
            let (field, after) = match quoted(start, delimiter).filter(|_| !self.table.is_sheet) {
                Some((field, after)) => {
                    (field.replace("\"\"", "\"").trim().to_owned().into(), after)
                }
                None => {
                    let (field, after) =
                        start.split_at(start.find([delimiter, '\n']).unwrap_or(start.len()));
                    (field.trim().into(), after)
                }
            };
            self.row.fields.push(field);
            rest = after;
            match rest.strip_prefix(delimiter).filter(|_| delimiter != '\n') {
                Some(next) => rest = next,
                None => break,
            }
        }
        // A quoted field may have run over several lines.
        self.line += onward[..onward.len() - rest.len()].matches('\n').count();
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
    }
}

/// Also Excel's `sep=;` and a code fence; but not a header whose first column is `#`.
fn is_comment(line: &str) -> bool {
    line.strip_prefix('#')
        .is_some_and(|rest| !rest.starts_with(DELIMITERS))
        || line.starts_with("```")
        || (line.starts_with("sep=") && line.len() <= "sep=;".len())
}

fn first_delimiter(line: &str) -> Option<char> {
    line.chars().find(|c| DELIMITERS.contains(c))
}

/// `word: clue` or `word - clue`, where the sign comes before any delimiter.
fn typed_clue(line: &str) -> Option<(&str, &str)> {
    let entry = marker::strip(line).unwrap_or(line);
    let splits = CLUE_SIGNS.iter().filter_map(|sign| entry.split_once(sign));
    let (word, clue) = splits.min_by_key(|(word, _)| word.len())?;
    let is_quoted = word.starts_with('"') && word.matches('"').count() == 1;
    (first_delimiter(word).is_none() && !is_quoted).then_some((word.trim(), clue.trim()))
}

/// What stands within the quotes, and the text from the end of the field.
fn quoted(text: &str, delimiter: char) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let window = &inside[..inside.floor_char_boundary(MAX_QUOTED_BYTES)];
    let mut quotes = window.match_indices('"').map(|(index, _)| index);
    let mut close = quotes.next()?;
    while inside[close + 1..].starts_with('"') {
        close = quotes.nth(1)?;
    }
    let after = inside[close + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([delimiter, '\n'])).then_some((&inside[..close], after))
}
