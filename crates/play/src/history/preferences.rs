//! What a player last chose.

use std::rc::Rc;

use super::storage::Storage;
use crate::format::{read_choices, write_choices};
use crate::games::Rules;
use crate::round::SavedSelection;

const CONTRAST: &str = "high_contrast";
const MENU: &str = "menu";

/// The palette and the menu's choices.
#[derive(Clone)]
pub struct Preferences(pub(super) Rc<Storage>);

impl Preferences {
    /// Whether the player has chosen the high-contrast palette.
    pub fn is_high_contrast(&self) -> bool {
        self.get(CONTRAST)
            .is_some_and(|text| text.parse() == Ok(true))
    }

    /// Keeps the choice of palette.
    pub fn set_high_contrast(&self, is_high_contrast: bool) {
        self.set(CONTRAST, &is_high_contrast.to_string());
    }

    pub(crate) fn choices(&self) -> Option<(Rules, SavedSelection)> {
        read_choices(&self.get(MENU)?)
    }

    pub(crate) fn set_choices(&self, rules: Rules, words: SavedSelection) {
        self.set(MENU, &write_choices(rules, words));
    }

    fn get(&self, name: &str) -> Option<String> {
        self.0.try_read(|store| store.text(name))
    }

    /// Writes only a change, since a write makes the player wait for the disk.
    fn set(&self, name: &str, text: &str) {
        if self.get(name).as_deref() != Some(text) {
            self.0.try_write(|store| store.put_text(name, text));
        }
    }
}
