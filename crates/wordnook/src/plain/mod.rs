//! Plain mode: the games line by line, for a terminal, a pipe or a screen reader.

mod console;
mod dialogue;
mod input;
mod paint;

use wordnook_play::{Rules, Session};

use crate::display::Display;
use crate::exit;
use console::Console;

pub(crate) fn play(mut session: Session, display: Display) -> anyhow::Result<()> {
    let mut console = Console::open(display)?;
    if let Some(notice) = session.round().notice() {
        exit::warn(&notice.to_string());
    }
    console.aside("Type /help for the rules and the commands.")?;
    match session.round().rules() {
        Rules::Puzzle(_) => dialogue::puzzle(session.round_mut(), &mut console),
        Rules::WordGuess(_) => dialogue::word_guess(&mut session, &mut console),
    }
}
