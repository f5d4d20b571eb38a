//! Ctrl-Z. Only SIGTSTP may stop the program, since the system drops it where no shell could continue the job.
//!
//! A handler would replace that behaviour, so the signal is blocked and waited for instead.

use std::io;

use nix::sys::signal::{SigSet, Signal, kill, killpg};
use nix::unistd::{getpgrp, getpid};

fn signal() -> SigSet {
    SigSet::from(Signal::SIGTSTP)
}

/// Holds the signal back for [`wait`], in this thread and in those that it starts.
pub(super) fn hold_back() -> io::Result<()> {
    Ok(signal().thread_block()?)
}

/// Asks the program to stop, as another program would.
pub(super) fn ask() -> io::Result<()> {
    Ok(kill(getpid(), Signal::SIGTSTP)?)
}

/// Returns when the program has been asked to stop.
pub(super) fn wait() -> io::Result<()> {
    Ok(signal().wait().map(drop)?)
}

/// Stops the whole job until it is continued, so that a shell notices even if a script started the game.
///
/// No thread may be in [`wait`], where it would take the signal.
pub(super) fn stop() -> io::Result<()> {
    // One signal for all: a shell may continue the script at once, and that must cancel our stop too.
    killpg(getpgrp(), Signal::SIGTSTP)?;
    signal().thread_unblock()?;
    hold_back()
}
