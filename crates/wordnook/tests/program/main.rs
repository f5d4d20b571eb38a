//! Tests that run the real binary.

mod accidents;
mod class;
#[cfg(target_os = "linux")]
mod clock;
mod coach;
mod commands;
mod copy;
mod damage;
mod dialogues;
mod durability;
mod format_1;
mod format_2;
mod history;
mod home;
mod import;
mod languages;
mod letters;
mod lists;
mod locks;
mod manual;
mod migration;
mod past;
#[cfg(unix)]
mod plain_terminal;
#[cfg(unix)]
mod screen;
mod support;
#[cfg(unix)]
mod terminal;
mod variants;
mod wrong_options;
