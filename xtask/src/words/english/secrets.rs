//! The recipe that picks the secrets.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::scowl::Scowl;
use super::wordnet::{PartOfSpeech, Sense, WordNet};
use super::{inflection, sense};
use crate::words::blocked::Blocked;
use crate::words::clue::Definition;
use crate::words::pack::Facts;

/// Shorter secrets are all written.
const LENGTHS: RangeInclusive<usize> = 4..=12;
const COMMON_LEVEL: u8 = 20;
const NORMAL_LEVEL: u8 = 35;

/// From this length on, SCOWL's level 35 holds many words that few people know.
const LONG: usize = 7;

/// The secrets that the recipe proposes, before the review.
pub(super) fn choose(
    scowl: &Scowl,
    wordnet: &WordNet,
    blocked: &Blocked,
    facts: &Facts,
) -> BTreeMap<String, Definition> {
    let levels = scowl.american(NORMAL_LEVEL);
    let is_base = |base: &str, part: PartOfSpeech| {
        levels.contains_key(base) && wordnet.senses(base).iter().any(|sense| sense.part == part)
    };
    let pick = |(&word, &level): (&&str, &u8)| {
        let senses = wordnet.senses(word);
        let is_common = level <= COMMON_LEVEL;
        let is_attested = |sense: &Sense| sense.tags > 0 || sense.is_concrete();
        let is_familiar = is_common || word.len() < LONG || senses.iter().any(is_attested);
        if !LENGTHS.contains(&word.len())
            || !is_familiar
            || blocked.lists(word)
            || inflection::is_plain(word, senses, is_base)
        {
            return None;
        }
        Some((
            word.to_owned(),
            sense::define(word, senses, blocked, facts)?,
        ))
    };
    levels.iter().filter_map(pick).collect()
}
