//! Standard input and output, and what changes when either is not a terminal.

use std::io::{self, IsTerminal, StdinLock, Stdout, Write};

use anstream::AutoStream;
use wordnook_play::{Line, printable};

use super::input::{Editor, Stream};
use crate::display::{Display, is_interactive};
use crate::exit::{self, Failure, Result, writing};

pub(super) enum Prompt {
    /// The answer follows on the same line.
    SameLine(String),
    /// The answer has the next line.
    OwnLine(String),
}

/// Where the dialogue takes place.
pub(super) trait Console {
    /// Prints a line of the dialogue.
    fn say(&mut self, line: &str) -> Result<()>;
    /// Prints a notice, apart from the dialogue.
    fn warn(&mut self, line: &str);
    /// Reads a line, unless the input has ended.
    fn ask(&mut self, prompt: &Prompt) -> Result<Option<Line>>;
    fn is_terminal(&self) -> bool;
}

enum Input {
    Editor(Box<Editor>),
    Stream {
        lines: Stream<StdinLock<'static>>,
        echo: bool,
    },
}

pub(super) struct Standard {
    input: Input,
    output: AutoStream<Stdout>,
}

impl Standard {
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
}

impl Console for Standard {
    fn say(&mut self, line: &str) -> Result<()> {
        writing(writeln!(self.output, "{line}"))
    }

    fn warn(&mut self, line: &str) {
        exit::warn(line);
    }

    fn is_terminal(&self) -> bool {
        self.output.is_terminal()
    }

    fn ask(&mut self, prompt: &Prompt) -> Result<Option<Line>> {
        let lead = match prompt {
            Prompt::SameLine(text) => text.as_str(),
            Prompt::OwnLine(text) => self.say(text).map(|()| "")?,
        };
        let (lines, echo) = match &mut self.input {
            Input::Editor(editor) => return reading(editor.read_line(lead)),
            Input::Stream { lines, echo } => (lines, *echo),
        };
        writing(write!(self.output, "{lead}").and_then(|()| self.output.flush()))?;
        let line = reading(lines.read_line())?;
        match &line {
            Some(Line::Text(text)) if echo => self.say(&printable(text))?,
            Some(Line::TooLong) if echo => self.say("...")?,
            // The prompt's line is finished, so that the shell's does not follow it.
            None if !lead.is_empty() => self.say("")?,
            _ => {}
        }
        Ok(line)
    }
}

fn reading<T>(result: io::Result<T>) -> Result<T> {
    result.map_err(|error| Failure::of_system(|text, cause| text.error_input(cause), error))
}
