//! Drawing the secrets of a game that needs several words of one length.

use wordnook_rules::MAX_WORD_LEN;
use wordnook_words::{Entry, List};

use super::shuffle;
use crate::setup::{Setup, SetupError};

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
        let mut places = setup.playable(list)?;
        shuffle(&mut places, self.seed);
        let passed = self.passed % places.len();
        places.rotate_left(passed);
        let entries = places.iter().filter_map(|&place| list.get(place as usize));
        if setup.rules.dodges() {
            // A phrase gives itself away by its spaces, so it plays only where no single word can.
            let (first, mut words) = (
                entries.clone().next(),
                entries.filter(|entry| !entry.is_phrase),
            );
            self.passed += 1;
            return Ok(Vec::from_iter(words.next().or(first)));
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
