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
    source: Option<SourceFields>,
}

/// `game` is what version 1 writes of the set-up.
pub(in crate::format) fn write(setup: &Setup, game: &str) -> String {
    v1::json(&Content {
        game: serde_json::from_str(game).expect("version 1 writes JSON"),
        title: setup.title.clone(),
        no_coach: !setup.has_coach,
        variant: Variant::of(setup.rules),
        pack: write_pack(setup.stored_pack()),
        source: (setup.rules.dodges() && setup.list().is_none())
            .then(|| Source::BuiltIn(SavedSelection::new(setup.selection(), setup.length)).into()),
    })
}

pub(in crate::format) fn read(json: &str, pack: &Pack) -> Result<Setup, CodeError> {
    let content: Content = serde_json::from_str(json).map_err(|_| CodeError::Unplayable)?;
    let pack = &pack_of(read_pack(content.pack).ok_or(CodeError::Unplayable)?, pack)?;
    let mut setup = v1::code::read(content.game.get(), false, pack)?;
    setup.rules = Variant::apply(content.variant, setup.rules).ok_or(CodeError::Unplayable)?;
    setup.title = content.title.as_deref().and_then(tidy_label);
    setup.has_coach = !content.no_coach;
    match content.source.map(Source::from) {
        Some(Source::BuiltIn(words)) if setup.rules.dodges() => {
            // It holds no secret, and so is the game that the same choices give.
            let (selection, length) = words.in_pack(pack);
            (setup.secrets, setup.length) = (Secrets::BuiltIn(selection), length);
            setup.origin = Origin::Player;
        }
        Some(_) => return Err(CodeError::Unplayable),
        None => {}
    }
    Ok(setup)
}
