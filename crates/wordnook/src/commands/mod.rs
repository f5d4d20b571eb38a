//! What each command does, from its options to its output.

pub(crate) mod coach;
pub(crate) mod games;
mod progress;
pub(crate) mod records;
mod setup;
pub(crate) mod words;
