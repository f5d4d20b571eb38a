//! Waiting for a lock.

use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(1500);

/// SQLite's own pauses grow to a tenth of a second, and miss the gaps between a busy copy's writes.
const PAUSE: Duration = Duration::from_millis(1);

/// A busy handler for SQLite, which says whether to try again.
pub(super) fn patience() -> impl FnMut(i32) -> bool + Send {
    let mut first_try = Instant::now();
    move |earlier_tries| {
        if earlier_tries == 0 {
            first_try = Instant::now();
        }
        thread::sleep(PAUSE);
        first_try.elapsed() < PATIENCE
    }
}
