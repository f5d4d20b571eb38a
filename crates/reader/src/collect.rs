//! The third step: each row of the chosen sections becomes a card of the list.

use wordnook_text::Catalogue;
use wordnook_words::{Added, tidy_clue};

use crate::decision::{Decision, is_same, names::is_title, rows::Role};
use crate::findings::{Note, SkipReason, excerpt};
use crate::{Layout, ListError, Reading, card, table::Row, text::is_among};

/// With so many faults a file is no list, and their report would outgrow it.
const MAX_SKIPPED: usize = 1_000_000;

/// No word comes near this, and spelling such text out would be slow.
const MAX_ENTRY_BYTES: usize = 4096;

/// From this size on, a list without clues is a dictionary and not a teacher's choice.
const DICTIONARY_SIZE: usize = 1000;

/// Their `'s` is no possessive.
const CONTRACTED: &str = "he here how it let she that there what where who";

/// The places in `Collector::sections`, after the table's own name.
const LIST: usize = 1;
const HEADING: usize = 2;
const VALUES: usize = 3;

struct Collector<'a> {
    decision: &'a Decision<'a>,
    chosen: &'a [String],
    reading: &'a mut Reading,
    /// Those of the cell at hand. Each holds until the next, as a merged cell does.
    sections: Vec<String>,
    list_names: Option<Row<'a>>,
    is_dictionary: bool,
    has_begun: bool,
}

/// Reads the rows of some sections, or of all if none is `chosen`.
pub(crate) fn collect(
    decision: &Decision,
    chosen: &[String],
    reading: &mut Reading,
) -> Result<(), ListError> {
    let (table, start) = (decision.table, decision.header.map(Row::line));
    let (count, initial) = (table.rows().count(), |row: Row| row.first().chars().next());
    let is_long = count >= DICTIONARY_SIZE || reading.has_base_forms_only();
    let has_clues = decision.lists.values().any(Option::is_some);
    reading.list.reserve(count);
    let mut collector = Collector {
        decision,
        chosen,
        reading,
        sections: vec![String::new(); VALUES + decision.sections.len()],
        is_dictionary: !has_clues && (is_long || table.rows().is_sorted_by_key(initial)),
        list_names: decision.list_names,
        has_begun: false,
    };
    collector.sections[0].clone_from(&table.name);
    let is_header = |row: &Row| decision.header.is_some_and(|h| row.cells().eq(h.cells()));
    let is_read = |row: &Row| row.is_heading() || Some(row.line()) >= start && !is_header(row);
    let (mut rows, mut before) = (table.rows().filter(is_read).peekable(), start);
    while let Some(row) = rows.next() {
        let (above, below) = (before.replace(row.line()), rows.peek().map(|r| r.line()));
        collector.row(row, decision.habits.role(row, above, below));
        if collector.reading.skipped.len() > MAX_SKIPPED {
            return Err(ListError::NotAList(Catalogue::file_other_text));
        }
    }
    Ok(())
}

impl<'a> Collector<'a> {
    fn row(&mut self, row: Row<'a>, role: Role) {
        let (decision, line, first) = (self.decision, row.line(), row.first());
        for (section, &place) in self.sections[VALUES..].iter_mut().zip(&decision.sections) {
            *section = match (row.get(place), decision.header.and_then(|h| h.get(place))) {
                (Some(n), Some(name)) if n.parse::<f64>().is_ok() => format!("{name} {n}"),
                (text, _) => excerpt(text.unwrap_or(section)),
            };
        }
        let mut words = decision.words(row).peekable();
        if role == Role::LikelyHeading && !first.contains(char::is_numeric) {
            self.reading.note(Note::MayBeWord(line, excerpt(first)));
        }
        let is_name = |(_, cell): (u32, &str)| cell.contains(char::is_numeric) && is_title(cell);
        // Further weeks may stand below the first.
        let are_names = self.list_names.is_some() && row.cells().all(is_name);
        match role {
            _ if are_names => self.list_names = Some(row),
            Role::Entry if words.peek().is_some() => words.for_each(|word| self.cell(row, word)),
            Role::Entry | Role::Remark if !self.is_chosen() => {}
            Role::Entry => self.reading.skip(line, first, SkipReason::EmptyColumn),
            Role::Remark => self.reading.skip(line, first, SkipReason::Remark),
            _ => self.sections[HEADING] = excerpt(first.trim_end_matches([':', '：'])),
        }
    }

    fn is_chosen(&self) -> bool {
        let is_in = |name: &String| self.sections.iter().any(|own| is_same(own, name));
        self.chosen.is_empty() || self.chosen.iter().any(is_in)
    }

    fn cell(&mut self, row: Row, (place, cell): (u32, &str)) {
        let (decision, line) = (self.decision, row.line());
        let name = self.list_names.and_then(|names| names.get(place));
        self.sections[LIST] = name.unwrap_or_default().to_owned();
        if !self.is_chosen() {
            return;
        } else if !std::mem::replace(&mut self.has_begun, true) {
            self.reading.layouts.push(Layout::of(decision, line));
            for doubt in &decision.doubts {
                self.reading.note(doubt.clone());
            }
        }
        let (gaps, sentence) = card::cloze(cell).unwrap_or_default();
        let clue = decision.clue(row, place);
        for &text in gaps.iter().chain(gaps.is_empty().then_some(&cell)) {
            let has_sentence = sentence.len() > text.len();
            if let Err(reason) = self.card(line, text, if has_sentence { &sentence } else { &clue })
            {
                self.reading.skip(line, cell, reason);
            }
        }
    }

    fn card(&mut self, line: usize, text: &str, clue: &str) -> Result<(), SkipReason> {
        if text.len() > MAX_ENTRY_BYTES {
            return Err(SkipReason::FarTooLong);
        }
        let (habits, list) = (self.decision.habits, &mut self.reading.list);
        let is_count = |count: &str| habits.is_counted && count.parse::<f64>().is_ok();
        let counted = text.rsplit_once(' ').filter(|(_, count)| is_count(count));
        let word = card::word(counted.map_or(text, |(word, _)| word), habits.is_numbered);
        // A system's word list has the possessive of every noun, which nobody wants to guess.
        if let Some(stem) = word.strip_suffix("'s").map(str::to_lowercase)
            && self.is_dictionary
            && !is_among(CONTRACTED, &stem)
            && (list.has_word(&stem) || list.len() >= DICTIONARY_SIZE)
        {
            self.reading.note(Note::Possessives);
            return Ok(());
        }
        let (index, added) = list.add(&word, clue).map_err(SkipReason::NoWord)?;
        let phrase = list.get(index).filter(|entry| entry.is_phrase);
        let is_phrase = phrase.is_some_and(|entry| entry.without_article(list.lang()).is_none());
        match added {
            Added::Dropped => return Err(SkipReason::TooManyClues),
            Added::Joined => self.reading.note(Note::JoinedClues(line)),
            Added::New if is_phrase => self.reading.phrase_lines.push(line),
            Added::New | Added::Repeated => {}
        }
        let is_long =
            word.matches(' ').count() > 2 - usize::from(habits.has_clues || text.contains("  "));
        if is_phrase && clue.is_empty() && is_long {
            self.reading.note(Note::LongPhrase(line));
        }
        for name in self.sections.iter().filter_map(|name| tidy_clue(name)) {
            self.reading.sections.entry(name).or_default().insert(index);
        }
        Ok(())
    }
}
