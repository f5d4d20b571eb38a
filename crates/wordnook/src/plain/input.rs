//! Reading lines: within a bounded buffer from a stream, or through an editor on a terminal.

use std::io::{self, BufRead, ErrorKind, Read};

use rustyline::error::ReadlineError;
use rustyline::{Cmd, Config, DefaultEditor, KeyEvent};
use wordnook_play::{Line, MAX_LINE_BYTES};

/// Without a limit, a lone Esc waits for the next letter and swallows it.
const ESCAPE_WAIT_MS: u16 = 100;

pub(super) struct Stream<R> {
    reader: R,
    /// The rest of a refused line is skipped later, so that its refusal need not wait for it.
    is_inside_long_line: bool,
}

impl<R: BufRead> Stream<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader,
            is_inside_long_line: false,
        }
    }

    pub(super) fn read_line(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.is_inside_long_line) {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let room = MAX_LINE_BYTES + "\r\n".len();
        if (&mut self.reader)
            .take(room as u64)
            .read_until(b'\n', &mut bytes)?
            == 0
        {
            return Ok(None);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() > MAX_LINE_BYTES {
            self.is_inside_long_line = !bytes.ends_with(b"\n");
            return Ok(Some(Line::TooLong));
        }
        Ok(Some(Line::Text(String::from_utf8_lossy(line).into_owned())))
    }
}

/// A line editor, so that an arrow key moves the cursor instead of spoiling a guess.
pub(super) struct Editor(DefaultEditor);

impl Editor {
    pub(super) fn new() -> rustyline::Result<Self> {
        // A bracketed paste and a quoted insert would both put control characters on the screen.
        let config = Config::builder()
            .auto_add_history(true)
            .keyseq_timeout(Some(ESCAPE_WAIT_MS))
            .bracketed_paste(false);
        let mut editor = DefaultEditor::with_config(config.build())?;
        for quoted_insert in ['V', 'Q'] {
            editor.bind_sequence(KeyEvent::ctrl(quoted_insert), Cmd::Noop);
        }
        Ok(Self(editor))
    }

    /// Ctrl-C comes as an error of the kind [`ErrorKind::Interrupted`].
    pub(super) fn read_line(&mut self, prompt: &str) -> io::Result<Option<Line>> {
        match self.0.readline(prompt) {
            Ok(text) => Ok(Some(text.as_str().into())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(ErrorKind::Interrupted.into()),
            // The editor drops a line with a byte that is not UTF-8, so it is asked for again.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(Line::Text(String::new())))
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(input: &str) -> Vec<Line> {
        let mut stream = Stream::new(input.as_bytes());
        std::iter::from_fn(|| stream.read_line().unwrap()).collect()
    }

    #[test]
    fn the_limit_does_not_count_the_line_ending() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        for ending in ["", "\n", "\r\n"] {
            assert_eq!(
                lines(&format!("{longest}{ending}")),
                [Line::Text(longest.clone())]
            );
            assert_eq!(lines(&format!("{longest}x{ending}")), [Line::TooLong]);
        }
    }

    #[test]
    fn the_line_after_a_long_one_is_read_whole() {
        for excess in 1..5 {
            for ending in ["\n", "\r\n"] {
                let input = format!("{}{ending}next\n", "x".repeat(MAX_LINE_BYTES + excess));
                assert_eq!(lines(&input), [Line::TooLong, Line::Text("next".into())]);
            }
        }
    }

    #[test]
    fn an_endless_line_is_refused_at_once() {
        let mut stream = Stream::new(io::BufReader::new(io::repeat(b'x')));
        assert_eq!(stream.read_line().unwrap(), Some(Line::TooLong));
    }
}
