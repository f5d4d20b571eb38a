//! The coach on a game that is played anywhere.

use std::fmt;

use serde::Serialize;
use wordnook_coach::{Advice, Answer, Cost, Effort};
use wordnook_rules::{Guess, Strictness};
use wordnook_words::Entry;

use super::error::{Mistake, SolveError};
use super::hint::{NOTHING_FITS, WIDENED, reason, words_left};
use super::moves::PlayedElsewhere;
use super::question::Question;
use crate::games::Rules;
use crate::setup::Setup;

/// So many words are named before the rest are only counted.
const MAX_NAMED: usize = 30;

/// It serialises as the JSON of `wordnook solve`, and displays as sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    remaining: usize,
    words: Vec<String>,
    others: Vec<String>,
    optimal: bool,
    best: Vec<Rating>,
    #[serde(skip)]
    sentences: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Rating {
    guess: String,
    total: i32,
    lost: i32,
    proven: bool,
}

impl Solution {
    /// Reads the game, and searches for the best guess or rates the one that is asked about.
    pub fn new(
        setup: Setup,
        elsewhere: &PlayedElsewhere,
        effort: Effort,
    ) -> Result<Self, SolveError> {
        let question = Question::of_played_elsewhere(setup, elsewhere)?;
        let played = question.moves.len();
        let mut candidates = question.candidates(played);
        let candidate = elsewhere
            .candidate
            .as_deref()
            .map(|text| question.read_candidate(text))
            .transpose()?;
        let letters = candidate
            .as_ref()
            .map(|guess| candidates.lexicon.spell(guess.places()));
        let position = candidates.position();
        if let Some((text, _)) = elsewhere
            .candidate
            .as_ref()
            .zip(letters.as_ref())
            .filter(|(_, letters)| !position.allows(letters))
        {
            return Err(Mistake::NotAllowed.in_argument(text));
        }
        let texts =
            |entries: Vec<Entry>| Vec::from_iter(entries.iter().map(|entry| entry.word.to_owned()));
        let words = if candidates.is_widened {
            Vec::new()
        } else {
            texts(candidates.fitting())
        };
        let mut solution = Self {
            remaining: words.len(),
            words,
            others: texts(question.others(played)),
            optimal: false,
            best: Vec::new(),
            sentences: Vec::new(),
        };
        solution.describe_words(&question);

        if question
            .moves
            .iter()
            .any(|played| played.answer == Answer::Won)
        {
            solution.sentences = vec!["That puzzle is solved already.".to_owned()];
            return Ok(solution);
        }
        let best = match &letters {
            None => position.best(effort),
            // Rating an opener exactly must not wait for a search of all the others.
            Some(_) if played == 0 && matches!(effort, Effort::Exact(_)) => None,
            Some(_) => position.best(Effort::Bounded),
        };
        let rated = letters.and_then(|letters| position.rate(&letters, effort));
        let left = position.remaining().len();
        let Some(mut advice) = rated.clone().or(best.clone()) else {
            solution.sentences.extend(
                (left > 0).then(|| "No guess is left; raise --guesses for more.".to_owned()),
            );
            return Ok(solution);
        };
        advice.is_optimal |= best
            .as_ref()
            .is_some_and(|best| best.is_optimal && advice.cost <= best.cost);
        let guess = candidate.map_or_else(
            || candidates.lexicon.text(&advice.guess),
            |guess| guess.small(),
        );
        let opening = if rated.is_some() {
            "Your guess"
        } else {
            "Best guess"
        };
        solution.sentences.push(format!(
            "{opening}: {}. {}",
            question.large(&guess),
            reason(&position, &advice)
        ));
        solution.sentences.push(format!(
            "{} {}",
            figures(&advice, left),
            certainty(&advice, rated.is_some())
        ));
        if let Some(better) = best.filter(|best| best.cost < advice.cost) {
            let name = question.large(&candidates.lexicon.text(&better.guess));
            solution
                .sentences
                .push(format!("Better: {name}. {}", figures(&better, left)));
        }
        solution.optimal = advice.is_optimal;
        solution.best.push(Rating {
            guess,
            total: advice.cost.total,
            lost: advice.cost.lost,
            proven: advice.is_proven,
        });
        Ok(solution)
    }

    fn describe_words(&mut self, question: &Question) {
        let some = |words: &[String]| match words.len().checked_sub(MAX_NAMED) {
            Some(more @ 1..) => format!("{} and {more} more", words[..MAX_NAMED].join(", ")),
            _ => words.join(", "),
        };
        if self.words.is_empty() {
            self.sentences.push(
                if self.others.is_empty() {
                    NOTHING_FITS
                } else {
                    WIDENED
                }
                .to_owned(),
            );
            self.sentences.extend(question.fits_if_strict().then(|| {
                "Some would fit if repeated letters were counted, as in Wordle: add --strict."
                    .to_owned()
            }));
        } else {
            self.sentences.push(format!(
                "{}: {}.",
                words_left(self.remaining).trim_end_matches('.'),
                some(&self.words)
            ));
        }
        if !self.others.is_empty() && !question.moves.is_empty() {
            self.sentences.push(format!(
                "Other accepted words that fit: {}.",
                some(&self.others)
            ));
        }
    }
}

impl Question {
    fn read_candidate(&self, text: &str) -> Result<Guess, SolveError> {
        let guess = Guess::parse(text, self.setup.lang)
            .ok()
            .and_then(|guess| guess.without_gaps());
        let (length, is_puzzle) = (self.outline.length, self.setup.rules.takes_only_words());
        match guess.filter(|guess| guess.to_word().is_some()) {
            None => Err(Mistake::NotLetters.in_argument(text)),
            Some(guess) if is_puzzle && guess.places().len() != length => {
                Err(Mistake::GuessLength(length).in_argument(text))
            }
            Some(guess)
                if !is_puzzle
                    && self
                        .moves
                        .iter()
                        .any(|played| played.places == guess.places()) =>
            {
                Err(Mistake::TriedAlready.in_argument(text))
            }
            Some(guess) => Ok(guess),
        }
    }

    fn fits_if_strict(&self) -> bool {
        let mut strict = self.clone();
        match &mut strict.setup.rules {
            Rules::Puzzle(rules) if !rules.is_strict() => rules.strictness = Strictness::Strict,
            _ => return false,
        }
        !strict.listed(strict.moves.len()).fitting().is_empty()
    }
}

fn figures(advice: &Advice, words: usize) -> String {
    let Cost {
        total,
        lost,
        misses,
    } = advice.cost;
    let misses = if misses > 0 {
        format!(" Misses: {misses}.")
    } else {
        String::new()
    };
    format!(
        "Guesses in all: {total}, or {:.4} a word. Words lost: {lost}.{misses}",
        f64::from(total) / words as f64
    )
}

fn certainty(advice: &Advice, is_rating: bool) -> &'static str {
    match (advice.is_optimal, advice.is_proven) {
        (true, true) => "Proven: no other guess does better.",
        (false, true) if is_rating => "Proven: no play after it does better.",
        (false, true) => {
            "That is exact for this guess, but another may do better; --exact settles it."
        }
        (_, false) => "That is an estimate; --exact searches until it is sure.",
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences.join("\n"))
    }
}
