//! The choices of a menu, each with a line that says what it means.

mod offers;
pub(crate) mod shortcuts;

use jiff::civil::Date;
use wordnook_rules::{Lang, Limit, PuzzleRules, Strictness, WordGuessRules};
use wordnook_words::Pack;

use crate::format::record::{GameName, RuleFields, Source};
use crate::games::Rules;
use crate::history::History;
use crate::setup::pool::Selection;
use crate::setup::{Secrets, Setup};

/// The name under which the choices are stored.
const STORED_AS: &str = "menu";

/// What the player has chosen. Whatever is chosen can be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    is_word_guess: bool,
    puzzle: PuzzleRules,
    word_guess: WordGuessRules,
    limit: Option<Limit>,
    length: Option<usize>,
    selection: Selection,
}

/// One line of a menu.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Setting {
    /// What is being chosen.
    pub name: &'static str,
    /// The name of each option.
    pub labels: Vec<String>,
    /// The index of the option that holds.
    pub chosen: usize,
    /// What that option means.
    pub meaning: String,
    #[serde(skip)]
    results: Vec<Choices>,
}

/// An option's name, its meaning, and the choices once it is taken.
type Offer = (String, String, Choices);

impl Setting {
    /// The choices with another of this setting's options.
    pub fn choose(&self, index: usize) -> Option<Choices> {
        self.results.get(index).copied()
    }
}

impl Choices {
    /// The lines of the menu.
    pub fn settings(self, pack: &Pack) -> Vec<Setting> {
        vec![
            self.setting("Game", self.games()),
            self.setting("Rules", self.rule_sets()),
            self.setting("Length", self.lengths(pack)),
            self.setting("Level", self.levels(pack)),
            self.setting("Topic", self.topics(pack)),
        ]
    }

    /// One more line, for a front end that has no options to give a limit.
    pub fn limit_setting(self) -> Setting {
        let offer = |limit: Option<Limit>| {
            let choices = Self { limit, ..self };
            let meaning = choices
                .rules()
                .limit()
                .map_or("No limit.".to_owned(), |limit| {
                    format!("At most {limit} guesses.")
                });
            (
                limit.map_or("Usual".to_owned(), |limit| limit.get().to_string()),
                meaning,
                choices,
            )
        };
        let limits = [3, 4, 5, 6, 7, 8, 10, 12, 15, 20].map(|limit: usize| limit.try_into().ok());
        self.setting(
            "Guesses",
            [None].into_iter().chain(limits).map(offer).collect(),
        )
    }

    /// The game that these choices describe.
    pub fn setup(self, pack: &Pack) -> Setup {
        Setup {
            length: self.length,
            ..Setup::new(self.rules(), Secrets::BuiltIn(self.selection), pack)
        }
    }

    /// The puzzle of a day, in hard or ultra mode if that is chosen.
    pub fn daily(self, date: Date, pack: &Pack) -> Setup {
        let strictness = if self.is_word_guess {
            Strictness::Strict
        } else {
            self.puzzle.strictness
        };
        Setup::daily(date, strictness, pack)
    }

    /// The choices that were last played, or the usual ones.
    pub fn recall(history: &History) -> Self {
        let stored = history.recall::<(GameName, RuleFields, Source)>(STORED_AS);
        let read = |(game, fields, source): (GameName, RuleFields, Source)| {
            let (selection, length) = source.built_in(history.pack())?;
            let choices = Self {
                length,
                limit: fields.limit.and_then(|limit| limit.try_into().ok()),
                ..Self::default()
            }
            .with(selection, history.pack());
            Some(match fields.read(game).ok()?.0 {
                Rules::Puzzle(puzzle) => Self {
                    puzzle: PuzzleRules {
                        limit: None,
                        ..puzzle
                    },
                    ..choices
                },
                Rules::WordGuess(word_guess) => Self {
                    word_guess: WordGuessRules {
                        limit: None,
                        ..word_guess
                    },
                    is_word_guess: true,
                    ..choices
                },
            })
        };
        stored.and_then(read).unwrap_or_default()
    }

    /// Keeps the choices for the next menu.
    pub fn remember(self, history: &History) {
        let (game, fields) = RuleFields::of(self.rules(), Lang::default());
        history.remember(
            STORED_AS,
            &(
                game,
                fields,
                Source::of_selection(self.selection, self.length),
            ),
        );
    }

    /// The game and its rules.
    pub fn rules(self) -> Rules {
        if self.is_word_guess {
            Rules::WordGuess(WordGuessRules {
                limit: self.limit,
                ..self.word_guess
            })
        } else {
            Rules::Puzzle(PuzzleRules {
                limit: self.limit,
                ..self.puzzle
            })
        }
    }

    fn setting(self, name: &'static str, offers: Vec<Offer>) -> Setting {
        let chosen = offers.iter().position(|offer| offer.2 == self).unwrap_or(0);
        Setting {
            name,
            chosen,
            meaning: offers
                .get(chosen)
                .map(|offer| offer.1.clone())
                .unwrap_or_default(),
            results: offers.iter().map(|offer| offer.2).collect(),
            labels: offers.into_iter().map(|offer| offer.0).collect(),
        }
    }
}
