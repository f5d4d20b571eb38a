//! What a player is told of how a list was read. Every line is safe to show.

use wordnook_text::{Catalogue, Say, printable};

use crate::Reading;

/// So many skipped entries are named before the rest are only counted.
const MAX_NAMED: usize = 1000;

impl Reading {
    /// Where another reading is plausible. `has_options` adds the option that settles each.
    pub fn warnings(&self, has_options: bool, text: &Catalogue) -> Vec<String> {
        let doubts = self.notes.iter().filter(|note| note.is_doubt());
        safe(doubts.map(|note| match note.say(text) {
            (doubt, Some(option)) if has_options => text.doubt_with_option(doubt, option),
            (doubt, _) => doubt,
        }))
    }

    /// The encoding, the columns and the sections.
    pub fn describe_decision(&self, text: &Catalogue) -> Vec<String> {
        let mut lines = Vec::from_iter(self.encoding.map(|e| text.list_encoding(e.name())));
        let mut layouts = Vec::from_iter(self.layouts.iter().map(|l| (&l.name, l.say(text))));
        layouts.dedup_by(|next, last| next.1 == last.1);
        lines.extend(layouts.iter().map(|(name, layout)| match layouts.len() {
            1 => layout.clone(),
            _ => text.layout_from(*name, layout),
        }));
        let counts = self.sections.iter().map(|(name, all)| (name, all.len()));
        let sections = Vec::from_iter(counts.map(|(name, count)| text.list_section(name, count)));
        lines.extend((sections.len() > 1).then(|| text.list_sections(sections.join(", "))));
        safe(lines)
    }

    /// What was read and what was skipped. `language_advice` says how this front end takes a language.
    pub fn describe_entries(&self, language_advice: &str, text: &Catalogue) -> Vec<String> {
        let (list, phrases) = (&self.list, self.phrase_lines.len());
        let clues = list.entries().filter_map(|entry| entry.clue).count();
        let mut lines = vec![text.list_read(list.len(), clues)];
        let notes = self.notes.iter().filter(|note| !note.is_doubt());
        lines.extend(notes.map(|note| note.say(text).0));
        let first = self.phrase_lines.first();
        lines.extend(first.map(|line| text.list_phrases(phrases, line)));
        let is_foreign = list.entries().any(|entry| !entry.word.is_ascii());
        if list.lang().code().is_none() && (is_foreign || phrases * 3 > list.len()) {
            lines.push(text.list_no_language(language_advice));
        }
        for entry in self.skipped.iter().take(MAX_NAMED) {
            lines.push(text.list_skipped_line(entry.line, &entry.text, entry.reason.say(text)));
        }
        let more = self.skipped.len().saturating_sub(MAX_NAMED);
        lines.extend((more > 0).then(|| text.list_skipped_more(more)));
        safe(lines)
    }

    /// What a game says of the file that holds its secrets.
    pub fn list_notices(&self, takes_phrases: bool, file: &str, text: &Catalogue) -> Vec<String> {
        let phrases = self.phrase_lines.len() * usize::from(!takes_phrases);
        let skipped = match (self.skipped.len() + phrases, phrases) {
            (0, _) => None,
            (skipped, 0) => Some(text.list_skipped(skipped, file)),
            (skipped, _) => Some(text.list_skipped_phrases(skipped, phrases, file)),
        };
        [self.warnings(true, text), safe(skipped)].concat()
    }

    /// What a game says of the file that holds its dictionary. Only a strict one refuses a form that it lacks.
    pub fn dictionary_notices(&self, is_strict: bool, file: &str, text: &Catalogue) -> Vec<String> {
        let (has_base_forms, skipped) = (self.has_base_forms_only(), self.skipped.len());
        let base_forms = (is_strict && has_base_forms).then(|| text.dictionary_base_forms());
        let skipped = (skipped > 0).then(|| text.dictionary_skipped(skipped, file));
        [self.warnings(true, text), safe(base_forms), safe(skipped)].concat()
    }
}

fn safe(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    lines.into_iter().map(|line| printable(&line)).collect()
}
