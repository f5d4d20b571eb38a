//! Plain mode: the games line by line, for a terminal, a pipe or a screen reader.

mod console;
mod dialogue;
mod input;
mod paint;

use wordnook_play::{History, Session};

use crate::display::Display;
use console::Console;
use dialogue::Dialogue;

pub(crate) fn play(session: Session, history: &History, display: Display) -> anyhow::Result<()> {
    Dialogue {
        session,
        history,
        console: Console::open(display)?,
    }
    .play()
}
