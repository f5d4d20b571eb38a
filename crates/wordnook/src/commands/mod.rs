//! What each command does, from its options to its output.

pub(crate) mod coach;
pub(crate) mod games;
mod progress;
pub(crate) mod records;
pub(crate) mod results;
mod setup;
mod share;
pub(crate) mod words;

use crate::display::Display;

/// A code or JSON follows neither the menu nor the system, so that a terminal gets what a pipe does.
fn plain_if(is_for_scripts: bool, display: Display) -> Display {
    Display {
        is_spoken: display.is_spoken || is_for_scripts,
        ..display
    }
}
