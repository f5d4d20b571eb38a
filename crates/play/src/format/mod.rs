//! What is stored and shared.

pub(crate) mod code;
pub(crate) mod record;
