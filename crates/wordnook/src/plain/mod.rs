//! Plain mode: the games line by line, for a terminal, a pipe or a screen reader.

mod console;
mod dialogue;
mod input;
mod paint;

use wordnook_play::{Catalogue, History, Session};

use crate::display::Display;
use crate::exit::Result;
use console::Console;
use dialogue::Dialogue;

pub(crate) fn play(
    session: Session,
    history: &History,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    Dialogue {
        session,
        history,
        text,
        console: Console::open(display)?,
    }
    .play()
}
