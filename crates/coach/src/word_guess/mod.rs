//! Word Guess, as the search sees it.

mod finds;
mod node;

pub(crate) use finds::Finds;
pub use finds::places;
pub(crate) use node::GuessNode;
