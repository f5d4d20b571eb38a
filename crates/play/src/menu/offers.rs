//! The options of each line of the menu, with what they mean.

use wordnook_rules::{PuzzleRules, Strictness, WordGuessRules};
use wordnook_words::{Level, Pack, Topic};

use super::{Choices, Offer};
use crate::setup::pool::Selection;

impl Choices {
    pub(super) fn games(self) -> Vec<Offer> {
        let offer = |is_word_guess: bool, meaning: &str| {
            let choices = Self {
                is_word_guess,
                ..self
            };
            (choices.rules().game_name().into(), meaning.into(), choices)
        };
        vec![
            offer(
                false,
                "Guess whole words. Each hint shows which letters are right.",
            ),
            offer(true, "Reveal a hidden word letter by letter, in ten turns."),
        ]
    }

    pub(super) fn rule_sets(self) -> Vec<Offer> {
        use Strictness::{Hard, Relaxed, Strict, Ultra};
        let word_guess = |label: &str, forgiving: bool, meaning: &str| {
            let word_guess = WordGuessRules {
                forgiving,
                limit: None,
            };
            (label.into(), meaning.into(), Self { word_guess, ..self })
        };
        let puzzle = |label: &str, strictness: Strictness, no_hints: bool, meaning: &str| {
            let puzzle = PuzzleRules {
                strictness,
                no_hints,
                limit: None,
            };
            (label.into(), meaning.into(), Self { puzzle, ..self })
        };
        if self.is_word_guess {
            return vec![
                word_guess(
                    "Classic",
                    false,
                    "Every guess costs a turn, a right letter too.",
                ),
                word_guess(
                    "Forgiving",
                    true,
                    "Only a miss costs a turn, as in hangman.",
                ),
            ];
        }
        vec![
            puzzle(
                "Classic",
                Relaxed,
                false,
                "As many guesses as you like, and any letters will do.",
            ),
            puzzle(
                "Strict",
                Strict,
                false,
                "Six guesses and real words only, as in Wordle.",
            ),
            puzzle(
                "Hard",
                Hard,
                false,
                "Strict, and you must use each letter that you have found.",
            ),
            puzzle(
                "Ultra",
                Ultra,
                false,
                "Strict, and each guess must agree with every hint.",
            ),
            puzzle(
                "No hints",
                Relaxed,
                true,
                "You learn only right or wrong, so ask for the clue.",
            ),
        ]
    }

    pub(super) fn lengths(self, pack: &Pack) -> Vec<Offer> {
        let (shortest, longest) = self.rules().usual_lengths().into_inner();
        let usual = if shortest == longest {
            format!("Words of {shortest} letters, as is usual for these rules.")
        } else {
            format!("A mix of words from {shortest} to {longest} letters.")
        };
        let fixed = pack.secret_lengths().filter_map(|number| {
            let length = Some(number);
            let size = Some(self.selection.count(pack, number)).filter(|&size| size > 0)?;
            let meaning = format!("Only words of {number} letters: there are {size}.");
            Some((number.to_string(), meaning, Self { length, ..self }))
        });
        let usual = (
            "Usual".to_owned(),
            usual,
            Self {
                length: None,
                ..self
            },
        );
        [usual].into_iter().chain(fixed).collect()
    }

    pub(super) fn topics(self, pack: &Pack) -> Vec<Offer> {
        let offer = |topic: Option<Topic>| {
            let choices = self.with(
                Selection {
                    topic,
                    ..self.selection
                },
                pack,
            );
            let Some(name) = topic.map(Topic::name) else {
                return (
                    "Any".into(),
                    "Words about anything. Or choose a topic.".into(),
                    choices,
                );
            };
            let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
            (
                initial.to_uppercase() + rest,
                format!("Only words of the topic {name}."),
                choices,
            )
        };
        [None]
            .into_iter()
            .chain(pack.topics().map(Some))
            .map(offer)
            .collect()
    }

    /// A length gives way where the new selection has no word of it.
    pub(super) fn with(self, selection: Selection, pack: &Pack) -> Self {
        let length = self
            .length
            .filter(|&length| selection.has_length(pack, length));
        Self {
            selection,
            length,
            ..self
        }
    }

    pub(super) fn levels(self, pack: &Pack) -> Vec<Offer> {
        let offer = |label: &str, level: Level, meaning: &str| {
            (
                label.into(),
                meaning.into(),
                self.with(
                    Selection {
                        level,
                        ..self.selection
                    },
                    pack,
                ),
            )
        };
        vec![
            offer(
                "Normal",
                Level::Normal,
                "All the words, everyday ones and rarer ones.",
            ),
            offer("Easy", Level::Easy, "Only words that a ten-year-old knows."),
        ]
    }
}
