//! Whether a list of no stated language is in that of the pack.

use wordnook_words::{Entry, Level, List, Pack};

const SAMPLE_WORDS: usize = 30;

/// The accepted words of each greater length are too many for the page to fetch for this.
const MAX_LOOKED_UP: usize = 7;

/// Whether the pack's clues suit the words that have none. One word cannot tell: French has pain too.
pub(super) fn takes_clues_from(pack: &Pack, list: &List) -> bool {
    if list.entries().all(|entry| entry.clue.is_some()) {
        return false;
    }
    let lengths = pack.secret_lengths();
    let may_be_secret = |entry: &Entry| !entry.is_phrase && lengths.contains(&entry.length);
    let mut sample = Vec::from_iter(list.entries().filter(may_be_secret).take(SAMPLE_WORDS));
    let is_secret = |entry: &Entry| {
        pack.secrets(Level::Normal, entry.length)
            .contains(entry.word)
    };
    let is_accepted = |entry: &Entry| pack.accepted(entry.length).contains(entry.key);
    let secrets = percent(&sample, is_secret);
    sample.retain(|entry| entry.length <= MAX_LOOKED_UP);
    match secrets {
        80.. => true,
        ..20 => false,
        _ if sample.is_empty() => secrets >= 50,
        _ => percent(&sample, is_accepted) >= 80,
    }
}

fn percent(entries: &[Entry], test: impl Fn(&Entry) -> bool) -> usize {
    entries.iter().filter(|entry| test(entry)).count() * 100 / entries.len().max(1)
}
