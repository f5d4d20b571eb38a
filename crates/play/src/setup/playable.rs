//! The entries of a list that a game can deal.

use wordnook_rules::MAX_WORD_LEN;
use wordnook_words::{Entry, List};

use super::SetupError;
use crate::games::Rules;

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
