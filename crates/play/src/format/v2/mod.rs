//! Format version 2. It keeps every field of version 1, which is still written wherever it can hold a game.

pub(super) mod choices;
pub(super) mod code;
mod context;
pub(super) mod game;
pub(super) mod kept;
pub(super) mod result;
mod variant;

pub(super) const VERSION: u64 = 2;
