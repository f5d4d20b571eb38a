//! The full-screen game: messages update a [`Model`], and `draw` shows it.

mod draft;
mod draw;
mod game;
mod hand_in;
mod inbox;
mod job;
mod keys;
mod lists;
mod menu;
mod message;
mod model;
mod page;
mod past;
mod scroll;
mod step;
#[cfg(unix)]
mod suspension;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::io;
use std::time::{Duration, Instant};

use wordnook_play::{Catalogue, PastGames, Profile, Session};

use crate::exit::{Failure, Result};
use crate::output;
use inbox::{CaughtSignals, Inbox, Input};
use message::Message;
use model::Model;
use step::Effect;
use terminal::Terminal;
use theme::{Depth, Theme};

/// The time from one tile of a reveal to the next.
const TICK: Duration = Duration::from_millis(70);

/// The first screen.
pub(crate) enum Start {
    Menu,
    Games(PastGames),
    /// A kept list with one of its runs, the name that came with its link, and what to know of its files.
    List {
        key: String,
        run: String,
        player: Option<String>,
        notices: Vec<String>,
    },
    /// With what the player should know of its files.
    Game(Box<Session>, Vec<String>),
}

/// Returns when the player leaves.
pub(crate) fn play(
    start: Start,
    profile: &Profile,
    has_colour: bool,
    text: &Catalogue,
) -> Result<()> {
    let theme = Theme {
        is_high_contrast: profile.preferences.is_high_contrast(),
        ..Theme::new(Depth::detect(has_colour))
    };
    let mut model = Model::new(start, theme, profile, text);
    let ended = run(&mut model);
    let last_words = match ended {
        Ok(()) => model.parting_words(),
        // Ctrl-C asks for no farewell, but a result was promised to stay.
        Err(_) => model.handed_in,
    };
    // The terminal may have gone away, and then nobody misses this.
    output::lines(last_words).ok();
    ended.map_err(|error| Failure::of_system(|text, cause| text.error_terminal(cause), error))
}

fn run(model: &mut Model) -> io::Result<()> {
    let signals = CaughtSignals::new()?;
    let mut terminal = Terminal::enter()?;
    terminal.draw(model)?;
    // Threads are slow to start, and the first screen needs none.
    let inbox = Inbox::open(signals);
    let mut next_tick = None;
    loop {
        next_tick = model
            .is_animated()
            .then(|| next_tick.unwrap_or(Instant::now() + TICK));
        // A screen for each key of a burst would keep Ctrl-C waiting behind them.
        for input in inbox.wait(next_tick)? {
            let message = match input {
                Input::Message(message) => message,
                Input::Continued => {
                    terminal.restart()?;
                    Message::Resize
                }
                #[cfg(unix)]
                Input::AskedToStop => {
                    terminal.give_back();
                    suspension::stop()?;
                    inbox.watch_for_stop();
                    terminal.restart()?;
                    Message::Resize
                }
                Input::Gone => return Ok(()),
                Input::Killed(signal) => {
                    drop(terminal);
                    return inbox::act_on(signal);
                }
            };
            if message == Message::Tick {
                next_tick = None;
            }
            match model.update(message) {
                None => {}
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Interrupt) => return Err(io::ErrorKind::Interrupted.into()),
                Some(Effect::Suspend) => {
                    #[cfg(unix)]
                    suspension::ask()?;
                }
                Some(Effect::Redraw) => terminal.restart()?,
                Some(Effect::Copy(text)) => terminal.copy(&text),
                Some(Effect::Start(job, ticket)) => inbox.start(*job, ticket),
            }
        }
        terminal.draw(model)?;
    }
}
