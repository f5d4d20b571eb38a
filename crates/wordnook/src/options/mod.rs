//! From the command line to plain values.

mod commands;
mod groups;
#[cfg(test)]
mod manual;
mod reading;
mod usage_error;
mod values;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use crate::exit::{self, Failure};
pub(crate) use commands::{
    AutoplayOptions, Cli, Command, DailyOptions, GameName, PlayOptions, ResultsOptions,
    ReviewOptions, SolveOptions, WordsOptions,
};
pub(crate) use groups::{CoachOptions, DisplayOptions, GameOptions, PoolOptions, SavingOptions};
pub(crate) use values::interface;

/// There is nothing more to do once the help or the version has been printed.
pub(crate) fn read() -> exit::Result<Option<Cli>> {
    // No shell of Windows expands `*.txt`.
    match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => Ok(Some(cli)),
        Err(error) if error.use_stderr() => {
            let line = usage_error::explain(&error, std::env::args_os().nth(1));
            Err(Failure::worded(line))
        }
        Err(help) => exit::writing(help.print()).map(|()| None),
    }
}

pub(crate) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "wordnook", &mut script);
    String::from_utf8_lossy(&script).trim_end().to_owned()
}

/// A command's own, then those of every command, and last `--help` and `--version`.
fn arguments(command: &clap::Command) -> impl Iterator<Item = &clap::Arg> {
    let mut all = Vec::from_iter(command.get_arguments());
    let is_last = |argument: &clap::Arg| matches!(argument.get_id().as_str(), "help" | "version");
    all.sort_by_key(|argument| (is_last(argument), argument.is_global_set()));
    all.into_iter()
}
