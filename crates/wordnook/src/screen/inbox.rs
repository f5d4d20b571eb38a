//! Keys, signals and the loss of the terminal, in one queue that waits without using the CPU.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use super::job::{Job, Ticket};
use super::keys::Keys;
use super::message::Message;

pub(super) enum Input {
    Message(Message),
    /// The job should stop, as after Ctrl-Z. It comes once for each [`Inbox::watch_for_stop`].
    #[cfg(unix)]
    AskedToStop,
    /// The job was stopped, and goes on.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Continued,
    /// This signal asks the program to end.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Killed(i32),
    /// The terminal has gone away.
    Gone,
}

pub(super) struct Inbox {
    sender: Sender<Input>,
    receiver: Receiver<Input>,
    /// Held by the job that is running.
    turn: Arc<Mutex<()>>,
}

/// Signals wait here until an [`Inbox`] opens.
pub(super) struct CaughtSignals(#[cfg(unix)] signal_hook::iterator::Signals);

impl CaughtSignals {
    /// Catches signals from now on, so that none can leave the terminal in raw mode.
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self(
            #[cfg(unix)]
            unix::catch_signals()?,
        ))
    }
}

impl Inbox {
    /// Starts the threads that read the signals and the keyboard.
    #[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has signals"))]
    pub(super) fn open(signals: CaughtSignals) -> Self {
        let (sender, receiver) = channel();
        #[cfg(unix)]
        {
            unix::forward_signals(signals.0, sender.clone());
            unix::forward_stop(sender.clone());
            unix::forward_hang_up(sender.clone());
        }
        let inbox = Self {
            sender: sender.clone(),
            receiver,
            turn: Arc::default(),
        };
        thread::spawn(move || {
            let mut keys = Keys::default();
            while let Ok(messages) = keys.read() {
                for message in messages {
                    sender.send(Input::Message(message)).ok();
                }
            }
            sender.send(Input::Gone).ok();
        });
        inbox
    }

    /// Waits for the next request to stop, as a new inbox does for the first.
    #[cfg(unix)]
    pub(super) fn watch_for_stop(&self) {
        unix::forward_stop(self.sender.clone());
    }

    /// Runs a job on a thread of its own, once the one before it has stopped. Its answer comes as a message.
    pub(super) fn start(&self, job: Job, ticket: Ticket) {
        let (sender, turn) = (self.sender.clone(), Arc::clone(&self.turn));
        thread::spawn(move || {
            let _turn = turn.lock();
            if !ticket.stop.is_pulled() {
                sender.send(Input::Message(job.run(ticket))).ok();
            }
        });
    }

    /// The next input, or a tick if its time comes first, and then all that is waiting.
    pub(super) fn wait(&self, tick: Option<Instant>) -> io::Result<impl Iterator<Item = Input>> {
        let first = match tick {
            None => self.receiver.recv().map_err(io::Error::other)?,
            Some(tick) => self
                .receiver
                .recv_timeout(tick.saturating_duration_since(Instant::now()))
                .unwrap_or(Input::Message(Message::Tick)),
        };
        Ok([first].into_iter().chain(self.receiver.try_iter()))
    }
}

/// Does what the signal would have done had it not been caught.
pub(super) fn act_on(signal: i32) -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal)
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::mpsc::Sender;
    use std::thread;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{Input, Message};
    use crate::screen::suspension;

    pub(super) fn catch_signals() -> io::Result<Signals> {
        suspension::hold_back()?;
        Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])
    }

    pub(super) fn forward_signals(mut signals: Signals, sender: Sender<Input>) {
        thread::spawn(move || {
            for signal in &mut signals {
                let input = match signal {
                    SIGCONT => Input::Continued,
                    SIGINT => Input::Message(Message::Control('c')),
                    _ => Input::Killed(signal),
                };
                sender.send(input).ok();
            }
        });
    }

    pub(super) fn forward_stop(sender: Sender<Input>) {
        thread::spawn(move || {
            if suspension::wait().is_ok() {
                sender.send(Input::AskedToStop).ok();
            }
        });
    }

    /// No SIGHUP reaches a program outside the terminal's session, and crossterm then spins.
    pub(super) fn forward_hang_up(sender: Sender<Input>) {
        thread::spawn(move || {
            let input = io::stdin();
            let mut watched = [PollFd::new(&input, PollFlags::empty())];
            let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
            if polled.is_ok()
                && watched[0]
                    .revents()
                    .intersects(PollFlags::HUP | PollFlags::ERR)
            {
                sender.send(Input::Gone).ok();
            }
        });
    }
}
