//! A game in an export, and in a store.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::context::ContextFields;
use super::variant::Variant;
use super::{VERSION, read_pack, write_pack};
use crate::format::RecordError;
use crate::format::v1::game as v1;
use crate::format::v1::json;
use crate::round::{Context, SavedGame};

/// It is read as its two parts, since a flattened struct cannot name the field that is wrong.
#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    base: v1::Record,
    #[serde(flatten)]
    additions: Additions,
}

/// Version 1 ignores these and still plays the game, but for the first three.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Additions {
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    further: Vec<(String, Option<String>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    clue_asked: bool,
    #[serde(skip_serializing_if = "Not::not")]
    any_letters: bool,
    #[serde(skip_serializing_if = "Not::not")]
    after_previous: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored<R> {
    record: R,
    #[serde(default)]
    context: ContextFields,
    place: Option<i64>,
}

/// A line of an export.
pub(crate) struct Exported {
    pub(crate) game: SavedGame,
    /// Whether it was played after the line before it, though its time is earlier.
    pub(crate) is_after_previous: bool,
}

/// A game in the form in which a store keeps it.
pub fn write_stored(game: &SavedGame) -> String {
    json(&Stored {
        record: Record::of(game, false),
        context: ContextFields::of(game.context.clone()),
        place: Some(game.place),
    })
}

/// Reads what [`write_stored`] wrote, in this version or the first.
pub fn read_stored(json: &str) -> Option<SavedGame> {
    let stored: Stored<&serde_json::value::RawValue> = serde_json::from_str(json).ok()?;
    let record = Record {
        base: serde_json::from_str(stored.record.get()).ok()?,
        additions: serde_json::from_str(stored.record.get()).ok()?,
    };
    if !(1..=VERSION).contains(&record.base.version) {
        return None;
    }
    let context = stored.context.into_context(&record.base.id);
    let mut game = record.into_game(context).ok()?;
    game.place = stored.place.unwrap_or(game.place);
    Some(game)
}

pub(crate) fn write_exported(line: &Exported) -> String {
    json(&Record::of(&line.game, line.is_after_previous))
}

pub(in crate::format) fn read_exported(line: &str) -> Result<Exported, RecordError> {
    let record = Record {
        base: crate::format::parse(line)?,
        additions: crate::format::parse(line)?,
    };
    Ok(Exported {
        is_after_previous: record.additions.after_previous,
        game: record.into_game(Context::default())?,
    })
}

impl Record {
    fn of(game: &SavedGame, after_previous: bool) -> Self {
        let pack = write_pack(game.pack);
        let mut base = v1::Record::of(game);
        let has_new_letters = game.first_table().is_some_and(|first| first != game.lang);
        if pack.is_some() || has_new_letters || !game.rules.is_ordinary() {
            base.version = VERSION;
        }
        let additions = Additions {
            variant: Variant::of(game.rules),
            further: game.further.clone(),
            pack,
            clue_asked: game.help.clue,
            any_letters: game.context.takes_any_letters,
            after_previous,
        };
        Self { base, additions }
    }

    fn into_game(self, context: Context) -> Result<SavedGame, RecordError> {
        let is_first_version = self.base.version != VERSION;
        let mut game = self.base.into_game(context)?;
        if is_first_version {
            game.lang = game.first_table().unwrap_or(game.lang);
        } else {
            game.pack = read_pack(self.additions.pack).ok_or(RecordError::Lang)?;
            game.rules = Variant::apply(self.additions.variant, game.rules)
                .ok_or_else(|| RecordError::WrongField("variant".to_owned()))?;
            game.further = self.additions.further;
        }
        game.help.clue = self.additions.clue_asked;
        game.context.takes_any_letters |= self.additions.any_letters;
        Ok(game)
    }
}
