//! Word Puzzle, as the search sees it.

mod bitsets;
mod hints;
mod lanes;
mod node;
mod passes;
mod possible;
mod scorer;

pub(crate) use hints::Demand;
pub use hints::mark;
pub(crate) use node::PuzzleNode;
pub use possible::is_possible;
pub use scorer::count_parts;
pub(crate) use scorer::hints_of;
