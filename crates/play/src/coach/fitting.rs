//! The words that fit a game so far.

use serde::Serialize;
use wordnook_coach::Answer;
use wordnook_rules::Strictness;
use wordnook_text::{Catalogue, Say};
use wordnook_words::Entry;

use super::question::Question;
use super::review::MAX_NAMED;
use crate::games::Rules;

/// It serialises as the first fields of `wordnook solve`, and is said as sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fitting {
    remaining: usize,
    words: Vec<String>,
    others: Vec<String>,
    /// The same as `words`, as their list spells them.
    #[serde(skip)]
    spellings: Vec<String>,
    #[serde(skip)]
    pub(super) has_moves: bool,
    #[serde(skip)]
    pub(super) is_solved: bool,
    /// Whether no listed word fits, though one would if repeated letters were counted.
    #[serde(skip)]
    wants_strict: bool,
}

impl Fitting {
    /// It takes no search.
    pub fn new(question: &Question) -> Self {
        let played = question.moves.len();
        let fitting = question.listed(played).fitting();
        let texts = |entries: &[Entry]| entries.iter().map(|entry| entry.word.to_owned()).collect();
        Self {
            remaining: fitting.len(),
            words: texts(&fitting),
            others: texts(&question.others(played)),
            spellings: fitting
                .iter()
                .map(|entry| entry.spelling.to_owned())
                .collect(),
            has_moves: played > 0,
            is_solved: question
                .moves
                .iter()
                .any(|played| played.answer == Answer::Won),
            wants_strict: fitting.is_empty() && fits_if_strict(question),
        }
    }
}

fn fits_if_strict(question: &Question) -> bool {
    let mut strict = question.clone();
    match &mut strict.setup.rules {
        Rules::Puzzle(rules) if !rules.is_strict() => rules.strictness = Strictness::Strict,
        _ => return false,
    }
    !strict.listed(strict.moves.len()).fitting().is_empty()
}

impl Say for Fitting {
    fn say(&self, text: &Catalogue) -> String {
        if self.is_solved {
            return text.solve_solved();
        }
        let some = |words: &[String]| match words.len().checked_sub(MAX_NAMED) {
            Some(more @ 1..) => text.list_and_more(words[..MAX_NAMED].join(", "), more),
            _ => words.join(", "),
        };
        let mut lines = vec![match (self.words.is_empty(), self.others.is_empty()) {
            (true, true) => text.coach_nothing_fits(),
            (true, false) => text.coach_widened(),
            (false, _) => text.solve_words_left(self.remaining, some(&self.spellings)),
        }];
        lines.extend(self.wants_strict.then(|| text.solve_would_fit()));
        if !self.others.is_empty() && self.has_moves {
            lines.push(text.solve_others(some(&self.others)));
        }
        lines.join("\n")
    }
}
