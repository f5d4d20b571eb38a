//! Words as the numbers that the search takes, and back.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};
use wordnook_coach::Words;
use wordnook_rules::{Lang, Letter, Secret};
use wordnook_words::Entry;

use crate::setup::Setup;

/// Stands for a non-letter, which no word has.
const NO_LETTER: u32 = u32::MAX - 1;

/// What a player sees of a secret from the start.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outline {
    pub(super) length: usize,
    pub(super) gaps: Vec<(usize, char)>,
}

/// Secrets and further guesses of one outline, each once.
pub(super) struct Lexicon<'a> {
    pub(super) words: Words,
    pub(super) secrets: u32,
    entries: Vec<Entry<'a>>,
    numbers: HashMap<String, u32>,
    /// The letters by their numbers.
    alphabet: Vec<String>,
    /// Whether each word stands as one letter, so that words of all lengths go together.
    is_of_names: bool,
}

impl Outline {
    /// A puzzle without hints does not even show the length, so the coach must not tell it.
    pub(super) const UNKNOWN: Self = Self {
        length: 0,
        gaps: Vec::new(),
    };

    pub(super) fn of_length(length: usize) -> Self {
        Self {
            length,
            gaps: Vec::new(),
        }
    }

    pub(super) fn of_secret(secret: &Secret) -> Self {
        Self {
            length: secret.word().length(),
            gaps: secret.gaps().collect(),
        }
    }

    pub(super) fn of_entry(entry: Entry, lang: Lang) -> Self {
        let phrase = entry
            .is_phrase
            .then(|| Secret::parse(entry.word, lang).ok())
            .flatten();
        phrase.map_or(Self::of_length(entry.length), |secret| {
            Self::of_secret(&secret)
        })
    }

    pub(super) fn fits(&self, entry: Entry, lang: Lang) -> bool {
        if *self == Self::UNKNOWN {
            return !entry.is_phrase;
        }
        entry.length == self.length
            && entry.is_phrase != self.gaps.is_empty()
            && Self::of_entry(entry, lang) == *self
    }
}

impl<'a> Lexicon<'a> {
    pub(super) fn new(
        outline: &Outline,
        setup: &Setup,
        secrets: &[Entry<'a>],
        guesses: &[Entry<'a>],
    ) -> Self {
        let mut lexicon = Self {
            words: Words::new(outline.length.max(1)),
            is_of_names: *outline == Outline::UNKNOWN,
            secrets: 0,
            entries: Vec::new(),
            numbers: HashMap::new(),
            alphabet: Vec::new(),
        };
        // The search breaks ties by these numbers, so the usual letters keep the order of the alphabet.
        for letter in BTreeSet::from_iter(setup.pack.keyboard().flat_map(str::chars)) {
            lexicon.number(letter.encode_utf8(&mut [0; 4]));
        }
        let mut seen = HashSet::with_capacity(secrets.len() + guesses.len());
        for (index, entry) in secrets.iter().chain(guesses).enumerate() {
            if let Some(letters) = seen
                .insert(entry.key)
                .then(|| lexicon.spell_entry(entry, setup.lang))
                .flatten()
            {
                lexicon.words.push(&letters);
                lexicon.entries.push(*entry);
                lexicon.secrets += u32::from(index < secrets.len());
            }
        }
        lexicon
    }

    fn spell_entry(&mut self, entry: &Entry, lang: Lang) -> Option<Vec<u32>> {
        if self.is_of_names {
            return Some(vec![self.number(entry.key)]);
        }
        if entry.key.chars().count() == entry.length {
            let number = |letter: char| self.number(letter.encode_utf8(&mut [0; 4]));
            return Some(entry.key.chars().map(number).collect());
        }
        let secret = Secret::parse(entry.word, lang)
            .ok()
            .filter(|secret| secret.word().length() == entry.length)?;
        Some(
            secret
                .word()
                .letters()
                .iter()
                .map(|letter| self.number(letter.key()))
                .collect(),
        )
    }

    fn number(&mut self, key: &str) -> u32 {
        self.numbers.get(key).copied().unwrap_or_else(|| {
            let number = self.alphabet.len() as u32;
            self.numbers.insert(key.to_owned(), number);
            self.alphabet.push(key.to_owned());
            number
        })
    }

    pub(super) fn spell(&mut self, places: &[Option<Letter>]) -> Vec<u32> {
        for letter in places.iter().flatten() {
            self.number(letter.key());
        }
        self.spell_known(places)
    }

    /// Letters that no word has are all alike here, which changes no answer.
    pub(super) fn spell_known(&self, places: &[Option<Letter>]) -> Vec<u32> {
        let keys = places.iter().map(|place| place.as_ref().map(Letter::key));
        let number = |key: Option<&str>| {
            key.and_then(|key| self.numbers.get(key))
                .copied()
                .unwrap_or(NO_LETTER)
        };
        match self.is_of_names {
            true => vec![number(keys.collect::<Option<String>>().as_deref())],
            false => keys.map(number).collect(),
        }
    }

    pub(super) fn entry(&self, word: u32) -> Entry<'a> {
        self.entries[word as usize]
    }

    /// A word in its own spelling, or else the letters themselves.
    pub(super) fn text(&self, letters: &[u32]) -> String {
        match self.words.find(letters) {
            Some(word) => self.entry(word).word.to_owned(),
            None => letters
                .iter()
                .filter_map(|&letter| self.alphabet.get(letter as usize))
                .map(String::as_str)
                .collect(),
        }
    }
}
