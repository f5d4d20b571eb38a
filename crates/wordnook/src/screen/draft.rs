//! The guess that is being typed.

use crossterm::event::KeyCode;
use unicode_segmentation::UnicodeSegmentation;
use wordnook_play::MAX_LINE_BYTES;

/// Holds a place in a strict puzzle.
pub(super) const PLACEHOLDER: char = '?';

/// The text on either side of the cursor.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) before: String,
    pub(super) after: String,
}

impl Draft {
    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Whether this is the start of a command such as `/help`.
    pub(super) fn is_command(&self) -> bool {
        self.text().starts_with('/')
    }

    pub(super) fn edit(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(typed) => self.insert(typed),
            KeyCode::Backspace => drop(self.take_before()),
            KeyCode::Delete => drop(self.take_after()),
            KeyCode::Left => self.after = self.take_before() + &self.after,
            KeyCode::Right => {
                let passed = self.take_after();
                self.before.push_str(&passed);
            }
            KeyCode::Home => self.after = std::mem::take(&mut self.before) + &self.after,
            KeyCode::End => self.before.push_str(&std::mem::take(&mut self.after)),
            _ => {}
        }
    }

    /// Takes the first line that has any text, so that a paste can never submit a guess.
    pub(super) fn paste(&mut self, text: &str) {
        let mut lines = text.split(['\n', '\r']).map(str::trim);
        let line = lines.find(|line| !line.is_empty()).unwrap_or_default();
        line.chars().for_each(|typed| self.insert(typed));
    }

    fn insert(&mut self, typed: char) {
        let is_full = self.before.len() + self.after.len() + typed.len_utf8() > MAX_LINE_BYTES;
        if is_full || typed.is_control() || typed.is_whitespace() && self.before.is_empty() {
            return;
        }
        if self.after.starts_with(PLACEHOLDER) {
            self.take_after();
        }
        self.before.push(typed);
    }

    fn take_before(&mut self) -> String {
        let last = self.before.graphemes(true).next_back().unwrap_or_default();
        self.before.split_off(self.before.len() - last.len())
    }

    fn take_after(&mut self) -> String {
        let first = self.after.graphemes(true).next().unwrap_or_default();
        self.after.drain(..first.len()).collect()
    }
}
