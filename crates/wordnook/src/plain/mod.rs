//! Plain mode: the games line by line, for a terminal, a pipe or a screen reader.

mod console;
mod dialogue;
mod input;
mod lists;
mod paint;
mod past;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};

use wordnook_play::{Catalogue, PastGames, Profile, Session};

use crate::display::Display;
use crate::exit::Result;
use console::Standard;
use dialogue::Dialogue;
use past::Past;

/// So many games are listed at a time.
pub(crate) const LISTED_GAMES: usize = 20;

pub(crate) fn play(session: Session, display: Display, text: &Catalogue) -> Result<()> {
    Dialogue {
        session,
        console: &mut Standard::open(display)?,
        text,
    }
    .play()
}

/// Only a terminal is asked which game to open, so that a script gets the list and no more.
pub(crate) fn look_back(
    list: PastGames,
    profile: &Profile,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let console = &mut Standard::open(display)?;
    let mut past = Past {
        list,
        month: profile.host.today(),
        profile,
        display,
        console,
        text,
    };
    past.tell()?;
    match io::stdin().is_terminal() && io::stdout().is_terminal() {
        true => past.converse(),
        false => Ok(()),
    }
}
