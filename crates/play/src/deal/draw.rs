//! Drawing the secrets of a game that needs several words of one length.

use wordnook_rules::MAX_WORD_LEN;
use wordnook_words::{Entry, List};

use super::shuffle;
use crate::setup::{Setup, SetupError, playable};

/// It goes round one shuffle of the words, so that a new round has new ones while there are any.
#[derive(Clone)]
pub(crate) struct Draw {
    seed: u64,
    /// How many words earlier rounds went through.
    passed: usize,
}

impl Draw {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, passed: 0 }
    }

    /// An entry for each board. A secret that dodges starts from its entry, and keeps that length.
    pub(super) fn next<'a>(
        &mut self,
        list: &'a List,
        setup: &Setup,
    ) -> Result<Vec<Entry<'a>>, SetupError> {
        let mut places = playable(list, Some(setup.rules), setup.length)?;
        shuffle(&mut places, self.seed);
        let passed = self.passed % places.len();
        places.rotate_left(passed);
        let entries = places.iter().filter_map(|&place| list.get(place as usize));
        if setup.rules.dodges() && setup.list().is_some() {
            return Ok(Vec::from_iter(of_commonest_length(entries)));
        }
        let (wanted, mut by_length) = (setup.rules.boards(), vec![Vec::new(); MAX_WORD_LEN + 1]);
        for entry in entries {
            self.passed += 1;
            let alike: &mut Vec<Entry> = &mut by_length[entry.length];
            if alike.iter().all(|other| other.key != entry.key) {
                alike.push(entry);
            }
            if alike.len() == wanted {
                return Ok(std::mem::take(alike));
            }
        }
        let most = by_length.iter().map(Vec::len).max();
        Err(SetupError::TooFewWords(wanted, most.unwrap_or(0)))
    }
}

/// Phrases give themselves away by their spaces, so they count only where there is no single word.
fn of_commonest_length<'a>(entries: impl Iterator<Item = Entry<'a>> + Clone) -> Option<Entry<'a>> {
    let mut counts = [0_usize; MAX_WORD_LEN + 1];
    for entry in entries.clone().filter(|entry| !entry.is_phrase) {
        counts[entry.length] += 1;
    }
    entries.max_by_key(|entry| (!entry.is_phrase, counts[entry.length], entry.length))
}
