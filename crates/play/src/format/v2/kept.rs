//! A kept list and the note of a run, each as a text of a store.

use serde::{Deserialize, Serialize};

use super::context::ContextFields;
use super::variant::Variant;
use super::{read_pack, write_pack};
use crate::format::v1::json;
use crate::format::v1::rules::{self, GameName, RuleFields};
use crate::lists::{KeptList, RunNote};

#[derive(Serialize, Deserialize)]
struct ListFields {
    game: GameName,
    rules: RuleFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    context: ContextFields,
    shared: bool,
    own: bool,
    file: Option<String>,
    words: usize,
    count: Option<usize>,
    time: String,
}

#[derive(Serialize, Deserialize)]
struct NoteFields {
    game: String,
    step: usize,
    name: Option<String>,
    started: String,
    first_place: i64,
    place: i64,
    found: usize,
    played: usize,
    total: usize,
    #[serde(default)]
    begun: bool,
    open: bool,
}

/// All that makes it this list and no other.
pub(crate) fn write_identity(list: &KeptList) -> String {
    let (game, rules) = rules::write(list.rules, list.lang);
    json(&(
        game,
        rules,
        Variant::of(list.rules),
        write_pack(list.pack),
        ContextFields::of(list.context.clone()),
    ))
}

pub(crate) fn write_kept(list: &KeptList) -> String {
    let (game, rules) = rules::write(list.rules, list.lang);
    json(&ListFields {
        game,
        rules,
        variant: Variant::of(list.rules),
        pack: write_pack(list.pack),
        context: ContextFields::of(list.context.clone()),
        shared: list.is_shared,
        own: list.is_own,
        file: list.file_name.clone(),
        words: list.words,
        count: list.count,
        time: list.time.to_string(),
    })
}

pub(crate) fn read_kept(key: &str, json: &str) -> Option<KeptList> {
    let fields: ListFields = serde_json::from_str(json).ok()?;
    let (rules, lang) = rules::read(fields.game, &fields.rules).ok()?;
    Some(KeptList {
        key: key.to_owned(),
        rules: Variant::apply(fields.variant, rules)?,
        lang,
        pack: read_pack(fields.pack)?,
        context: fields.context.into_context(key),
        is_shared: fields.shared,
        is_own: fields.own,
        file_name: fields.file,
        words: fields.words,
        count: fields.count,
        time: fields.time.parse().ok()?,
    })
}

pub(crate) fn write_note(note: &RunNote) -> String {
    json(&NoteFields {
        game: note.game.clone(),
        step: note.step,
        name: note.name.clone(),
        started: note.started.to_string(),
        first_place: note.first_place,
        place: note.place,
        found: note.found,
        played: note.played,
        total: note.total,
        begun: note.is_begun,
        open: note.is_open,
    })
}

pub(crate) fn read_note(list: &str, id: &str, json: &str) -> Option<RunNote> {
    let fields: NoteFields = serde_json::from_str(json).ok()?;
    Some(RunNote {
        list: list.to_owned(),
        id: id.to_owned(),
        game: fields.game,
        step: fields.step,
        name: fields.name,
        started: fields.started.parse().ok()?,
        first_place: fields.first_place,
        place: fields.place,
        found: fields.found,
        played: fields.played,
        total: fields.total,
        is_begun: fields.begun || fields.played > 0,
        is_open: fields.open,
    })
}
