//! A saved game: its set-up and its moves. `docs/formats.md` describes the fields.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordnook_rules::{
    Guess, Lang, Limit, Outcome, PuzzleRules, Secret, Strictness, WordGuessRules,
};
use wordnook_words::{Level, Pack};

use crate::deal::run::RunState;
use crate::games::{Game, Rules};
use crate::host::moment::Moment;

use crate::setup::pool::Selection;

pub(crate) const VERSION: u64 = 1;

/// A game as it is exported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) version: u64,
    /// Its random identifier.
    pub id: String,
    pub(crate) game: GameName,
    pub(crate) rules: RuleFields,
    pub(crate) source: Source,
    /// The secret, in lower case.
    pub secret: String,
    pub(crate) clue: Option<String>,
    pub(crate) guesses: Vec<String>,
    pub(crate) helped: bool,
    pub(crate) gave_up: bool,
    pub(crate) started: Moment,
    /// The time of its last change.
    pub updated: Moment,
    pub(crate) outcome: OutcomeName,
}

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    /// What an export holds of it.
    pub record: Record,
    #[serde(default)]
    pub(crate) context: Context,
}

/// What resuming needs beyond the record. It names stored lists, so an export leaves it out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Context {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) list: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) dictionary: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) run: Option<RunState>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) any_letters: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameName {
    Puzzle,
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OutcomeName {
    Won,
    Lost,
    Unfinished,
}

/// The flags as a command line has them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RuleFields {
    pub(crate) strict: bool,
    pub(crate) hard: bool,
    pub(crate) ultra: bool,
    pub(crate) no_hints: bool,
    pub(crate) forgiving: bool,
    /// A limit in place of the usual one.
    pub(crate) limit: Option<usize>,
    pub(crate) lang: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Source {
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

impl Saved {
    /// The form in which it is stored.
    pub fn to_json(&self) -> String {
        json(self)
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a saved game holds nothing that JSON cannot")
}

impl Source {
    pub(crate) fn of_selection(selection: Selection, length: Option<usize>) -> Self {
        let level = if selection.level == Level::Easy {
            "easy"
        } else {
            "normal"
        };
        Self::BuiltIn {
            length,
            level: level.to_owned(),
            topic: selection.topic.map(|topic| topic.name().to_owned()),
        }
    }

    /// A topic or a length that this release lacks gives way, so that the game still opens.
    pub(crate) fn built_in(&self, pack: &Pack) -> Option<(Selection, Option<usize>)> {
        let Self::BuiltIn {
            length,
            level,
            topic,
        } = self
        else {
            return None;
        };
        let selection = Selection {
            level: if level == "easy" {
                Level::Easy
            } else {
                Level::Normal
            },
            topic: topic.as_ref().and_then(|name| pack.topic(name)),
        };
        Some((
            selection,
            length.filter(|&length| selection.has_length(pack, length)),
        ))
    }
}

impl RuleFields {
    pub(crate) fn of(rules: Rules, lang: Lang) -> (GameName, Self) {
        let common = Self {
            lang: lang.code().map(str::to_owned),
            ..Self::default()
        };
        match rules {
            Rules::Puzzle(rules) => (
                GameName::Puzzle,
                Self {
                    strict: rules.is_strict(),
                    hard: rules.strictness == Strictness::Hard,
                    ultra: rules.strictness == Strictness::Ultra,
                    no_hints: rules.no_hints,
                    limit: rules.limit.map(Limit::get),
                    ..common
                },
            ),
            Rules::WordGuess(rules) => (
                GameName::Guess,
                Self {
                    forgiving: rules.forgiving,
                    limit: rules.limit.map(Limit::get),
                    ..common
                },
            ),
        }
    }

    pub(crate) fn read(&self, game: GameName) -> Result<(Rules, Lang), String> {
        let limit = self
            .limit
            .map(Limit::try_from)
            .transpose()
            .map_err(|error| format!("its limit is wrong: {error}"))?;
        let lang = self.lang.as_deref().map(str::parse).transpose();
        let lang = lang.map_err(|error| format!("its language is wrong: {error}"))?;
        if self.no_hints && (self.hard || self.ultra) {
            return Err("it is a hard or ultra game without hints".to_owned());
        }
        let strictness = Strictness::of_flags(self.strict, self.hard, self.ultra);
        let rules = match game {
            GameName::Puzzle => Rules::Puzzle(PuzzleRules {
                strictness,
                no_hints: self.no_hints,
                limit,
            }),
            GameName::Guess => Rules::WordGuess(WordGuessRules {
                forgiving: self.forgiving,
                limit,
            }),
        };
        Ok((rules, lang.unwrap_or_default()))
    }
}

impl OutcomeName {
    pub(crate) fn of(game: &Game) -> Self {
        match game.outcome() {
            None => Self::Unfinished,
            Some(Outcome::Won) => Self::Won,
            Some(Outcome::OutOfGuesses | Outcome::GaveUp) => Self::Lost,
        }
    }
}

impl Record {
    /// Its line in an export.
    pub(crate) fn to_json(&self) -> String {
        json(self)
    }

    /// Whether the game was won or lost.
    pub fn is_finished(&self) -> bool {
        self.outcome != OutcomeName::Unfinished
    }

    /// The date of a daily puzzle.
    pub fn day(&self) -> Option<Date> {
        match self.source {
            Source::Daily { date } => Some(date),
            _ => None,
        }
    }

    /// Of two records of one game, the one that got further has the greater value.
    pub(crate) fn progress(&self) -> (bool, usize, bool) {
        (self.is_finished(), self.guesses.len(), self.helped)
    }

    /// Plays the moves again without a dictionary, or says why they are no game.
    pub(crate) fn replay(&self) -> Result<Game, String> {
        let (rules, lang) = self.rules.read(self.game)?;
        let secret = Secret::parse(&self.secret, lang)
            .map_err(|error| format!("its secret is no word: {error}"))?;
        if secret.is_phrase() && self.game == GameName::Puzzle {
            return Err("its secret is a phrase, which Word Puzzle does not play".to_owned());
        }
        if self.day().is_some() && !rules.is_strict() {
            return Err("it is a daily puzzle that is not strict".to_owned());
        }
        let mut round = Game::new(rules, secret);
        for (text, number) in self.guesses.iter().zip(1_usize..) {
            let guess = Guess::parse(text, lang).ok();
            if guess
                .and_then(|guess| round.play(&guess, &|_| true).ok())
                .is_none()
            {
                return Err(format!("its guess {number} could not have been played"));
            }
        }
        if self.gave_up {
            round.give_up();
        }
        let has_given_up = round.outcome() == Some(Outcome::GaveUp);
        match (OutcomeName::of(&round), has_given_up) == (self.outcome, self.gave_up) {
            true => Ok(round),
            false => Err("its outcome is not what its guesses give".to_owned()),
        }
    }
}
