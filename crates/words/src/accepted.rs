//! The accepted guesses. They are most of the data, so a page fetches each length when it is needed.

use crate::word_list::WordList;

#[cfg(not(target_family = "wasm"))]
pub(crate) static ACCEPTED: &str = include_str!("../data/en/accepted.txt");

#[cfg(target_family = "wasm")]
static SUPPLIED: std::sync::Mutex<Vec<WordList>> = std::sync::Mutex::new(Vec::new());

/// The words of one length that a strict game accepts as guesses.
#[cfg(not(target_family = "wasm"))]
pub fn accepted(length: usize) -> WordList {
    WordList::of_length(ACCEPTED, length)
}

/// The words of one length that a strict game accepts as guesses, once they are supplied.
#[cfg(target_family = "wasm")]
pub fn accepted(length: usize) -> WordList {
    let supplied = SUPPLIED.lock().ok().and_then(|lists| {
        lists
            .iter()
            .copied()
            .find(|list| list.get(0).map(str::len) == Some(length))
    });
    supplied.unwrap_or(WordList::of_length("", length))
}

/// Hands over the lines of `accepted.txt` that have one length.
#[cfg(target_family = "wasm")]
pub fn supply_accepted(length: usize, lines: String) {
    if let Ok(mut lists) = SUPPLIED.lock() {
        lists.push(WordList::of_length(lines.leak(), length));
    }
}
