//! How far a long search has come, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::exit;

/// A terminal gets one line that is rewritten, and a log a line for each tenth.
pub(super) struct Progress {
    is_terminal: bool,
    is_logged: bool,
    shown: AtomicUsize,
}

impl Progress {
    pub(super) fn new(is_logged: bool) -> Self {
        Self {
            is_terminal: io::stderr().is_terminal(),
            is_logged,
            shown: AtomicUsize::new(0),
        }
    }

    pub(super) fn report(&self, line: &str, done: usize, total: usize) {
        let step = if self.is_terminal {
            done
        } else {
            done * 10 / total.max(1)
        } + 1;
        if self.is_terminal {
            self.shown.store(step, Ordering::Relaxed);
            write!(io::stderr(), "\r{line:40}").ok();
        } else if self.is_logged && self.shown.fetch_max(step, Ordering::Relaxed) < step {
            exit::warn(line);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_terminal && *self.shown.get_mut() > 0 {
            write!(io::stderr(), "\r{:40}\r", "").ok();
        }
    }
}
