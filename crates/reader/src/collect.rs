//! The third step: each row of the chosen sections becomes a card of the list.

use std::borrow::Cow;

use wordnook_text::Catalogue;
use wordnook_words::{Added, tidy_clue};

use crate::decision::{Decision, is_same, rows::Role};
use crate::findings::{Note, SkipReason, Skipped, excerpt};
use crate::{Layout, ListError, Reading, Table, card, table::Row};

/// With so many faults a file is no list, and their report would outgrow it.
const MAX_SKIPPED: usize = 1_000_000;

/// No word comes near this, and spelling such text out would be slow.
const MAX_ENTRY_BYTES: usize = 4096;

/// From this size on, a list without clues is a dictionary and not a teacher's choice.
const DICTIONARY_SIZE: usize = 1000;

/// Their `'s` is no possessive.
const CONTRACTED: &str = "he here how it let she that there what where who";

/// Reads the rows of some sections, or of all if none is `chosen`.
pub(crate) fn collect(
    table: &Table,
    decision: &Decision,
    chosen: &[String],
    reading: &mut Reading,
) -> Result<(), ListError> {
    let (count, habits) = (table.rows().count(), decision.habits);
    let is_sorted = || {
        table
            .rows()
            .is_sorted_by_key(|row| row.first().chars().next())
    };
    let is_long = count >= DICTIONARY_SIZE || reading.has_base_forms_only();
    let is_dictionary = decision.lists.values().all(Option::is_none) && (is_long || is_sorted());
    reading.list.reserve(count);
    // The table, the list beside others, the heading, and a value of each column, which holds until the next.
    let mut sections = vec![String::new(); 3 + decision.sections.len()];
    sections[0].clone_from(&table.name);
    let is_chosen = |sections: &[String]| {
        let is_in = |name: &String| sections.iter().any(|own| is_same(own, name));
        chosen.is_empty() || chosen.iter().any(is_in)
    };
    let start = decision.header.map(Row::line);
    let (mut rows, mut before, mut is_first) = (table.rows().peekable(), start, true);
    while let Some(row) = rows.next() {
        let (line, first) = (row.line(), row.first());
        let is_header = decision.header.is_some_and(|h| row.cells().eq(h.cells()));
        if is_header || Some(line) < start && !row.is_heading() {
            continue;
        }
        // A program that wrote the cards put nothing else among them.
        let role = match (
            row.is_heading(),
            table.is_paired && table.has_header.is_some(),
        ) {
            (false, true) => Role::Entry,
            _ => habits.role(row, before.replace(line), rows.peek().map(|r| r.line())),
        };
        for (section, &place) in sections[3..].iter_mut().zip(&decision.sections) {
            match (row.get(place), decision.header.and_then(|h| h.get(place))) {
                (Some(n), Some(name)) if n.parse::<f64>().is_ok() => {
                    *section = format!("{name} {n}")
                }
                (text, _) => *section = text.unwrap_or(section).to_owned(),
            }
        }
        let is_word = |&(place, text): &(u32, &str)| {
            decision.lists.contains_key(&place)
                || decision.is_grid && text.contains(char::is_alphabetic)
        };
        let reason = match role {
            Role::Entry if row.cells().any(|cell| is_word(&cell)) => None,
            Role::Entry => Some(SkipReason::EmptyColumn),
            Role::Remark => Some(SkipReason::Remark),
            Role::Heading | Role::LikelyHeading => {
                sections[2] = first.trim_end_matches([':', '：']).to_owned();
                if matches!(role, Role::LikelyHeading) && !first.contains(char::is_numeric) {
                    reading.note(Note::MayBeWord(line, excerpt(first)));
                }
                continue;
            }
        };
        if let Some(reason) = reason {
            reading
                .skipped
                .extend(is_chosen(&sections).then(|| Skipped::new(line, first, reason)));
            continue;
        }
        for (place, cell) in row.cells().filter(is_word) {
            let name = decision.list_names.and_then(|names| names.get(place));
            name.unwrap_or_default().clone_into(&mut sections[1]);
            if !is_chosen(&sections) {
                continue;
            } else if std::mem::take(&mut is_first) {
                reading.layouts.push(Layout::of(table, decision, line));
                decision.doubts.iter().for_each(|d| reading.note(d.clone()));
            }
            let (clue, cloze) = (clue(table, decision, place, row), card::cloze(cell));
            let sentence = cloze.as_ref().map(|(_, sentence)| sentence.as_str());
            for text in cloze.as_ref().map_or(&[cell][..], |(gaps, _)| gaps) {
                let clue = sentence
                    .filter(|sentence| sentence != text)
                    .unwrap_or(&clue);
                match add(text, clue, line, decision, is_dictionary, reading) {
                    Ok(index) => index
                        .into_iter()
                        .for_each(|i| count_in(&sections, i, reading)),
                    Err(reason) => reading.skipped.push(Skipped::new(line, cell, reason)),
                }
            }
        }
        if reading.skipped.len() > MAX_SKIPPED {
            return Err(ListError::NotAList(Catalogue::file_other_text));
        }
    }
    Ok(())
}

fn count_in(sections: &[String], entry: usize, reading: &mut Reading) {
    for name in sections.iter().filter_map(|name| tidy_clue(name)) {
        reading.sections.entry(name).or_default().insert(entry);
    }
}

/// A clue in the last column takes the cells after it, which its own delimiters made.
fn clue<'a>(table: &Table, decision: &Decision, word: u32, row: Row<'a>) -> Cow<'a, str> {
    let place = decision.lists.get(&word).copied().flatten();
    let Some((place, joint)) = place
        .filter(|&place| place >= decision.last)
        .zip(table.joint)
    else {
        return place.and_then(|place| row.get(place)).unwrap_or("").into();
    };
    let parts = row.cells().filter(|&(other, _)| other >= place);
    (Vec::from_iter(parts.map(|(_, text)| text)).join(&format!("{joint} "))).into()
}

/// Returns the index of the entry, unless it is left out.
fn add(
    text: &str,
    clue: &str,
    line: usize,
    decision: &Decision,
    is_dictionary: bool,
    reading: &mut Reading,
) -> Result<Option<usize>, SkipReason> {
    let (habits, list) = (decision.habits, &mut reading.list);
    let uncounted = text
        .rsplit_once(' ')
        .filter(|(_, n)| habits.is_counted && n.parse::<f64>().is_ok());
    let text = uncounted.map_or(text, |(word, _)| word);
    if text.len() > MAX_ENTRY_BYTES {
        return Err(SkipReason::FarTooLong);
    }
    let word = card::word(text, habits.is_numbered);
    // A system's word list has the possessive of every noun, which nobody wants to guess.
    if let Some(stem) = word.strip_suffix("'s").map(str::to_lowercase)
        && is_dictionary
        && !CONTRACTED.split(' ').any(|short| short == stem)
        && (list.has_word(&stem) || list.len() >= DICTIONARY_SIZE)
    {
        reading.note(Note::Possessives);
        return Ok(None);
    }
    let (index, added) = list.add(&word, clue).map_err(SkipReason::NoWord)?;
    let phrase = list.get(index).filter(|entry| entry.is_phrase);
    let is_phrase = phrase.is_some_and(|entry| entry.without_article(list.lang()).is_none());
    match added {
        Added::Dropped => return Err(SkipReason::TooManyClues),
        Added::Joined => reading.note(Note::JoinedClues(line)),
        Added::New if is_phrase => reading.phrase_lines.push(line),
        Added::New | Added::Repeated => {}
    }
    let most_spaces = if habits.has_clues { 1 } else { 2 };
    if is_phrase && clue.is_empty() && word.matches(' ').count() > most_spaces {
        reading.note(Note::LongPhrase(line));
    }
    Ok(Some(index))
}
