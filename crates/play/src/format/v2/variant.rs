//! What makes a game of version 1 one of several boards, or its secret dodge.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use wordnook_rules::{PuzzleRules, Strictness};

use crate::games::{BoardsRules, EvilRules, GameRules, Rules};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::format) struct Variant {
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<usize>,
    #[serde(skip_serializing_if = "Not::not")]
    evil: bool,
}

impl Variant {
    /// An ordinary game has none.
    pub(in crate::format) fn of(rules: Rules) -> Option<Self> {
        (!rules.is_ordinary()).then(|| Self {
            boards: Some(rules.boards()).filter(|&boards| boards > 1),
            evil: rules.dodges(),
        })
    }

    /// The rules that version 1 has read with this added, if they go together.
    pub(in crate::format) fn apply(variant: Option<Self>, rules: Rules) -> Option<Rules> {
        let Self { boards, evil } = variant.unwrap_or_default();
        match (boards, evil, rules) {
            (None, false, _) => Some(rules),
            (None, true, _) => EvilRules::of(rules),
            (
                Some(count),
                false,
                Rules::Puzzle(PuzzleRules {
                    strictness: Strictness::Strict,
                    no_hints: false,
                    limit,
                }),
            ) => Some(BoardsRules::try_from(count).ok()?.with_limit(limit)),
            _ => None,
        }
    }
}
