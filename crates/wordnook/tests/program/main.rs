//! Tests that run the real binary.

mod accidents;
mod coach;
mod commands;
mod dialogues;
mod durability;
mod format_1;
mod history;
mod home;
mod lists;
mod manual;
#[cfg(unix)]
mod plain_terminal;
#[cfg(unix)]
mod screen;
mod support;
#[cfg(unix)]
mod terminal;
mod wrong_options;
