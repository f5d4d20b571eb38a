//! Word Puzzle, as the search sees it.

mod groups;
mod hints;
mod lanes;
mod node;
mod passes;
mod possible;
mod scorer;

pub(crate) use groups::Groups;
pub(crate) use hints::Demand;
pub use hints::mark;
pub(crate) use node::PuzzleNode;
pub use possible::is_possible;
pub use scorer::count_parts;
