//! Plain mode: the games line by line, for a terminal, a pipe or a screen reader.

mod console;
mod dialogue;
mod input;
mod paint;
#[cfg(test)]
mod tests;

use wordnook_play::{Catalogue, Session};

use crate::display::Display;
use crate::exit::Result;
use console::Standard;
use dialogue::Dialogue;

pub(crate) fn play(session: Session, display: Display, text: &Catalogue) -> Result<()> {
    Dialogue {
        session,
        console: &mut Standard::open(display)?,
        text,
    }
    .play()
}
