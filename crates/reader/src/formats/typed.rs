//! Lines as people type them: a word, and perhaps a sign and its clue.

use std::collections::BTreeSet;

use super::{anki, delimited};
use crate::Table;
use crate::card::{after_marker, is_ending, outside_brackets, script};
use crate::decision::names::{Kind, Name, is_title};
use crate::decision::{SAMPLE_ROWS, commonest};

const SIGNS: &str = "\t, - , -- , – ,—,->,→,=,:,：,//,#,@,\u{3000}, ~ , | ";
const COMMAS: [char; 4] = [',', '，', '、', '،'];

/// Columns that are lined up with spaces have at least this between them.
const GAP: &str = "   ";

/// A line with so many spaces is no phrase.
const MANY_SPACES: usize = 7;

pub(super) fn read(text: &str) -> Table {
    if let Some(line) = Some(text.trim()).filter(|line| !line.contains('\n')) {
        // Quizlet can put all cards on one line.
        let is_card = |card: &str| own_delimiter(card).is_some() || card.contains(" - ");
        let is_bare = own_delimiter(line).is_none() && split(line).1.is_empty();
        if line.trim_end_matches(';').contains(';') && line.split_terminator(';').all(is_card) {
            return read(&text.replace(';', "\n"));
        } else if is_bare && line.matches(' ').count() >= MANY_SPACES {
            return read(&text.replace(' ', ","));
        }
    }
    let has_clue = |line: &str| !split(line).1.is_empty();
    let (mut table, has_clues) = (Table::default(), commonest(sample(text).map(has_clue)));
    let is_bracketed = || !has_clues && has_meanings_in_brackets(text);
    match delimiter(text) {
        Some(' ') => {
            let cells = Vec::from_iter(text.split(GAP).filter(|cell| !cell.is_empty()));
            table = delimited::read(&cells.join("\t"), '\t', false);
        }
        Some(sign) => table = delimited::read(text, sign, anki::has_html(text)),
        None if is_bracketed() => table = read(&text.replace(" (", " = ").replace(')', "")),
        None => {
            table.is_paired = true;
            for (line, number) in text.lines().zip(1..) {
                add(line.trim(), number, has_clues, &mut table);
            }
        }
    }
    table
}

/// `pera (pear)`. Notes on grammar would be short, or come again and again.
fn has_meanings_in_brackets(text: &str) -> bool {
    let notes = sample(text).filter_map(|line| Some(line.split_once(" (")?.1.trim()));
    let is_meaning = |note: &&str| note.len() > 4 && Name::of(note).kind == Kind::Unknown;
    BTreeSet::from_iter(notes.filter(is_meaning)).len() * 2 > sample(text).count().max(6)
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    let is_entry = |line: &&str| line.contains(char::is_alphabetic) && !is_comment(line);
    text.lines().filter(is_entry).take(SAMPLE_ROWS)
}

/// Not a header whose first column is `#`, nor `#1`.
pub(super) fn is_comment(line: &str) -> bool {
    let rest = line.strip_prefix('#').unwrap_or_default();
    rest.starts_with(|c: char| c.is_alphabetic() || "# ".contains(c))
}

/// That of most lines, unless they have a typed sign or nothing. A space stands for a wide gap.
pub(super) fn delimiter(text: &str) -> Option<char> {
    // A header's delimiter holds for a row whose first cell has a colon.
    let top = sample(text).next().filter(|line| !is_sentence(line));
    let first = top.and_then(own_delimiter);
    let has_first = |line: &str| first.filter(|&c| c != ' ' && line.contains(c));
    commonest(sample(text).map(|line| has_first(line).or_else(|| own_delimiter(line))))
}

fn is_sentence(line: &str) -> bool {
    line.trim_end().ends_with(['.', ':', '!']) && line.matches(' ').count() >= MANY_SPACES
}

fn own_delimiter(line: &str) -> Option<char> {
    let entry = after_marker(line, true).unwrap_or(line);
    let after_quote = entry.strip_prefix('"').and_then(|e| e.split_once('"'));
    let (word, clue) = split(after_quote.map_or(entry, |(_, rest)| rest));
    let is_sign = |&(at, c): &(usize, char)| {
        ";|,，、،".contains(c) && !(c == ',' && is_ending_in(line, &word[at + 1..]))
    };
    let signs = || outside_brackets(word).filter(is_sign);
    // A program puts no space after its delimiter, and a typist's comma yields to any other sign.
    let is_program = |c: char| c.is_ascii() && (c != '|' || clue.is_empty());
    let tight = signs().find(|&(at, c)| is_program(c) && !word[at + 1..].starts_with(' '));
    let loose = signs().min_by_key(|&(_, c)| c != ';').map(|(_, c)| c);
    match tight {
        _ if entry.contains('\t') => Some('\t'),
        // A line of words that goes on in the next has no columns.
        _ if entry.ends_with(',') && entry.contains(", ") && !entry.contains('"') => None,
        Some((_, sign)) => Some(sign),
        None if clue.is_empty() => loose.or(word.contains(GAP).then_some(' ')),
        None => None,
    }
}

/// Whether what follows a comma is an ending. In `-cat, -dog` the dashes are bullets.
fn is_ending_in(line: &str, after_comma: &str) -> bool {
    !is_ending(line) && after_comma.strip_prefix(' ').is_some_and(is_ending)
}

/// A line's word and its clue, which a sign or another script starts, or else a dash with one space.
pub(super) fn split(line: &str) -> (&str, &str) {
    let entry = after_marker(line, true).unwrap_or(line);
    let parts = |(at, _): (usize, char)| line.split_at(line.len() - entry.len() + at);
    let places = || outside_brackets(entry).skip(1).map(parts);
    let own = script(entry);
    let at_sign = places().find(|&(word, rest)| {
        let is_apart = word.ends_with(' ') || word.len() > 2 && rest >= "\u{2e80}";
        SIGNS.split(',').any(|sign| rest.starts_with(sign))
            || is_apart && rest.starts_with(char::is_alphabetic) && script(rest) != own
    });
    let is_dash = |&(word, rest): &(&str, &str)| {
        ["- ", " -", "–"].iter().any(|dash| rest.starts_with(dash)) && !word.ends_with(',')
    };
    let found = at_sign.or_else(|| places().find(is_dash));
    let (word, clue) = found.unwrap_or((line, ""));
    (word, clue.trim_start_matches(|c| SIGNS.contains(c)))
}

/// In a list without clues, commas part words and not the forms of one.
pub(super) fn add(line: &str, number: usize, has_clues: bool, table: &mut Table) {
    if line.chars().all(char::is_alphabetic) {
        return table.push(number, 0, line);
    }
    let (word, clue) = split(line);
    let is_words = |text: &str| text.split(COMMAS).all(|w| w.trim().split(' ').count() < 3);
    let is_label = clue.contains(COMMAS) && is_title(word) && is_words(clue);
    let is_one_entry = || after_marker(line, false).is_some() || is_title(line) || !is_words(line);
    let words = match clue {
        _ if is_comment(line) => return table.push_heading(number, line),
        _ if line.starts_with("```") || line.chars().all(|c| "-=_*|: ".contains(c)) => return,
        "" if has_clues || is_one_entry() => return table.push(number, 0, line),
        "" => line,
        _ if !is_label => return table.push_row(number, [word, clue].iter()),
        _ => clue,
    };
    table.push_heading(number, if is_label { word } else { "" });
    for word in words.split(COMMAS).filter(|part| !is_ending_in(line, part)) {
        table.push(number, 0, word);
    }
}
