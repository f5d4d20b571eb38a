//! The accepted words of one length as the page fetches them. Gzipped, that is under half the size of their set.

use std::ops::RangeInclusive;

use crate::accepted::Accepted;

/// For 0 to 15, and no letter.
const COUNTS: RangeInclusive<char> = '0'..='?';

/// For each key, how many characters it shares with the one before, and then its others.
pub(crate) struct Abridged(pub(crate) &'static str);

pub(crate) fn abridge(keys: &[String]) -> String {
    let (mut text, mut last) = (String::new(), "");
    for key in keys {
        let pairs = key
            .chars()
            .zip(last.chars())
            .take_while(|(one, other)| one == other);
        let shared = pairs.count().min(COUNTS.count() - 1);
        text.extend(COUNTS.skip(shared).take(1).chain(key.chars().skip(shared)));
        last = key;
    }
    text
}

impl Abridged {
    /// Stops at the first key that passes the test, and returns whether one did.
    fn any(&self, mut test: impl FnMut(&str) -> bool) -> bool {
        let is_count = |sign: char| COUNTS.contains(&sign);
        let mut key = String::new();
        self.0
            .matches(is_count)
            .zip(self.0.split(is_count).skip(1))
            .any(|(count, rest)| {
                let shared = usize::from(count.as_bytes()[0] - b'0');
                key.truncate(
                    key.char_indices()
                        .nth(shared)
                        .map_or(key.len(), |(end, _)| end),
                );
                key.push_str(rest);
                test(&key)
            })
    }
}

impl Accepted for Abridged {
    fn contains(&self, key: &str) -> bool {
        self.any(|own| own == key)
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        self.any(|key| {
            keys.push(key.to_owned());
            false
        });
        keys
    }
}
