//! Which secret comes next.

pub(crate) mod dealer;
pub(crate) mod run;
