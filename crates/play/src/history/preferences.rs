//! What a player last chose.

use std::rc::Rc;

use wordnook_rules::Lang;

use super::storage::Storage;
use crate::format::{read_choices, write_choices};
use crate::games::Rules;
use crate::round::SavedSelection;

const CONTRAST: &str = "high_contrast";
const MENU: &str = "menu";
const WORDS: &str = "words";
const INTERFACE: &str = "interface";

/// The palette, the languages and the menu's choices.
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

    /// The language of the built-in words that was chosen in the menu.
    pub fn words(&self) -> Option<Lang> {
        self.0.text(WORDS)?.parse().ok()
    }

    /// Keeps that choice.
    pub fn set_words(&self, lang: Lang) {
        self.0.set_text(WORDS, lang.code().unwrap_or_default());
    }

    /// The language of the interface that was chosen in the menu.
    pub fn interface(&self) -> Option<Lang> {
        self.0.text(INTERFACE)?.parse().ok()
    }

    /// Keeps that choice.
    pub fn set_interface(&self, code: &str) {
        self.0.set_text(INTERFACE, code);
    }

    pub(crate) fn choices(&self) -> Option<(Rules, SavedSelection)> {
        read_choices(&self.0.text(MENU)?)
    }

    pub(crate) fn set_choices(&self, rules: Rules, words: SavedSelection) {
        self.0.set_text(MENU, &write_choices(rules, words));
    }
}
