//! The accepted guesses, as a finite-state set that is searched where it lies.

use std::collections::BTreeSet;

use fst::{Automaton, IntoStreamer, Set, SetBuilder, Streamer};
use wordnook_rules::MAX_WORD_LEN;

/// The accepted words of one length, by their [keys](wordnook_rules::Word::key).
pub trait Accepted {
    /// Whether a word with this key is accepted.
    fn contains(&self, key: &str) -> bool;
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// Those of a set that holds every length.
pub(crate) struct InSet<'a> {
    pub(crate) set: &'a Set<&'static [u8]>,
    pub(crate) length: usize,
}

/// Only a key with a letter of several code points states its length, in a byte below any letter.
/// If all did, words of two lengths could share nothing, and the set would be nearly twice the size.
fn stored(length: usize, key: &str) -> Vec<u8> {
    let stated = (key.chars().count() != length).then_some(length as u8);
    stated.into_iter().chain(key.bytes()).collect()
}

/// The bytes of `accepted.fst`, from each word's number of letters and its key.
pub fn compile_accepted(words: impl IntoIterator<Item = (usize, String)>) -> Vec<u8> {
    let keys = BTreeSet::from_iter(words.into_iter().map(|(length, key)| stored(length, &key)));
    let mut builder = SetBuilder::memory();
    builder.extend_iter(keys).expect("the keys are in order");
    builder.into_inner().expect("memory can be written")
}

impl Accepted for InSet<'_> {
    fn contains(&self, key: &str) -> bool {
        self.set.contains(stored(self.length, key))
    }

    fn keys(&self) -> Vec<String> {
        let mut stream = self.set.search(OfLength(self.length)).into_stream();
        let next = || {
            let stored = String::from_utf8_lossy(stream.next()?);
            Some(
                stored
                    .trim_start_matches(|c| c as usize <= MAX_WORD_LEN)
                    .to_owned(),
            )
        };
        std::iter::from_fn(next).collect()
    }
}

/// Finds the stored keys of so many letters, and leaves every longer branch unread.
struct OfLength(usize);

#[derive(Clone, Copy)]
enum Seen {
    CodePoints(usize),
    StatedLength(usize),
}

impl Automaton for OfLength {
    type State = Seen;

    fn start(&self) -> Seen {
        Seen::CodePoints(0)
    }

    fn accept(&self, &seen: &Seen, byte: u8) -> Seen {
        let continues_code_point = matches!(byte, 0x80..0xc0);
        match seen {
            Seen::CodePoints(0) if usize::from(byte) <= MAX_WORD_LEN => {
                Seen::StatedLength(byte.into())
            }
            Seen::CodePoints(count) if !continues_code_point => Seen::CodePoints(count + 1),
            _ => seen,
        }
    }

    fn is_match(&self, &(Seen::CodePoints(length) | Seen::StatedLength(length)): &Seen) -> bool {
        length == self.0
    }

    fn can_match(&self, &(Seen::CodePoints(length) | Seen::StatedLength(length)): &Seen) -> bool {
        length <= self.0
    }
}
