//! Time and chance.

pub(crate) mod moment;
