//! From a language's words to the files of its pack.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use wordnook_rules::{Speller, count_letters};
use wordnook_words::{Pack, compile_accepted};

use super::blocked::Blocked;
use super::clue::Definition;
use super::edits::Edits;
use super::language::Language;
use super::read;

/// What a pack's `facts.tsv` asks of its words.
pub(super) struct Facts {
    pub(super) language: Language,
    /// It has no words.
    pack: Pack,
    alphabet: String,
    speller: RefCell<Speller>,
}

impl Facts {
    pub(super) fn read(folder: &Path, language: &Language) -> Result<Self> {
        let facts: &'static str = read(&folder.join("facts.tsv"))?.leak();
        let file = |name: &str| Some(if name == "facts.tsv" { facts } else { "" });
        let pack = Pack::read(file, compile_accepted([]).leak())?;
        Ok(Self {
            language: *language,
            alphabet: pack.keyboard().collect(),
            speller: Speller::new(pack.letters()).into(),
            pack,
        })
    }

    /// A word's letters as they compare, if the keyboard has them all.
    pub(super) fn key(&self, word: &str) -> Option<String> {
        let mut speller = self.speller.borrow_mut();
        let spelling = speller.spell(word).ok()?;
        let is_typed = spelling.key.chars().all(|c| self.alphabet.contains(c));
        (is_typed && !spelling.is_phrase).then(|| spelling.key.clone())
    }

    /// The same for any word, which stays as it is where it has no key.
    pub(super) fn compared(&self, word: &str) -> String {
        self.key(word).unwrap_or_else(|| word.to_lowercase())
    }

    pub(super) fn accepted_key(&self, word: &str) -> Option<String> {
        self.key_within(word, self.pack.accepted_lengths())
    }

    pub(super) fn secret_key(&self, word: &str) -> Result<String> {
        self.key_within(word, self.pack.secret_lengths())
            .ok_or_else(|| anyhow!("{word} is too short or too long, or has a foreign letter"))
    }

    fn key_within(&self, word: &str, lengths: RangeInclusive<usize>) -> Option<String> {
        self.key(word)
            .filter(|key| lengths.contains(&key.chars().count()))
    }

    /// Sorted by length and then by spelling, as a pack searches them.
    fn by_length<'a>(&self, words: impl Iterator<Item = &'a String>) -> String {
        let mut words: Vec<&String> = words.collect();
        words.sort_by_cached_key(|&word| (count_letters(word, self.pack.language()), word));
        words.into_iter().flat_map(|word| [word, "\n"]).collect()
    }
}

/// What a recipe gives, before the review.
pub(super) struct Draft {
    pub(super) secrets: BTreeMap<String, Definition>,
    /// Keys.
    pub(super) accepted: Vec<String>,
    pub(super) blocked: Blocked,
}

type File = (&'static str, Vec<u8>);

impl Draft {
    /// The files, and a line that counts their words.
    pub(super) fn into_files(self, edits: &Edits, facts: &Facts) -> Result<(Vec<File>, String)> {
        let Self {
            secrets,
            mut accepted,
            blocked,
        } = self;
        let secrets = edits.apply(secrets, &blocked, facts)?;
        let secret_keys = BTreeSet::from_iter(secrets.keys().map(|word| facts.compared(word)));
        for word in &edits.accept {
            let key = facts.accepted_key(word);
            accepted.push(key.with_context(|| format!("{word} has a wrong letter or length"))?);
        }
        accepted.extend(secret_keys.iter().cloned());
        accepted.sort_unstable();
        accepted.dedup();

        let is_secret = |word: &&String| secrets.contains_key(*word);
        // Pudding only looks like an inflection of a blocked word.
        let is_blocked = |key: &&String| blocked.covers(key) && !secret_keys.contains(*key);
        let mut topics = String::new();
        for (topic, words) in &edits.topics {
            for (word, text) in words.iter().filter(|(word, _)| is_secret(word)) {
                let definition = Definition::own(word, text, &blocked, facts)?;
                topics.extend([topic, "\t", &entry((word, &definition))]);
            }
        }
        let easy = facts.by_length(edits.easy.iter().filter(is_secret));
        let counts = format!(
            "{} secrets, {} of five letters, {} easy, {} accepted",
            secrets.len(),
            secret_keys
                .iter()
                .filter(|key| key.chars().count() == 5)
                .count(),
            easy.lines().count(),
            accepted.len()
        );
        let texts = [
            (
                "blocked.txt",
                facts.by_length(accepted.iter().filter(is_blocked)),
            ),
            ("secrets.txt", facts.by_length(secrets.keys())),
            ("easy.txt", easy),
            ("definitions.tsv", secrets.iter().map(entry).collect()),
            ("topics.tsv", topics),
        ];
        let mut files = Vec::from(texts.map(|(name, text)| (name, text.into_bytes())));
        let keys = accepted.into_iter().map(|key| (key.chars().count(), key));
        files.push(("accepted.fst", compile_accepted(keys)));
        Ok((files, counts))
    }
}

/// A line of `definitions.tsv`. The clue is left out where nothing had to be masked.
fn entry((word, Definition { text, clue }): (&String, &Definition)) -> String {
    if clue == text {
        format!("{word}\t{text}\n")
    } else {
        format!("{word}\t{text}\t{clue}\n")
    }
}

#[cfg(test)]
impl Facts {
    pub(super) fn of(code: &str) -> Self {
        let language = super::LANGUAGES
            .iter()
            .find(|language| language.code == code);
        Self::read(&super::folder(code), language.unwrap()).unwrap()
    }
}
