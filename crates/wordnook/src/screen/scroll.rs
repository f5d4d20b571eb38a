//! Scrolling by keys.

use std::cell::Cell;

use crossterm::event::KeyCode;

/// How many lines are scrolled away. Only drawing knows how many there are, so it clamps this.
#[derive(Default)]
pub(super) struct Scroll(Cell<usize>);

impl Scroll {
    const PAGE: isize = 8;

    /// Follows the keys that scroll. `down` is the change for one line down.
    pub(super) fn update(&self, key: KeyCode, down: isize) {
        let lines = match key {
            KeyCode::Up => -1,
            KeyCode::Down => 1,
            KeyCode::PageUp => -Self::PAGE,
            KeyCode::PageDown => Self::PAGE,
            _ => 0,
        };
        self.0.set(self.0.get().saturating_add_signed(lines * down));
    }

    pub(super) fn at_most(&self, lines: usize) -> usize {
        self.0.set(self.0.get().min(lines));
        self.0.get()
    }
}
