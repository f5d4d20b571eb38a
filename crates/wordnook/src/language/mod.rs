//! The languages of the words and of the interface, which are chosen apart.

mod interface;
mod words;

use wordnook_play::Lang;

pub(crate) use interface::{named_interface, of_interface};
pub(crate) use words::{of_words, pack, pack_or_warning, real_words};

/// In the order of the player's preference.
fn of_system() -> impl Iterator<Item = Lang> {
    sys_locale::get_locales().filter_map(|locale| locale.parse().ok())
}
