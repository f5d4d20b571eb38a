//! The last choices of the menu. Those of an ordinary game are as version 1 has them.

use serde::{Deserialize, Serialize};
use wordnook_rules::Lang;

use super::variant::Variant;
use crate::format::v1::game::SourceFields;
use crate::format::v1::json;
use crate::format::v1::rules::{self, GameName, RuleFields};
use crate::games::Rules;
use crate::round::{SavedSelection, Source};

#[derive(Serialize, Deserialize)]
struct Choices(
    GameName,
    RuleFields,
    SourceFields,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Variant>,
);

pub(crate) fn write_choices(rules: Rules, words: SavedSelection) -> String {
    let (game, fields) = rules::write(rules, Lang::default());
    json(&Choices(
        game,
        fields,
        Source::BuiltIn(words).into(),
        Variant::of(rules),
    ))
}

pub(crate) fn read_choices(json: &str) -> Option<(Rules, SavedSelection)> {
    let Choices(game, fields, source, variant) = serde_json::from_str(json).ok()?;
    let Source::BuiltIn(words) = source.into() else {
        return None;
    };
    Some((
        Variant::apply(variant, rules::read(game, &fields).ok()?.0)?,
        words,
    ))
}
