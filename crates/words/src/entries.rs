//! The entries of a list, packed so that millions of them stay small and are found at once.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use wordnook_rules::Spelling;

use crate::list::tidy_clue;

/// A word or phrase of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// In lower case, with its own accents.
    pub word: &'a str,
    /// As the list wrote it.
    pub spelling: &'a str,
    /// Its letters as they compare.
    pub key: &'a str,
    /// Its clue, on one line.
    pub clue: Option<&'a str>,
    /// The number of its letters.
    pub length: usize,
    /// Whether it has a space, a hyphen or an apostrophe.
    pub is_phrase: bool,
}

/// Where an entry's word, spelling, key and clue lie in the text, one after the other.
/// The limit on a file's size keeps every offset within 32 bits.
#[derive(Clone, Copy, Debug)]
struct Slot {
    start: u32,
    word_bytes: u32,
    /// This and the next are none where they are the word itself.
    spelling_bytes: u32,
    key_bytes: u32,
    clue_bytes: u32,
    length: u8,
    is_phrase: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Entries {
    text: String,
    slots: Vec<Slot>,
    /// The first entry of each key. Its hash is kept beside it, so that growing reads no text.
    index: HashTable<(u32, u32)>,
    /// The later ones by their words, since in the index they would all collide.
    variants: BTreeMap<String, usize>,
}

impl Entries {
    pub(crate) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(crate) fn at(&self, index: usize) -> Entry<'_> {
        let slot = self.slots[index];
        let (word, rest) = self.text[slot.start as usize..].split_at(slot.word_bytes as usize);
        let (spelling, rest) = rest.split_at(slot.spelling_bytes as usize);
        let (key, rest) = rest.split_at(slot.key_bytes as usize);
        Entry {
            word,
            spelling: if spelling.is_empty() { word } else { spelling },
            key: if key.is_empty() { word } else { key },
            clue: Some(&rest[..slot.clue_bytes as usize]).filter(|clue| !clue.is_empty()),
            length: slot.length.into(),
            is_phrase: slot.is_phrase,
        }
    }

    pub(crate) fn with_key(&self, key: &str, is_phrase: bool) -> Option<usize> {
        let short = short_hash(key);
        let is_it = |&(hash, index): &(u32, u32)| {
            let entry = || self.at(index as usize);
            hash == short && (entry().key, entry().is_phrase) == (key, is_phrase)
        };
        Some(self.index.find(spread(short), is_it)?.1 as usize)
    }

    pub(crate) fn variant(&self, word: &str) -> Option<usize> {
        self.variants.get(word).copied()
    }

    /// Returns the new entry's index.
    pub(crate) fn push(&mut self, letters: &Spelling, written: &str, clue: &str) -> usize {
        let index = self.len();
        if self.with_key(&letters.key, letters.is_phrase).is_some() {
            self.variants.insert(letters.text.clone(), index);
        } else {
            let short = short_hash(&letters.key);
            self.index
                .insert_unique(spread(short), (short, index as u32), |&(hash, _)| {
                    spread(hash)
                });
        }
        // Up to the combining marks, letters are composed as they stand.
        let is_tidy = written.chars().all(|c| c.is_alphabetic() && c < '\u{300}');
        let tidied = (!is_tidy && written != letters.text)
            .then(|| tidy_clue(written))
            .flatten();
        let parts = [tidied.as_deref().unwrap_or(written), &letters.key];
        let [spelling, key] = parts.map(|part| if part == letters.text { "" } else { part });
        self.slots.push(Slot {
            start: self.text.len() as u32,
            word_bytes: letters.text.len() as u32,
            spelling_bytes: spelling.len() as u32,
            key_bytes: key.len() as u32,
            clue_bytes: clue.len() as u32,
            length: letters.length as u8,
            is_phrase: letters.is_phrase,
        });
        self.text.extend([&letters.text, spelling, key, clue]);
        index
    }

    pub(crate) fn set_clue(&mut self, index: usize, clue: &str) {
        let slot = &mut self.slots[index];
        let start = std::mem::replace(&mut slot.start, self.text.len() as u32) as usize;
        let kept = slot.word_bytes + slot.spelling_bytes + slot.key_bytes;
        slot.clue_bytes = clue.len() as u32;
        self.text.extend_from_within(start..start + kept as usize);
        self.text.push_str(clue);
    }

    pub(crate) fn reserve(&mut self, entries: usize) {
        self.slots.reserve(entries);
        self.index.reserve(entries, |&(hash, _)| spread(hash));
    }
}

fn short_hash(key: &str) -> u32 {
    FixedState::default().hash_one(key) as u32
}

/// The table takes its bucket from the low bits and its tag from the high ones.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
