//! What each command does, from its options to its output.

pub(crate) mod coach;
pub(crate) mod games;
mod progress;
pub(crate) mod records;
pub(crate) mod results;
mod setup;
mod share;
pub(crate) mod words;
