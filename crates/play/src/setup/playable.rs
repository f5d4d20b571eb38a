//! The entries of a list that a game can deal.

use std::sync::Arc;

use wordnook_rules::MAX_WORD_LEN;
use wordnook_words::{Entry, List};

use super::{Dictionary, Secrets, Setup, SetupError};
use crate::games::Rules;

impl Setup {
    /// The only length that is dealt. Unless it is chosen, a secret dodges among the commonest of its list.
    pub(crate) fn played_length(&self) -> Option<usize> {
        let dodged_among = self.list().filter(|_| self.rules.dodges());
        self.length.or_else(|| commonest_length(dodged_among?))
    }

    /// The places of the entries of its list that are dealt.
    pub(crate) fn playable(&self, list: &List) -> Result<Vec<u32>, SetupError> {
        playable(list, Some(self.rules), self.played_length())
    }

    /// The played length, if the player has not chosen it and it leaves words of the list out.
    pub(crate) fn length_that_leaves_out(&self) -> Option<usize> {
        let (length, list) = self.played_length().zip(self.list())?;
        (self.length.is_none() && list.entries().any(|entry| entry.length != length))
            .then_some(length)
    }

    /// The same with only some places of its list, and with no dictionary of its own that may have the others.
    pub(crate) fn with_only(mut self, places: &[u32]) -> Self {
        let Some(whole) = self.list().filter(|list| list.len() > places.len()) else {
            return self;
        };
        let mut list = List::new(self.lang);
        for entry in entries_at(whole, places.to_vec()) {
            list.add(entry.spelling, entry.clue.unwrap_or_default())
                .ok();
        }
        self.secrets = Secrets::List(Arc::new(list));
        if self.dictionary.own().is_some() {
            self.dictionary = Dictionary::AnyLetters;
        }
        self
    }
}

/// The places of the entries that a game can deal, which are never none.
/// Without rules, those that either game can.
pub(crate) fn playable(
    list: &List,
    rules: Option<Rules>,
    length: Option<usize>,
) -> Result<Vec<u32>, SetupError> {
    let takes_phrases = rules.is_none_or(|rules| rules.takes_phrases());
    let entries = || {
        list.entries()
            .zip(0..)
            .filter(|(entry, _)| takes_phrases || !entry.is_phrase)
    };
    let fitting = entries().filter(|(entry, _)| length.is_none_or(|length| entry.length == length));
    let places = Vec::from_iter(fitting.map(|(_, place)| place));
    if !places.is_empty() {
        return Ok(places);
    }
    let is_there = |&length: &usize| entries().any(|(entry, _)| entry.length == length);
    let lengths = Vec::from_iter((1..=MAX_WORD_LEN).filter(is_there));
    Err(match length.filter(|_| !lengths.is_empty()) {
        Some(wanted) => SetupError::NoSuchLength {
            among: None,
            wanted,
            lengths,
        },
        None => SetupError::OnlyPhrases,
    })
}

/// The length of the most single words, and of equals the greatest.
pub(crate) fn commonest_length(list: &List) -> Option<usize> {
    let mut counts = [0_usize; MAX_WORD_LEN + 1];
    for entry in list.entries().filter(|entry| !entry.is_phrase) {
        counts[entry.length] += 1;
    }
    (1..=MAX_WORD_LEN)
        .filter(|&length| counts[length] > 0)
        .max_by_key(|&length| counts[length])
}

/// Entries in the order of the alphabet, and of those with the same letters only the first.
pub(crate) fn alphabetical<'a>(entries: impl IntoIterator<Item = Entry<'a>>) -> Vec<Entry<'a>> {
    let mut entries = Vec::from_iter(entries.into_iter().zip(0_usize..));
    entries.sort_unstable_by_key(|&(entry, place)| (entry.key, entry.is_phrase, place));
    entries.dedup_by_key(|(entry, _)| (entry.key, entry.is_phrase));
    entries.into_iter().map(|(entry, _)| entry).collect()
}

/// The entries that a game can deal, in the list's order. Without rules, those that either game can.
pub fn playable_entries(
    list: &List,
    rules: Option<Rules>,
    length: Option<usize>,
) -> Result<impl Iterator<Item = Entry<'_>>, SetupError> {
    Ok(entries_at(list, playable(list, rules, length)?))
}

/// The entries at some places, in the list's order.
pub(crate) fn entries_at(list: &List, mut places: Vec<u32>) -> impl Iterator<Item = Entry<'_>> {
    places.sort_unstable();
    places
        .into_iter()
        .filter_map(|place| list.get(place as usize))
}
