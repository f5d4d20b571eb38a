//! The content of a code.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wordnook_words::Pack;

use super::variant::Variant;
use super::{read_pack, write_pack};
use crate::format::code::pack_of;
use crate::format::v1::game::SourceFields;
use crate::format::{CodeError, v1};
use crate::round::{SavedSelection, Source};
use crate::setup::{Origin, Secrets, Setup, tidy_label};

/// A field that this release does not know may be a rule, so it is refused.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Content<'a> {
    /// The content of version 1, whose words are read by today's table of letters.
    #[serde(borrow)]
    game: &'a RawValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_coach: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    /// The built-in words that a secret dodges among, in place of any in `game`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(borrow)]
    source: Option<&'a RawValue>,
}

/// `game` is what version 1 writes of the set-up.
pub(in crate::format) fn write(setup: &Setup, game: &str) -> String {
    let source = (setup.rules.dodges() && setup.list().is_none()).then(|| write_source(setup));
    let raw = |json| serde_json::from_str(json).expect("version 1 writes JSON");
    v1::json(&Content {
        game: raw(game),
        title: setup.title.clone(),
        no_coach: !setup.has_coach,
        variant: Variant::of(setup.rules),
        pack: write_pack(setup.stored_pack()),
        source: source.as_deref().map(raw),
    })
}

fn write_source(setup: &Setup) -> String {
    let words = SavedSelection::new(setup.selection(), setup.length);
    v1::json(&SourceFields::from(Source::BuiltIn(words)))
}

pub(in crate::format) fn read(json: &str, pack: &Pack) -> Result<Setup, CodeError> {
    let content: Content = serde_json::from_str(json).map_err(|error| {
        match error.to_string().starts_with("unknown field") {
            true => CodeError::Newer,
            false => CodeError::Unplayable,
        }
    })?;
    let pack = &pack_of(read_pack(content.pack).ok_or(CodeError::Unplayable)?, pack)?;
    let mut setup = v1::code::read(content.game.get(), false, pack)?;
    setup.rules = Variant::apply(content.variant, setup.rules).ok_or(CodeError::Unplayable)?;
    setup.title = content.title.as_deref().and_then(tidy_label);
    setup.has_coach = !content.no_coach;
    if let Some(source) = content.source {
        read_source(source.get(), &mut setup, pack)?;
    }
    Ok(setup)
}

/// Such a code holds no secret, and so is the game that the same choices give.
fn read_source(json: &str, setup: &mut Setup, pack: &Pack) -> Result<(), CodeError> {
    let has_no_words = matches!(&setup.secrets, Secrets::Chosen(words) if words.is_empty());
    let words = match serde_json::from_str::<SourceFields>(json).map(Source::from) {
        Ok(Source::BuiltIn(words)) if setup.rules.dodges() && has_no_words => words,
        _ => return Err(CodeError::Unplayable),
    };
    let (selection, length) = words.in_pack(pack);
    (setup.secrets, setup.length) = (Secrets::BuiltIn(selection), length);
    setup.origin = Origin::Player;
    // A topic, level or field that was dropped on the way would make it another game.
    match write_source(setup) == json {
        true => Ok(()),
        false => Err(CodeError::Newer),
    }
}
