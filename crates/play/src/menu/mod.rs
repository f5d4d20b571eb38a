//! The menu: the choices for a new game, and the ways to other screens.

mod choices;
mod lists;
mod offers;
mod settings;
mod shortcuts;

pub use choices::Choices;
pub use lists::{Deed, ListPage, ListRow};
pub use offers::GameOffer;
pub use settings::{Setting, Subject};
pub use shortcuts::{Destination, Shortcut, shortcuts};
