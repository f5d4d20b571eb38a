//! The content of a code.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wordnook_words::Pack;

use crate::format::{CodeError, v1};
use crate::setup::{Setup, tidy_label};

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
}

/// `game` is what version 1 writes of the set-up.
pub(in crate::format) fn write(setup: &Setup, game: &str) -> String {
    v1::json(&Content {
        game: serde_json::from_str(game).expect("version 1 writes JSON"),
        title: setup.title.clone(),
        no_coach: !setup.has_coach,
    })
}

pub(in crate::format) fn read(json: &str, pack: &Pack) -> Result<Setup, CodeError> {
    let content: Content = serde_json::from_str(json).map_err(|_| CodeError::Unplayable)?;
    Ok(Setup {
        title: content.title.as_deref().and_then(tidy_label),
        has_coach: !content.no_coach,
        ..v1::code::read(content.game.get(), false, pack)?
    })
}
