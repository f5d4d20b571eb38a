//! A game in an export, and in a store.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordnook_rules::{Lang, Outcome};
use wordnook_words::Level;

use super::VERSION;
use super::rules::{self, GameName, RuleFields};
use crate::format::RecordError;
use crate::host::Moment;
use crate::round::{Context, Help, ReplayError, SavedGame, SavedSelection, Source};

const MAX_ID_BYTES: usize = 128;

#[derive(Serialize, Deserialize)]
pub(in crate::format) struct Record {
    pub(in crate::format) version: u64,
    pub(in crate::format) id: String,
    game: GameName,
    rules: RuleFields,
    source: SourceFields,
    secret: String,
    clue: Option<String>,
    guesses: Vec<String>,
    helped: bool,
    gave_up: bool,
    started: String,
    updated: String,
    outcome: OutcomeName,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(in crate::format) enum SourceFields {
    BuiltIn {
        length: Option<usize>,
        level: String,
        topic: Option<String>,
    },
    Daily {
        date: Date,
    },
    List,
    Code,
    Practice,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OutcomeName {
    Won,
    Lost,
    Unfinished,
}

impl Record {
    pub(in crate::format) fn of(saved: &SavedGame) -> Self {
        let (game, rules) = rules::write(saved.rules, saved.lang);
        Self {
            version: VERSION,
            id: saved.id.clone(),
            game,
            rules,
            source: saved.source.clone().into(),
            secret: saved.secret.clone(),
            clue: saved.clue.clone(),
            guesses: saved.guesses.clone(),
            helped: saved.help.coach,
            gave_up: saved.outcome == Some(Outcome::GaveUp),
            started: saved.started.to_string(),
            updated: saved.updated.to_string(),
            outcome: match saved.outcome {
                None => OutcomeName::Unfinished,
                Some(Outcome::Won) => OutcomeName::Won,
                Some(Outcome::OutOfGuesses | Outcome::GaveUp) => OutcomeName::Lost,
            },
        }
    }

    pub(in crate::format) fn into_game(self, context: Context) -> Result<SavedGame, RecordError> {
        let started = self.started.parse().map_err(RecordError::Time)?;
        let updated: Moment = self.updated.parse().map_err(RecordError::Time)?;
        if !(1..=MAX_ID_BYTES).contains(&self.id.len()) {
            return Err(RecordError::Id { most: MAX_ID_BYTES });
        }
        let (rules, lang) = rules::read(self.game, &self.rules)?;
        let outcome = match (self.outcome, self.gave_up) {
            (OutcomeName::Unfinished, false) => None,
            (OutcomeName::Won, false) => Some(Outcome::Won),
            (OutcomeName::Lost, false) => Some(Outcome::OutOfGuesses),
            (OutcomeName::Lost, true) => Some(Outcome::GaveUp),
            (_, true) => return Err(RecordError::Replay(ReplayError::Outcome)),
        };
        Ok(SavedGame {
            id: self.id,
            secret: self.secret,
            updated,
            place: updated.milliseconds(),
            started,
            rules,
            lang,
            pack: Lang::ENGLISH,
            source: self.source.into(),
            clue: self.clue,
            further: Vec::new(),
            guesses: self.guesses,
            help: Help {
                coach: self.helped,
                clue: false,
            },
            outcome,
            context,
        })
    }
}

impl From<Source> for SourceFields {
    fn from(source: Source) -> Self {
        match source {
            Source::BuiltIn(SavedSelection {
                level,
                topic,
                length,
            }) => {
                let level = match level {
                    Level::Easy => "easy".to_owned(),
                    Level::Normal => "normal".to_owned(),
                };
                Self::BuiltIn {
                    length,
                    level,
                    topic,
                }
            }
            Source::Daily(date) => Self::Daily { date },
            Source::List => Self::List,
            Source::Code => Self::Code,
            Source::Practice => Self::Practice,
        }
    }
}

impl From<SourceFields> for Source {
    fn from(fields: SourceFields) -> Self {
        match fields {
            SourceFields::BuiltIn {
                length,
                level,
                topic,
            } => {
                let level = if level == "easy" {
                    Level::Easy
                } else {
                    Level::Normal
                };
                Self::BuiltIn(SavedSelection {
                    level,
                    topic,
                    length,
                })
            }
            SourceFields::Daily { date } => Self::Daily(date),
            SourceFields::List => Self::List,
            SourceFields::Code => Self::Code,
            SourceFields::Practice => Self::Practice,
        }
    }
}
