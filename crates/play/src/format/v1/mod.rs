//! Format version 1.

pub(super) mod code;
pub(super) mod game;
pub(super) mod rules;

pub(super) const VERSION: u64 = 1;

pub(super) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("these structs hold nothing that JSON cannot")
}
