//! Taking the terminal over, and always giving it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, style};
use ratatui::backend::CrosstermBackend;

use super::draw;
use super::model::Model;

/// Room for a whole screen, so that it is written at once and does not flicker.
const BUFFER_BYTES: usize = 1 << 16;

type Canvas = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// The terminal in raw mode and on its alternate screen, until this is dropped.
pub(super) struct Terminal {
    /// Its own `drop` panics when the terminal has gone away.
    canvas: ManuallyDrop<Canvas>,
}

impl Terminal {
    pub(super) fn enter() -> io::Result<Self> {
        // The theme has already decided about colour.
        style::force_color_output(true);
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
        let canvas = ManuallyDrop::new(Canvas::new(CrosstermBackend::new(output))?);
        let mut terminal = Self { canvas };
        terminal.restart()?;
        Ok(terminal)
    }

    /// Sets the terminal up afresh, since a shell may have had it meanwhile.
    pub(super) fn restart(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        #[cfg(unix)]
        renew_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        // The old console of Windows has no such mode.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        // Forgets the last screen, so that all of the next is drawn.
        self.canvas.swap_buffers();
        Ok(())
    }

    /// Leaves the terminal to the shell until the next [`restart`](Self::restart).
    #[cfg(unix)]
    pub(super) fn give_back(&mut self) {
        restore();
    }

    /// A terminal does not say whether it obeyed, and the old console of Windows cannot.
    pub(super) fn copy(&mut self, text: &str) {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)).ok();
    }

    pub(super) fn draw(&mut self, model: &Model) -> io::Result<()> {
        self.canvas.draw(|frame| draw::screen(model, frame))?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// crossterm believes that raw mode still holds, and turning it off and on would garble keys typed meanwhile.
#[cfg(unix)]
fn renew_raw_mode() -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    let mut modes = tcgetattr(io::stdin())?;
    modes.make_raw();
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

/// A failure here means that the terminal is gone, and then there is nothing to restore.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), LeaveAlternateScreen, Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IN_CHILD: &str = "WORDNOOK_TEST_PANIC";

    /// The test runs itself again on a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os(IN_CHILD).is_some() {
            let _terminal = super::Terminal::enter().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(IN_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        let mut reader = pty.master.try_clone_reader().unwrap();
        reader.read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let order = ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|s| output.find(s).unwrap());
        assert!(order.is_sorted(), "{output:?}");
        assert_eq!(pty.master.get_termios(), before);
    }
}
