//! Ctrl-Z. Only SIGTSTP may stop the program, since the system drops it where no shell could continue the job.
//!
//! A handler would replace that behaviour, so the signal is blocked and waited for instead.

use std::io;

use nix::sys::signal::{SigSet, Signal, killpg, raise};
use nix::unistd::getpgrp;

fn signal() -> SigSet {
    SigSet::from(Signal::SIGTSTP)
}

/// Holds the signal back for [`wait`], in this thread and in those that it starts.
pub(super) fn hold_back() -> io::Result<()> {
    Ok(signal().thread_block()?)
}

/// Asks the whole job to stop, so that a shell notices even if a script started the game.
pub(super) fn ask() -> io::Result<()> {
    Ok(killpg(getpgrp(), Signal::SIGTSTP)?)
}

/// Returns when the program has been asked to stop.
pub(super) fn wait() -> io::Result<()> {
    Ok(signal().wait().map(drop)?)
}

/// Stops the program until it is continued.
pub(super) fn stop() -> io::Result<()> {
    raise(Signal::SIGTSTP)?;
    signal().thread_unblock()?;
    hold_back()
}
