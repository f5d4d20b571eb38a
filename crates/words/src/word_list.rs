//! The words of one length, where they lie in a data file.

use wordnook_rules::{Lang, count_letters};

use crate::sorted_lines::{skip_while, split_while};

/// Words of one length, in the order of their code points.
#[derive(Clone, Copy, Debug)]
pub struct WordList(&'static str);

impl WordList {
    /// Finds the words of a length in a file that is sorted by length first.
    pub(crate) fn of_length(file: &'static str, length: usize, lang: Lang) -> Self {
        let onward = skip_while(file, |word| count_letters(word, lang) < length);
        Self(split_while(onward, |word| count_letters(word, lang) == length).0)
    }

    /// The number of words.
    pub fn len(self) -> usize {
        memchr::memchr_iter(b'\n', self.0.as_bytes()).count()
    }

    /// Whether there are no words of this length.
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether the list has this word, given in lower case.
    pub fn contains(self, word: &str) -> bool {
        skip_while(self.0, |line| line < word).lines().next() == Some(word)
    }

    /// Every word, in order.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let mut start = 0;
        memchr::memchr_iter(b'\n', self.0.as_bytes())
            .map(move |end| &self.0[std::mem::replace(&mut start, end + 1)..end])
    }
}
