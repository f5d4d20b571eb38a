//! Tests that run the real binary.

mod accidents;
mod commands;
mod dialogues;
mod manual;
mod support;
#[cfg(unix)]
mod terminal;
mod wrong_options;
