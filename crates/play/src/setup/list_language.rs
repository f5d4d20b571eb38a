//! Whether a list of no stated language is in that of the pack.

use wordnook_words::{Entry, Level, List, Pack};

const SAMPLE_WORDS: usize = 30;

/// Whether the pack's clues suit the words that have none. Other languages share a few words with it, as French does pain.
pub(super) fn takes_clues_from(pack: &Pack, list: &List) -> bool {
    let lengths = pack.secret_lengths();
    let words = list
        .entries()
        .filter(|entry| !entry.is_phrase && lengths.contains(&entry.length));
    let sample = Vec::from_iter(words.take(SAMPLE_WORDS));
    let is_most = |is_known: &dyn Fn(&Entry) -> bool| {
        sample.iter().filter(|entry| is_known(entry)).count() * 5 >= sample.len() * 4
    };
    let is_secret = |entry: &Entry| {
        pack.secrets(Level::Normal, entry.length)
            .contains(entry.word)
    };
    // The page fetches the accepted words, which are large, only if the secrets leave it open.
    list.entries().any(|entry| entry.clue.is_none())
        && sample.iter().any(is_secret)
        && (is_most(&is_secret)
            || is_most(&|entry| pack.accepted(entry.length).contains(entry.key)))
}
