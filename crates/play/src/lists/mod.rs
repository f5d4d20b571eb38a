//! What is left of a list beyond its games: its place in the menu, its runs, and a result to hand in.

mod kept;
mod result;

pub(crate) use kept::{KeptList, RunNote, list_name};
pub(crate) use result::{Attempt, RunResult};
