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
        self.0
            .text(CONTRAST)
            .is_some_and(|text| text.parse() == Ok(true))
    }

    /// Keeps the choice of palette.
    pub fn set_high_contrast(&self, is_high_contrast: bool) {
        self.0.set_text(CONTRAST, &is_high_contrast.to_string());
    }

    pub(crate) fn choices(&self) -> Option<(Rules, SavedSelection)> {
        read_choices(&self.0.text(MENU)?)
    }

    pub(crate) fn set_choices(&self, rules: Rules, words: SavedSelection) {
        self.0.set_text(MENU, &write_choices(rules, words));
    }
}
