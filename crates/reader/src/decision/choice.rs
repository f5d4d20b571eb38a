//! Which columns hold the words, and which their clues.

use wordnook_rules::Lang;

use super::{Column, Lists, is_same, names::Kind};
use crate::{Note, Table, table::Row};

/// Alike columns without known names are all words, unless they are as few and as long as a table's.
const MAX_TABLE_COLUMNS: usize = 4;
const MAX_GRID_ROWS: usize = 12;

/// A name that several columns have means each of them.
pub(super) fn obey(columns: &[Column], word: &str, clue: Option<&String>) -> Option<Lists> {
    let places = |name: &str| {
        let is_it = |column: &&Column| match name.parse::<u32>() {
            Ok(number) => number == column.place + 1,
            Err(_) => is_same(column.header, name),
        };
        Vec::from_iter(columns.iter().filter(is_it).map(|c| Some(c.place)))
    };
    let clues = clue.map_or(vec![None], |name| places(name));
    let words = places(word).into_iter().flatten();
    Some(words.zip(clues.into_iter().cycle()).collect())
}

pub(super) fn guess(
    table: &Table,
    all: &[Column],
    rows: &[Row],
    lang: Lang,
) -> Option<(Lists, Option<Note>)> {
    let mut texts = Vec::from_iter(all.iter().filter(|column| column.is_text()));
    let rank = |column: &&Column| column.rank_as_words(rows.len(), lang, table.is_paired);
    let word = texts.iter().copied().min_by_key(rank).or(all.first())?;
    texts.retain(|column| column.name.kind != Kind::Section || word.name.kind == Kind::Section);
    // Those that could hold the words too, unless the format rules that out.
    let is_rival = |c: &&Column| c.cells.len() * 2 >= word.cells.len() && c.is_varied();
    let mut rivals = Vec::from_iter(texts.iter().copied().filter(is_rival));
    let is_passed = |c: &&Column| c.place < word.place && c.name.kind == Kind::Unknown;
    let is_not_first = word.name.kind == Kind::Unknown && rivals.iter().any(is_passed);
    rivals.retain(|_| !table.is_paired && word.name.kind == Kind::Unknown);

    let (count, has_header) = (rivals.len(), !word.header.is_empty());
    let is_line = rows.len() == 1 && !has_header && (table.joint.is_some() || count > 2);
    let is_numbers = |place: u32| all.iter().any(|c| c.place + 1 == place && !c.is_text());
    let is_numbered = |column: &&Column| column.is_numbered() || is_numbers(column.place);
    let is_sure = is_line || rivals.iter().all(is_numbered);
    let is_likely = count > MAX_TABLE_COLUMNS || count > 2 && rows.len() <= MAX_GRID_ROWS;
    let alike = rivals.iter().filter(|c| c.is_like(word, is_line)).count();
    if (is_sure || is_likely) && alike > 1 && alike * 4 >= count * 3 {
        let lists = texts.iter().map(|column| (column.place, None));
        return Some((lists.collect(), (!is_sure).then_some(Note::AllColumns)));
    }

    // `Word, Clue, Word, Clue`, `Week 1, Week 2` or `Red group, Blue group`.
    let stem = |column: &Column| column.header.replace(char::is_numeric, "").to_lowercase();
    let is_twin = |c: &Column| c.name.kind == Kind::Section || stem(c) == stem(word);
    let is_word = |c: &mut &Column| c.place == word.place || has_header && is_twin(c);
    let words = Vec::from_iter(texts.extract_if(.., is_word).map(|column| column.place));
    if let Some(&next) = words.get(1) {
        texts.retain(|c| c.place < next && (c.place > word.place || c.name.kind == Kind::Clue));
    }
    let rank = |c: &&Column| Some((c.rank_as_clues(word, rows, all.len())?, c.place));
    let clue = texts.iter().filter_map(rank).min().map(|(_, place)| place);
    let clue_of = |place: u32| (place + clue?).checked_sub(word.place);
    let places = words.into_iter().chain([word.place]);
    let lists = places.map(|place| (place, clue_of(place))).collect();
    let is_open = count > 2 || is_not_first;
    Some((lists, is_open.then_some(Note::WhichColumn(word.place + 1))))
}
