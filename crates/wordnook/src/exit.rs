//! How the program ends: its status, and one line for a failure.

use std::io::{self, Write};
use std::process::ExitCode;

use wordnook_play::{
    Catalogue, CodeError, Damage, OpenError, Say, SetupError, SolveError, StoreError, printable,
};

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Clone, Copy)]
enum Status {
    Ran = 0,
    Failed = 1,
    WrongUsage = 2,
    Interrupted = 130,
}

/// Why the program stops early.
pub(crate) struct Failure {
    status: Status,
    cause: Box<dyn Say>,
}

impl Failure {
    /// A wrong command, option, file or code.
    pub(crate) fn usage(cause: impl Say + 'static) -> Self {
        Self {
            status: Status::WrongUsage,
            cause: Box::new(cause),
        }
    }

    /// The same with a cause that is in words already.
    pub(crate) fn worded(cause: String) -> Self {
        Self::usage(move |_: &Catalogue| cause.clone())
    }

    /// `task` is the message that names what failed, around the system's own words.
    pub(crate) fn of_system(task: fn(&Catalogue, String) -> String, error: io::Error) -> Self {
        Self {
            status: match error.kind() {
                // A reader such as `head` has seen enough.
                io::ErrorKind::BrokenPipe => Status::Ran,
                io::ErrorKind::Interrupted => Status::Interrupted,
                _ => Status::Failed,
            },
            cause: Box::new(move |text: &Catalogue| task(text, error.to_string())),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self {
            status: Status::Failed,
            cause: Box::new(error),
        }
    }
}

impl From<Damage> for Failure {
    fn from(damage: Damage) -> Self {
        Self {
            status: Status::Failed,
            cause: Box::new(damage),
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::usage(error)
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Store(error) => error.into(),
            _ => Self::usage(error),
        }
    }
}

impl From<CodeError> for Failure {
    fn from(error: CodeError) -> Self {
        Self::usage(error)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::usage(error)
    }
}

/// Names the task of a write to standard output, for the line that reports its failure.
pub(crate) fn writing<T>(result: io::Result<T>) -> Result<T> {
    result.map_err(|error| Failure::of_system(|text, cause| text.error_output(cause), error))
}

/// Says why the program failed, if it did, and gives its status.
pub(crate) fn report(result: Result<()>, text: &Catalogue) -> ExitCode {
    let Err(Failure { status, cause }) = result else {
        return ExitCode::SUCCESS;
    };
    if matches!(status, Status::Failed | Status::WrongUsage) {
        complain(&cause.say(text));
    }
    ExitCode::from(status as u8)
}

/// Tells of a fault under the program's name.
pub(crate) fn complain(cause: &str) {
    warn(&format!("wordnook: {cause}"));
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
