//! What the terminal can do, and what the player wants of it.

use std::env;
use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};

use crate::options::DisplayOptions;

/// Terminals without escape sequences, and so without colour, a line editor or a full screen.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

#[derive(Clone, Copy)]
pub(crate) struct Display {
    /// Whether plain mode was asked for, so that tables and charts become sentences.
    pub(crate) is_spoken: bool,
    pub(crate) has_colour: bool,
    pub(crate) has_named_interface: bool,
}

impl Display {
    pub(crate) fn new(options: &DisplayOptions, has_named_interface: bool) -> Self {
        let is_set = |value: String| !matches!(&*value.to_lowercase(), "" | "0" | "false" | "no");
        Self {
            has_named_interface,
            is_spoken: options.plain || env::var("WORDNOOK_PLAIN").is_ok_and(is_set),
            has_colour: match options.color {
                clap::ColorChoice::Never => false,
                // Left to itself, anstream colours even a dumb terminal when CI or CLICOLOR is set.
                clap::ColorChoice::Auto => {
                    !is_dumb() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
                }
                clap::ColorChoice::Always => true,
            },
        }
    }

    pub(crate) fn is_full_screen(self) -> bool {
        !self.is_spoken && is_interactive()
    }

    /// Standard output, which strips colours where they are not wanted.
    pub(crate) fn output(self) -> AutoStream<io::Stdout> {
        let choice = if self.has_colour {
            ColorChoice::Always
        } else {
            ColorChoice::Never
        };
        AutoStream::new(io::stdout(), choice)
    }
}

/// Whether both input and output are a terminal that knows escape sequences.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb() && has_console()
}

/// Git Bash's window may pass for a terminal with no console behind it, and then no key would come.
#[cfg(windows)]
fn has_console() -> bool {
    use crossterm_winapi::{ConsoleMode, Handle};
    Handle::input_handle().is_ok_and(|input| ConsoleMode::from(input).mode().is_ok())
}

#[cfg(not(windows))]
fn has_console() -> bool {
    true
}

fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(|name| DUMB_TERMINALS.contains(&&*name))
}
