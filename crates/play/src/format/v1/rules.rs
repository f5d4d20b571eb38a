//! A game and its rules.

use serde::{Deserialize, Serialize};
use wordnook_rules::{Lang, Limit, PuzzleRules, Strictness, WordGuessRules};

use crate::format::RecordError;
use crate::games::{Flag, Rules};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::format) enum GameName {
    Puzzle,
    Guess,
}

/// The flags as a command line has them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::format) struct RuleFields {
    pub(super) strict: bool,
    pub(super) hard: bool,
    pub(super) ultra: bool,
    pub(super) no_hints: bool,
    pub(super) forgiving: bool,
    /// A limit in place of the usual one.
    pub(super) limit: Option<usize>,
    pub(super) lang: Option<String>,
}

pub(in crate::format) fn write(rules: Rules, lang: Lang) -> (GameName, RuleFields) {
    let game = match rules.takes_only_words() {
        true => GameName::Puzzle,
        false => GameName::Guess,
    };
    let mut fields = RuleFields {
        strict: rules.is_strict(),
        forgiving: rules.dodges() && game == GameName::Guess,
        limit: rules.chosen_limit().map(Limit::get),
        lang: lang.code().map(str::to_owned),
        ..RuleFields::default()
    };
    for flag in rules.flags() {
        match flag {
            Flag::Strict | Flag::Boards(_) => {}
            Flag::Hard => fields.hard = true,
            Flag::Ultra => fields.ultra = true,
            Flag::NoHints => fields.no_hints = true,
            Flag::Forgiving => fields.forgiving = true,
        }
    }
    (game, fields)
}

pub(in crate::format) fn read(
    game: GameName,
    fields: &RuleFields,
) -> Result<(Rules, Lang), RecordError> {
    let &RuleFields {
        strict,
        hard,
        ultra,
        no_hints,
        forgiving,
        ..
    } = fields;
    let limit = fields
        .limit
        .map(Limit::try_from)
        .transpose()
        .map_err(|_| RecordError::Limit)?;
    let lang = fields
        .lang
        .as_deref()
        .map(str::parse)
        .transpose()
        .map_err(|_| RecordError::Lang)?;
    if no_hints && (hard || ultra) {
        return Err(RecordError::HardWithoutHints);
    }
    let strictness = Strictness::of_flags(strict, hard, ultra);
    let rules = match game {
        GameName::Puzzle => Rules::Puzzle(PuzzleRules {
            strictness,
            no_hints,
            limit,
        }),
        GameName::Guess => Rules::WordGuess(WordGuessRules { forgiving, limit }),
    };
    Ok((rules, lang.unwrap_or_default()))
}
