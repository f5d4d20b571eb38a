//! Standard input and output, and what changes when either is not a terminal.

use std::io::{self, IsTerminal, StdinLock, Stdout, Write};

use anstream::AutoStream;

use wordnook_play::printable;

use super::input::{Editor, Line, Stream};
use crate::display::{Display, is_interactive};
use crate::exit::{Failure, Result, writing};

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
    pub(super) fn open(display: Display) -> Result<Self> {
        let input = if is_interactive() {
            Input::Editor(Box::new(reading(Editor::new().map_err(io::Error::other))?))
        } else {
            Input::Stream {
                lines: Stream::new(io::stdin().lock()),
                echo: !io::stdin().is_terminal(),
            }
        };
        Ok(Self {
            input,
            output: display.output(),
        })
    }

    /// Prints a line of the dialogue.
    pub(super) fn say(&mut self, line: &str) -> Result<()> {
        writing(writeln!(self.output, "{line}"))
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.output.is_terminal()
    }

    /// Prints a line that is no part of the dialogue, and so only to a terminal.
    pub(super) fn aside(&mut self, line: &str) -> Result<()> {
        if self.is_terminal() {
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
            Input::Editor(editor) => return reading(editor.read_line(lead)),
            Input::Stream { lines, echo } => (lines, *echo),
        };
        writing(write!(self.output, "{lead}").and_then(|()| self.output.flush()))?;
        let line = reading(lines.read_line())?;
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

fn reading<T>(result: io::Result<T>) -> Result<T> {
    result.map_err(|error| Failure::of_system(|text, cause| text.error_input(cause), error))
}
