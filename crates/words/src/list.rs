//! A player's own words, packed so that millions of them stay small.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use wordnook_rules::{Lang, Speller, Spelling, WordError, composed};

/// A word or phrase of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// In lower case, in its own spelling.
    pub word: &'a str,
    /// Its letters as they compare.
    pub key: &'a str,
    /// Its clue, on one line.
    pub clue: Option<&'a str>,
    /// The number of its letters.
    pub length: usize,
    /// Whether it has a space, a hyphen or an apostrophe.
    pub is_phrase: bool,
}

/// Where an entry's word, key and clue lie in the text, one after the other.
#[derive(Clone, Copy, Debug)]
struct Slot {
    start: u32,
    word_bytes: u32,
    /// None where the word is its own key.
    key_bytes: u32,
    clue_bytes: u32,
    length: u8,
    is_phrase: bool,
}

/// Entries in the order in which they came, each once.
#[derive(Clone, Debug)]
pub struct List {
    lang: Lang,
    speller: Speller,
    text: String,
    slots: Vec<Slot>,
    /// The hash of a key is kept beside its slot's index, so that growing reads no text.
    index: HashTable<(u32, u32)>,
}

impl Slot {
    fn entry(self, text: &str) -> Entry<'_> {
        let (word, rest) = text[self.start as usize..].split_at(self.word_bytes as usize);
        let (key, rest) = rest.split_at(self.key_bytes as usize);
        Entry {
            word,
            key: if key.is_empty() { word } else { key },
            clue: Some(&rest[..self.clue_bytes as usize]).filter(|clue| !clue.is_empty()),
            length: self.length.into(),
            is_phrase: self.is_phrase,
        }
    }

    /// The limit on a file's size keeps every offset within 32 bits.
    fn append(text: &mut String, spelling: &Spelling, clue: &str) -> Self {
        let key = if spelling.key == spelling.text {
            ""
        } else {
            &spelling.key
        };
        let start = text.len() as u32;
        text.extend([&spelling.text, key, clue]);
        Self {
            start,
            word_bytes: spelling.text.len() as u32,
            key_bytes: key.len() as u32,
            clue_bytes: clue.len() as u32,
            length: spelling.length as u8,
            is_phrase: spelling.is_phrase,
        }
    }
}

impl List {
    /// An empty list.
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            speller: Speller::new(lang),
            text: String::new(),
            slots: Vec::new(),
            index: HashTable::new(),
        }
    }

    /// Adds an entry unless it is there. The clue may be empty.
    ///
    /// Two spellings of the same letters, as papa and papá are in Spanish, are two entries
    /// only where each has a clue of its own.
    pub fn add(&mut self, word: &str, clue: &str) -> Result<(), WordError> {
        let spelling = self.speller.spell(word)?;
        let clue = tidy_clue(clue).unwrap_or_default();
        let short = short_hash(&spelling.key);
        let is_same = |&(hash, index): &(u32, u32)| {
            hash == short && {
                let known = self.slots[index as usize].entry(&self.text);
                let has_own_clue = known.clue.is_some_and(|own| own != clue) && !clue.is_empty();
                (known.key, known.is_phrase) == (&spelling.key, spelling.is_phrase)
                    && (known.word == spelling.text || !has_own_clue)
            }
        };
        match self.index.find(spread(short), is_same) {
            Some(&(_, index)) => {
                let slot = &mut self.slots[index as usize];
                if slot.clue_bytes == 0 && !clue.is_empty() {
                    *slot = Slot::append(&mut self.text, spelling, &clue);
                }
            }
            None => {
                let place = (short, self.slots.len() as u32);
                self.index
                    .insert_unique(spread(short), place, |&(hash, _)| spread(hash));
                self.slots
                    .push(Slot::append(&mut self.text, spelling, &clue));
            }
        }
        Ok(())
    }

    /// Makes room for so many more entries.
    pub fn reserve(&mut self, entries: usize) {
        self.slots.reserve(entries);
        self.index.reserve(entries, |&(hash, _)| spread(hash));
    }

    /// The language by which its letters compare.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether it has no entry.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The entry at an index.
    pub fn get(&self, index: usize) -> Option<Entry<'_>> {
        Some(self.slots.get(index)?.entry(&self.text))
    }

    /// Every entry, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> + Clone {
        self.slots.iter().map(|slot| slot.entry(&self.text))
    }

    /// Whether a word with this key is listed. A phrase is no word.
    pub fn has_word(&self, key: &str) -> bool {
        let is_it = |&(_, index): &(u32, u32)| {
            let entry = self.slots[index as usize].entry(&self.text);
            entry.key == key && !entry.is_phrase
        };
        self.index.find(spread(short_hash(key)), is_it).is_some()
    }

    /// The form in which a list is stored: a line for each word, and its clue after a tab.
    pub fn to_lines(&self) -> String {
        let mut lines = String::with_capacity(self.text.len() + self.len());
        for entry in self.entries() {
            lines.push_str(entry.word);
            lines.extend(entry.clue.into_iter().flat_map(|clue| ["\t", clue]));
            lines.push('\n');
        }
        lines
    }

    /// Reads what [`to_lines`](Self::to_lines) wrote.
    pub fn from_lines(lines: &str, lang: Lang) -> Result<Self, WordError> {
        let mut list = Self::new(lang);
        for line in lines.lines() {
            let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
            list.add(word, clue)?;
        }
        Ok(list)
    }
}

/// A clue on one line with single spaces, unless it is blank.
pub fn tidy_clue(text: &str) -> Option<String> {
    let mut words = text.split_whitespace().peekable();
    words.peek()?;
    Some(composed(&Vec::from_iter(words).join(" ")))
}

fn short_hash(key: &str) -> u32 {
    FixedState::default().hash_one(key) as u32
}

/// The table takes its bucket from the low bits and its tag from the high ones.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
