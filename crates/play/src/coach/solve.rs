//! The coach on a game that is played anywhere.

use serde::Serialize;
use wordnook_coach::{Advice, Budget, Cost, Effort, Progress};
use wordnook_rules::Guess;
use wordnook_text::{Catalogue, Say};

use super::elsewhere::PlayedElsewhere;
use super::error::{Mistake, SolveError};
use super::fitting::Fitting;
use super::question::{Candidates, Question};
use super::reason::Reason;
use crate::setup::Setup;

/// It serialises as the JSON of `wordnook solve`, and is said as sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    #[serde(flatten)]
    fitting: Fitting,
    optimal: bool,
    best: Vec<Rating>,
    #[serde(skip)]
    finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Rating {
    guess: String,
    total: i32,
    lost: i32,
    proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Finding {
    /// The puzzle is solved, or no word fits.
    Nothing,
    NoGuessLeft,
    Guess(Box<Rated>),
}

/// A guess in capitals, and what the search makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Rated {
    guess: String,
    is_players: bool,
    reason: Reason,
    cost: Cost,
    words: usize,
    is_proven: bool,
    is_optimal: bool,
    better: Option<(String, Cost)>,
}

impl Solution {
    /// Reads the game, and searches for the best guess or rates the one that is asked about.
    /// The search is bounded unless it is to be `exact`.
    pub fn new(
        setup: Setup,
        elsewhere: &PlayedElsewhere,
        exact: Option<Progress>,
    ) -> Result<Self, SolveError> {
        let question = elsewhere.question(setup)?;
        let played = question.moves.len();
        let mut candidates = question.candidates(played);
        let tried = match &elsewhere.candidate {
            Some(text) => Some(
                read_try(&question, &mut candidates, text)
                    .map_err(|mistake| mistake.in_argument(text))?,
            ),
            None => None,
        };
        let mut solution = Self {
            fitting: Fitting::new(&question),
            optimal: false,
            best: Vec::new(),
            finding: Finding::Nothing,
        };
        if !solution.fitting.is_solved {
            solution.finding = solution.search(&question, &candidates, tried, exact);
        }
        Ok(solution)
    }

    /// `tried` is the player's own guess, as text and as numbers.
    fn search(
        &mut self,
        question: &Question,
        candidates: &Candidates,
        tried: Option<(String, Vec<u32>)>,
        exact: Option<Progress>,
    ) -> Finding {
        let budget = Budget::default();
        let effort = exact.map_or(Effort::Bounded(&budget), Effort::Exact);
        let position = candidates.position();
        let words = position.remaining().len();
        let best = match (&tried, &effort) {
            (None, _) => position.best(effort),
            // Rating an opener exactly must not wait for a search of all the others.
            (Some(_), Effort::Exact(_)) if !self.fitting.has_moves => None,
            (Some(_), _) => position.best(Effort::Bounded(&budget)),
        };
        let own = tried
            .as_ref()
            .and_then(|(_, letters)| position.rate(letters, effort));
        let Some(advice) = own.as_ref().or(best.as_ref()) else {
            return if words == 0 {
                Finding::Nothing
            } else {
                Finding::NoGuessLeft
            };
        };
        let spelt = |advice: &Advice| candidates.lexicon.text(&advice.guess);
        let guess = tried.map_or_else(|| spelt(advice), |(text, _)| text);
        let matches_optimum = |best: &Advice| best.is_optimal && advice.cost <= best.cost;
        self.optimal = advice.is_optimal || best.as_ref().is_some_and(matches_optimum);
        let better = best.as_ref().filter(|best| best.cost < advice.cost);
        let rated = Rated {
            guess: question.large(&guess),
            is_players: own.is_some(),
            reason: Reason::new(&position, advice),
            cost: advice.cost,
            words,
            is_proven: advice.is_proven,
            is_optimal: self.optimal,
            better: better.map(|better| (question.large(&spelt(better)), better.cost)),
        };
        self.best.push(Rating {
            guess,
            total: advice.cost.total,
            lost: advice.cost.lost,
            proven: advice.is_proven,
        });
        Finding::Guess(Box::new(rated))
    }
}

fn read_try(
    question: &Question,
    candidates: &mut Candidates,
    text: &str,
) -> Result<(String, Vec<u32>), Mistake> {
    let guess = Guess::parse(text, question.setup.lang)
        .ok()
        .and_then(|guess| guess.without_gaps());
    let guess = guess
        .filter(|guess| guess.to_word().is_some())
        .ok_or(Mistake::NotLetters)?;
    let (length, is_word) = (
        question.outline.length,
        question.setup.rules.takes_only_words(),
    );
    if is_word && guess.places().len() != length {
        return Err(Mistake::GuessLength(length));
    }
    if !is_word
        && question
            .moves
            .iter()
            .any(|played| played.places == guess.places())
    {
        return Err(Mistake::TriedAlready);
    }
    let letters = candidates.lexicon.spell(guess.places());
    match candidates.position().allows(&letters) {
        true => Ok((guess.small(), letters)),
        false => Err(Mistake::NotAllowed),
    }
}

impl Say for Solution {
    fn say(&self, text: &Catalogue) -> String {
        let mut lines = vec![self.fitting.say(text)];
        match &self.finding {
            Finding::Nothing => {}
            Finding::NoGuessLeft => lines.push(text.solve_no_guess_left()),
            Finding::Guess(rated) => lines.push(rated.say(text)),
        }
        lines.join("\n")
    }
}

impl Say for Rated {
    fn say(&self, text: &Catalogue) -> String {
        let figures = |cost: Cost| {
            let mean = text.decimal(f64::from(cost.total) / self.words as f64, 4);
            match cost.misses {
                1.. => text.solve_figures_with_misses(cost.total, mean, cost.lost, cost.misses),
                _ => text.solve_figures(cost.total, mean, cost.lost),
            }
        };
        let guess = match self.is_players {
            true => text.solve_your_guess(&self.guess),
            false if self.is_optimal => text.solve_best_guess(&self.guess),
            false => text.solve_best_found(&self.guess),
        };
        let certainty = match (self.is_optimal, self.is_proven) {
            (true, true) => text.solve_optimal(),
            (false, true) if self.is_players => text.solve_proven(),
            (false, true) => text.solve_exact(),
            (_, false) => text.solve_estimate(),
        };
        let mut lines = vec![
            [guess, self.reason.say(text)],
            [figures(self.cost), certainty],
        ];
        lines.extend(
            self.better
                .iter()
                .map(|(guess, cost)| [text.solve_better(guess), figures(*cost)]),
        );
        Vec::from_iter(lines.iter().map(|sentences| sentences.join(" "))).join("\n")
    }
}
