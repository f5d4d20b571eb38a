//! Tests that run the real binary.

mod accidents;
mod commands;
mod dialogues;
mod manual;
#[cfg(unix)]
mod plain_terminal;
#[cfg(unix)]
mod screen;
mod support;
#[cfg(unix)]
mod terminal;
mod wrong_options;
