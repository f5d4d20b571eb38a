//! The words of one length, as a fixed-width array inside a data file.

use crate::sorted_lines::skip_while;

/// Words of one length, from a to z and in alphabetical order.
#[derive(Clone, Copy, Debug)]
pub struct WordList {
    lines: &'static str,
    length: usize,
}

impl WordList {
    /// Finds the words of a length in a file that is sorted by length first.
    pub(crate) fn of_length(file: &'static str, length: usize) -> Self {
        let onward = skip_while(file, |word| word.len() < length);
        let longer = skip_while(onward, |word| word.len() == length);
        Self {
            lines: &onward[..onward.len() - longer.len()],
            length,
        }
    }

    /// The number of words.
    pub fn len(self) -> usize {
        self.lines.len() / self.width()
    }

    /// Whether there are no words of this length.
    pub fn is_empty(self) -> bool {
        self.lines.is_empty()
    }

    /// The word at an index.
    pub fn get(self, index: usize) -> Option<&'static str> {
        let start = index.checked_mul(self.width())?;
        self.lines.get(start..)?.get(..self.length)
    }

    /// Whether the list has this word, given in lower case.
    pub fn contains(self, word: &str) -> bool {
        skip_while(self.lines, |line| line < word).lines().next() == Some(word)
    }

    /// Every word, in order.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        (0..self.len()).filter_map(move |index| self.get(index))
    }

    fn width(self) -> usize {
        self.length.saturating_add(1)
    }
}
