//! The words of a short practice.

use foldhash::HashMap;
use wordnook_words::List;

use super::dealer::shuffle;

/// A word of some list, and whether its first try in a run found it.
pub(crate) type PastWord = (String, bool);

/// The number of a list's words, and of those that were missed last time or never played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deck {
    pub(crate) size: usize,
    pub(crate) missed: usize,
    pub(crate) unseen: usize,
}

impl Deck {
    pub(super) fn unseen_after(self, played: usize) -> usize {
        self.unseen
            .saturating_sub(played.saturating_sub(self.missed))
    }
}

/// Those missed last time, then those never played, then those played longest ago. `past` is oldest first.
pub(super) fn choose(
    list: &List,
    mut places: Vec<u32>,
    count: usize,
    seed: u64,
    past: &[PastWord],
) -> (Vec<u32>, Deck) {
    let with_time = past.iter().enumerate();
    let last = HashMap::<&str, (bool, usize)>::from_iter(
        with_time.map(|(time, (word, is_won))| (word.as_str(), (*is_won, time))),
    );
    shuffle(&mut places, seed);
    let mut urgencies = Vec::from_iter(places.iter().enumerate().map(|(turn, &place)| {
        let entry = list.get(place as usize);
        match entry.and_then(|entry| last.get(entry.word)) {
            Some(&(false, time)) => (0, time, place),
            None => (1, turn, place),
            Some(&(true, time)) => (2, time, place),
        }
    }));
    urgencies.sort_unstable();
    let of_rank = |wanted: u8| {
        urgencies
            .iter()
            .filter(|(rank, ..)| *rank == wanted)
            .count()
    };
    let deck = Deck {
        size: urgencies.len(),
        missed: of_rank(0),
        unseen: of_rank(1),
    };
    let places = urgencies.into_iter().map(|(.., place)| place);
    (places.take(count).collect(), deck)
}
