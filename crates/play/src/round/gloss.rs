//! What there is to say of a secret: its clue and its definition.

use wordnook_rules::Secret;

use crate::setup::{Origin, Setup};

#[derive(Clone, Debug, Default)]
pub(crate) struct Gloss {
    /// As its writer wrote it.
    pub(crate) clue: Option<String>,
    /// The same without the secret in it.
    pub(super) safe_clue: Option<String>,
    /// Whether the clue is on show from the start.
    pub(crate) is_clue_given: bool,
    /// The built-in one, unless a clue on show takes its place.
    pub(crate) definition: Option<&'static str>,
}

impl Gloss {
    /// Gives a secret the definition and, if it has none, the clue that its set-up implies.
    pub(super) fn new(secret: &Secret, clue: Option<String>, setup: &Setup) -> Self {
        let meaning = |word: &String| setup.selection().meaning(&setup.pack, word);
        let find = || secret.word().spellings().iter().find_map(meaning);
        let built_in = match setup.origin {
            _ if secret.is_phrase() => None,
            _ if setup.has_built_in_meaning(secret) => find(),
            // Its list has gone, and only its clue tells that it had the pack's.
            Origin::LostList => find().filter(|found| clue.as_deref() == Some(found.clue)),
            _ => None,
        };
        let is_own = |clue: &String| built_in.is_none_or(|found| found.clue != clue);
        let is_clue_given = clue.as_ref().is_some_and(is_own)
            && (setup.origin != Origin::Player || setup.list().is_some());
        let hidden = clue
            .as_ref()
            .filter(|clue| is_own(clue))
            .map(|clue| secret.hide_in(clue));
        Self {
            safe_clue: hidden.or_else(|| Some(built_in?.clue.to_owned())),
            clue: clue.or_else(|| Some(built_in?.clue.to_owned())),
            is_clue_given,
            // A clue that is on show explains the word in the sense that its writer meant.
            definition: built_in.map(|found| found.text).filter(|_| !is_clue_given),
        }
    }
}
