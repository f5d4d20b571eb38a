//! How the program ends: its status, and one line for a failure.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use wordnook_play::{CodeError, SetupError, SolveError, printable};

use crate::options::UsageError;

#[derive(Clone, Copy)]
pub(crate) enum Status {
    Ran = 0,
    Failed = 1,
    WrongUsage = 2,
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Names the task of a write to standard output, for the line that reports its failure.
pub(crate) fn writing(result: io::Result<()>) -> anyhow::Result<()> {
    result.context("cannot write to standard output")
}

/// Says why the program failed, if it did, and gives its status.
pub(crate) fn report(result: anyhow::Result<()>) -> Status {
    let Err(error) = result else {
        return Status::Ran;
    };
    let status = match error.downcast_ref().map(io::Error::kind) {
        // A reader such as `head` has seen enough.
        Some(io::ErrorKind::BrokenPipe) => return Status::Ran,
        Some(io::ErrorKind::Interrupted) => return Status::Interrupted,
        _ if is_wrong_usage(&error) => Status::WrongUsage,
        _ => Status::Failed,
    };
    warn(&format!("wordnook: {error:#}"));
    status
}

fn is_wrong_usage(error: &anyhow::Error) -> bool {
    match error.downcast_ref() {
        Some(SetupError::Store(_)) => false,
        Some(_) => true,
        None => error.is::<UsageError>() || error.is::<CodeError>() || error.is::<SolveError>(),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
