//! Gathering the entries, what was skipped, and what there is to say about it.

use unicode_normalization::UnicodeNormalization;
use wordnook_rules::Lang;
use wordnook_words::{Entry, List};

use super::Reading;
use super::error::{FileKind, ListError};
use super::findings::{Form, Note, SkipReason, Skipped, Source};

/// With so many faults a file is no list, and their report would outgrow it.
const MAX_SKIPPED: usize = 1_000_000;

/// No word comes near this, and spelling such text out would be slow.
const MAX_ENTRY_BYTES: usize = 4096;

const EXCERPT_CHARS: usize = 80;

/// From this size on, a list without clues is a dictionary and not a teacher's choice.
const DICTIONARY_SIZE: usize = 1000;

const LONG_PHRASE_SPACES: usize = 3;

/// Their `'s` is no possessive.
const CONTRACTED: [&str; 11] = [
    "he", "here", "how", "it", "let", "she", "that", "there", "what", "where", "who",
];

pub(super) struct Collector(Reading);

impl Collector {
    pub(super) fn new(lang: Lang, source: Source) -> Self {
        Self(Reading {
            list: List::new(lang),
            skipped: Vec::new(),
            source,
            form: Form::Lines,
            notes: Vec::new(),

            phrase_lines: Vec::new(),
            has_base_forms_only: false,
            wants_language: false,
        })
    }

    /// Makes room for a list of about so many lines, since growing a large index is slow.
    pub(super) fn make_room(&mut self, text: &str) {
        self.0.list.reserve(
            text.bytes()
                .filter(|&byte| byte == b'\n')
                .count()
                .min(text.len() / 8),
        );
    }

    pub(super) fn excerpt(text: &str) -> String {
        match text.char_indices().nth(EXCERPT_CHARS) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.to_owned(),
        }
    }

    pub(super) fn set_form(&mut self, form: Form) {
        self.0.form = form;
    }

    pub(super) fn note(&mut self, note: Note) {
        self.0.notes.push(note);
    }

    pub(super) fn expect_base_forms(&mut self) {
        self.0.has_base_forms_only = true;
        self.note(Note::BaseFormsOnly);
    }

    pub(super) fn add(&mut self, line: usize, word: &str, clue: &str) -> Result<(), ListError> {
        if word.len() > MAX_ENTRY_BYTES {
            return self.skip(line, word, SkipReason::FarTooLong);
        }
        let index = self.0.list.len();
        if let Err(error) = self.0.list.add(word, clue) {
            return self.skip(line, word, SkipReason::NoWord(error));
        }
        if self.0.list.get(index).is_some_and(|entry| entry.is_phrase) {
            self.0.phrase_lines.push(line);
        }
        Ok(())
    }

    pub(super) fn skip(
        &mut self,
        line: usize,
        text: &str,
        reason: SkipReason,
    ) -> Result<(), ListError> {
        if self.0.skipped.len() == MAX_SKIPPED {
            return Err(ListError::NotAList(FileKind::OtherText));
        }
        self.0.skipped.push(Skipped {
            line,
            text: Self::excerpt(text),
            reason,
        });
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Reading, ListError> {
        let has_clues = self.0.list.entries().any(|entry| entry.clue.is_some());

        if !has_clues {
            self.drop_possessives();
        }
        let is_long = |entry: &Entry| {
            entry.clue.is_none() && entry.word.matches(' ').count() >= LONG_PHRASE_SPACES
        };
        let phrases = self.0.list.entries().filter(|entry| entry.is_phrase);
        let long = phrases
            .zip(&self.0.phrase_lines)
            .find_map(|(entry, &line)| is_long(&entry).then_some(line));
        if let Some(line) = long.filter(|_| self.0.list.len() < DICTIONARY_SIZE) {
            self.note(Note::LongPhrase { line });
        }
        if self.0.list.is_empty() {
            let first = self.0.skipped.into_iter().next();
            return Err(
                first.map_or(ListError::Empty, |Skipped { line, reason, .. }| {
                    ListError::NothingPlayable(line, reason)
                }),
            );
        }
        let has_accents = || self.0.list.entries().any(|entry| has_accent(entry.word));
        self.0.wants_language = self.0.list.lang().code().is_none() && has_accents();
        Ok(self.0)
    }

    /// A system's word list has the possessive of every noun, which nobody wants to guess.
    fn drop_possessives(&mut self) {
        let list = &self.0.list;
        if !list
            .entries()
            .any(|entry| entry.is_phrase && entry.word.ends_with("'s"))
        {
            return;
        }
        let is_dictionary = self.0.has_base_forms_only || list.len() >= DICTIONARY_SIZE;
        let is_sorted = list
            .entries()
            .map(|entry| entry.word.chars().next())
            .is_sorted();
        let is_possessive = |entry: &Entry| {
            entry.word.strip_suffix("'s").is_some_and(|stem| {
                let stem_key = entry.key.strip_suffix('s').unwrap_or(entry.key);
                !CONTRACTED.contains(&stem)
                    && (is_dictionary || is_sorted && list.has_word(stem_key))
            })
        };
        let mut lines = std::mem::take(&mut self.0.phrase_lines).into_iter();
        let mut kept = List::new(list.lang());
        for entry in list.entries() {
            let line = entry.is_phrase.then(|| lines.next()).flatten();
            if !is_possessive(&entry) && kept.add(entry.word, "").is_ok() {
                self.0.phrase_lines.extend(line);
            }
        }
        let dropped = list.len() - kept.len();
        self.0.list = kept;
        if dropped > 0 {
            self.note(Note::Possessives { dropped });
        }
    }
}

fn has_accent(word: &str) -> bool {
    !word.is_ascii()
        && word
            .nfd()
            .any(|c| matches!(c, '\u{300}'..='\u{36f}' | 'œ' | 'æ' | 'ı'))
}
