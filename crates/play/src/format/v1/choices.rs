//! The last choices of the menu.

use wordnook_rules::Lang;

use super::game::SourceFields;
use super::{json, rules};
use crate::games::Rules;
use crate::round::{SavedSelection, Source};

pub(crate) fn write_choices(rules: Rules, words: SavedSelection) -> String {
    let (game, fields) = rules::write(rules, Lang::default());
    json(&(game, fields, SourceFields::from(Source::BuiltIn(words))))
}

pub(crate) fn read_choices(json: &str) -> Option<(Rules, SavedSelection)> {
    let (game, fields, source): (_, _, SourceFields) = serde_json::from_str(json).ok()?;
    let Source::BuiltIn(words) = source.into() else {
        return None;
    };
    Some((rules::read(game, &fields).ok()?.0, words))
}
