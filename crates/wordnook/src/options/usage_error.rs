//! A wrong command line as one line with the cause and the choices, where clap takes several.

use std::error::Error;
use std::ffi::OsString;

use clap::CommandFactory;
use clap::error::{ContextKind, ErrorKind};

use super::{Cli, arguments};

/// It stays English, as `--help` does. The first argument tells whose choices to offer.
pub(super) fn explain(error: &clap::Error, first_argument: Option<OsString>) -> String {
    let mut root = Cli::command();
    // This gives each command the options that all of them take.
    root.build();
    let command = first_argument.and_then(|name| root.find_subcommand(name));
    let choices = choices(command.unwrap_or(&root));
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let option = flag(&argument);
    let subcommand = context(ContextKind::InvalidSubcommand);
    let prior = context(ContextKind::PriorArg);
    let remedy = match (error.source(), context(ContextKind::ValidValue)) {
        (Some(cause), _) => cause.to_string(),
        (None, values) if values.is_empty() => format!("write {argument}"),
        (None, values) => format!("choose one of {values}"),
    };
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => {
            format!("{option} needs a value: {remedy}")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("{option} cannot be '{value}': {remedy}")
        }
        ErrorKind::TooManyValues => format!("{option} takes no value: leave out '={value}'"),
        ErrorKind::UnknownArgument => match (command, first_taker(&root, option)) {
            (None, Some(taker)) => {
                format!("{option} needs a command before it, as in 'wordnook {taker} {option}'")
            }
            _ => format!("unexpected '{argument}': {choices}"),
        },
        ErrorKind::InvalidSubcommand => format!("unexpected '{subcommand}': {choices}"),
        ErrorKind::ArgumentConflict if root.find_subcommand(&subcommand).is_some() => {
            format!("the command goes before the options: start with 'wordnook {subcommand}'")
        }
        ErrorKind::ArgumentConflict if !subcommand.is_empty() => {
            format!("unexpected '{subcommand}': {choices}")
        }
        ErrorKind::ArgumentConflict if prior == argument => {
            format!("{option} is given twice: keep one")
        }
        ErrorKind::ArgumentConflict => {
            let others: Vec<&str> = prior.split(", ").map(flag).collect();
            format!(
                "{option} cannot go with {}: choose one",
                others.join(" or ")
            )
        }
        ErrorKind::MissingRequiredArgument => match option {
            "--secret" if command.is_some_and(|command| command.get_name() == "review") => {
                "a stored game has its own rules and words: for a game played elsewhere, add --secret WORD and its guesses".to_owned()
            }
            "--secret" => format!("--clue needs its word: add {argument}"),
            "--board" => format!("--tried needs its board: add {argument}"),
            _ => format!("something is missing: add {argument}{}", values(command)),
        },
        ErrorKind::InvalidUtf8 => "an argument is not valid UTF-8: type it again".to_owned(),
        kind => format!("{kind}: {choices}"),
    }
}

/// `--length` of `--length <N>`.
fn flag(usage: &str) -> &str {
    usage.split(' ').next().unwrap_or(usage)
}

/// What the first argument of a command may be, where that is one of a few words.
fn values(command: Option<&clap::Command>) -> String {
    let first = command.and_then(|command| command.get_positionals().next());
    let values = first
        .map(clap::Arg::get_possible_values)
        .unwrap_or_default();
    match Vec::from_iter(values.iter().map(|value| value.get_name())).join(", ") {
        names if names.is_empty() => names,
        names => format!(", one of {names}"),
    }
}

fn choices(command: &clap::Command) -> String {
    let commands = command
        .get_subcommands()
        .map(|sub| sub.get_name().to_owned());
    let options = arguments(command).filter_map(clap::Arg::get_long);
    let options = options.map(|name| format!("--{name}"));
    let choices: Vec<String> = commands.chain(options).collect();
    format!("{} takes {}", command.get_name(), choices.join(", "))
}

/// The first command that takes an option.
fn first_taker<'a>(root: &'a clap::Command, option: &str) -> Option<&'a str> {
    let name = option.strip_prefix("--")?;
    let takes = |command: &&clap::Command| {
        command
            .get_arguments()
            .any(|arg| arg.get_long() == Some(name))
    };
    root.get_subcommands()
        .find(takes)
        .map(clap::Command::get_name)
}
