//! The recipe that picks the secrets.

use std::ops::RangeInclusive;

use super::blocked::Blocked;
use super::definition::{self, Definition};
use super::inflection;
use super::scowl::Scowl;
use super::wordnet::{Part, Sense, WordNet};

const LENGTHS: RangeInclusive<usize> = 4..=12;
const EASY_LEVEL: u8 = 20;
const NORMAL_LEVEL: u8 = 35;

/// From this length on, SCOWL's level 35 holds many words that few people know.
const LONG: usize = 7;

pub(super) struct Secret {
    pub(super) word: String,
    pub(super) is_easy: bool,
    pub(super) definition: Definition,
}

/// The secrets, in alphabetical order.
pub(super) fn choose(scowl: &Scowl, wordnet: &WordNet, blocked: &Blocked) -> Vec<Secret> {
    let levels = scowl.american(NORMAL_LEVEL);
    let is_base = |base: &str, part: Part| {
        levels.contains_key(base) && wordnet.senses(base).iter().any(|sense| sense.part == part)
    };
    let pick = |(&word, &level): (&&str, &u8)| {
        let senses = wordnet.senses(word);
        let is_easy = level <= EASY_LEVEL;
        let is_attested = |sense: &Sense| sense.tags > 0 || sense.is_concrete();
        let is_familiar = is_easy || word.len() < LONG || senses.iter().any(is_attested);
        if !LENGTHS.contains(&word.len())
            || !is_familiar
            || blocked.has(word)
            || inflection::is_plain(word, senses, is_base)
        {
            return None;
        }
        Some(Secret {
            word: word.to_owned(),
            is_easy,
            definition: definition::define(word, senses, blocked)?,
        })
    };
    levels.iter().filter_map(pick).collect()
}
