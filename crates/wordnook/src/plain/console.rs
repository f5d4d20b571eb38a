//! Standard input and output, and what changes when either is not a terminal.

use std::io::{self, IsTerminal, StdinLock, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use wordnook_play::printable;

use super::input::{Editor, Line, Stream};
use crate::exit::writing;

const READING: &str = "cannot read standard input";

/// Terminals without escape sequences, and so without colour or a line editor.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

#[derive(Clone, Copy)]
pub(super) enum Prompt {
    /// The answer follows on the same line.
    SameLine(&'static str),
    /// The answer has the next line.
    OwnLine(&'static str),
}

enum Input {
    Editor(Box<Editor>),
    Stream {
        lines: Stream<StdinLock<'static>>,
        echo: bool,
    },
}

pub(super) struct Console {
    input: Input,
    output: AutoStream<Stdout>,
}

impl Console {
    pub(super) fn open(color: ColorChoice) -> Result<Self> {
        let is_typed = io::stdin().is_terminal();
        let is_dumb = std::env::var("TERM").is_ok_and(|name| DUMB_TERMINALS.contains(&&*name));
        let input = if is_typed && io::stdout().is_terminal() && !is_dumb {
            Input::Editor(Box::new(Editor::new().context(READING)?))
        } else {
            Input::Stream {
                lines: Stream::new(io::stdin().lock()),
                echo: !is_typed,
            }
        };
        // Left to itself, anstream colours even a dumb terminal when CI or CLICOLOR is set.
        let color = match color {
            ColorChoice::Auto if is_dumb => ColorChoice::Never,
            chosen => chosen,
        };
        // This stream strips the colours again where they are not wanted.
        let output = AutoStream::new(io::stdout(), color);
        Ok(Self { input, output })
    }

    /// Prints a line of the dialogue.
    pub(super) fn say(&mut self, line: &str) -> Result<()> {
        writing(writeln!(self.output, "{line}"))
    }

    /// Prints a line that is no part of the dialogue, and so only to a terminal.
    pub(super) fn aside(&mut self, line: &str) -> Result<()> {
        if self.output.is_terminal() {
            self.say(line)
        } else {
            Ok(())
        }
    }

    pub(super) fn ask(&mut self, prompt: Prompt) -> Result<Line> {
        let lead = match prompt {
            Prompt::SameLine(text) => text,
            Prompt::OwnLine(text) => self.say(text).map(|()| "")?,
        };
        let (lines, echo) = match &mut self.input {
            Input::Editor(editor) => return editor.read_line(lead).context(READING),
            Input::Stream { lines, echo } => (lines, *echo),
        };
        writing(write!(self.output, "{lead}").and_then(|()| self.output.flush()))?;
        let line = lines.read_line().context(READING)?;
        match &line {
            Line::Text(text) if echo => self.say(&printable(text))?,
            Line::TooLong if echo => self.say("...")?,
            // The prompt's line is finished, so that the shell's does not follow it.
            Line::End if !lead.is_empty() => self.say("")?,
            _ => {}
        }
        Ok(line)
    }
}
