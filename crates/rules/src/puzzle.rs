//! Word Puzzle: guess whole words, and get a hint for each.

use crate::guess::Guess;
use crate::hard_mode::{hard_breach, ultra_breach};
use crate::hint::{Hint, HintRule};
use crate::knowledge::Knowledge;
use crate::limit::Limit;
use crate::verdict::{Outcome, Refusal};
use crate::word::Word;

/// Which guesses a puzzle takes. Each level asks all that the one before it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    /// Anything is played, and a hint marks every copy of a letter.
    #[default]
    Relaxed,
    /// Only dictionary words of the right length, and a hint counts copies.
    Strict,
    /// Whatever a hint found must be used.
    Hard,
    /// The guess must agree with every hint.
    Ultra,
}

impl Strictness {
    /// Each flag implies those before it, so the strictest one that is set holds.
    pub fn of_flags(strict: bool, hard: bool, ultra: bool) -> Self {
        match (strict, hard, ultra) {
            (_, _, true) => Self::Ultra,
            (_, true, _) => Self::Hard,
            (true, _, _) => Self::Strict,
            _ => Self::Relaxed,
        }
    }
}

/// The rules of one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRules {
    /// Which guesses are taken.
    pub strictness: Strictness,
    /// Whether hints are withheld.
    pub no_hints: bool,
    /// A limit in place of the usual one: six guesses when strict, else none.
    pub limit: Option<Limit>,
}

impl PuzzleRules {
    /// Whether this is a strict, hard or ultra puzzle.
    pub fn is_strict(self) -> bool {
        self.strictness != Strictness::Relaxed
    }

    /// The limit that holds, if any does.
    pub fn limit_in_force(self) -> Option<Limit> {
        self.limit
            .or(self.is_strict().then_some(Limit::STRICT_PUZZLE))
            .filter(|&limit| limit != Limit::ENDLESS)
    }

    /// How hints treat a repeated letter.
    pub fn hint_rule(self) -> HintRule {
        if self.is_strict() {
            HintRule::Counted
        } else {
            HintRule::EveryCopy
        }
    }
}

/// The answer to a guess that counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The guess is the secret, so its hint is right in every place.
    Solved(Hint),
    /// A miss, with its hint.
    Hint(Hint),
    /// A miss of the wrong length, which gets no hint.
    WrongLength,
    /// A miss in a game without hints.
    Withheld,
}

/// A game of Word Puzzle.
#[derive(Clone, Debug)]
pub struct Puzzle {
    secret: Word,
    rules: PuzzleRules,
    guesses: Vec<Guess>,
    answers: Vec<Feedback>,
    knowledge: Knowledge,
    outcome: Option<Outcome>,
}

impl Puzzle {
    /// Starts a game.
    pub fn new(secret: Word, rules: PuzzleRules) -> Self {
        Self {
            knowledge: Knowledge::new(secret.length()),
            secret,
            rules,
            guesses: Vec::new(),
            answers: Vec::new(),
            outcome: None,
        }
    }

    /// Plays a guess. Only a strict game asks `in_dictionary`, and never about the secret.
    pub fn play(
        &mut self,
        guess: &Guess,
        in_dictionary: impl FnOnce(&Word) -> bool,
    ) -> Result<Feedback, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let is_secret = guess.spells(&self.secret);
        if self.rules.is_strict() && !is_secret {
            self.check(guess, in_dictionary)?;
        }
        let answer = self.answer(guess, is_secret);
        self.guesses.push(guess.clone());
        self.answers.push(answer.clone());
        if is_secret {
            self.outcome = Some(Outcome::Won);
        } else if self.guesses_left() == Some(0) {
            self.outcome = Some(Outcome::OutOfGuesses);
        }
        Ok(answer)
    }

    fn check(
        &self,
        guess: &Guess,
        in_dictionary: impl FnOnce(&Word) -> bool,
    ) -> Result<(), Refusal> {
        if guess.places().len() != self.secret.length() {
            return Err(Refusal::WrongLength);
        }
        let word = guess.to_word().ok_or(Refusal::NotLetters)?;
        if !in_dictionary(&word) {
            return Err(Refusal::NotInDictionary);
        }
        let breach = match self.rules.strictness {
            Strictness::Relaxed | Strictness::Strict => None,
            Strictness::Hard => hard_breach(&self.knowledge, &word),
            Strictness::Ultra => ultra_breach(&self.knowledge, &word),
        };
        breach.map_or(Ok(()), |breach| Err(Refusal::Breach(breach)))
    }

    fn answer(&mut self, guess: &Guess, is_secret: bool) -> Feedback {
        if self.rules.no_hints && !is_secret {
            return Feedback::Withheld;
        }
        let rule = self.rules.hint_rule();
        let Some(hint) = Hint::score(&self.secret, guess, rule) else {
            return Feedback::WrongLength;
        };
        self.knowledge.learn(&hint, rule);
        if is_secret {
            Feedback::Solved(hint)
        } else {
            Feedback::Hint(hint)
        }
    }

    /// Ends the game as a loss, unless it is over.
    pub fn give_up(&mut self) {
        self.outcome.get_or_insert(Outcome::GaveUp);
    }

    /// The rules in play.
    pub fn rules(&self) -> PuzzleRules {
        self.rules
    }

    /// The hint that opens the game, unless hints are withheld.
    pub fn blank_hint(&self) -> Option<Hint> {
        (!self.rules.no_hints).then(|| Hint::blank(self.secret.length()))
    }

    /// What the hints have shown, unless they are withheld.
    pub fn knowledge(&self) -> Option<&Knowledge> {
        (!self.rules.no_hints).then_some(&self.knowledge)
    }

    /// The guesses that counted, in order.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The answer to each of the guesses.
    pub fn answers(&self) -> &[Feedback] {
        &self.answers
    }

    /// The guesses left, if they are limited.
    pub fn guesses_left(&self) -> Option<usize> {
        Some(self.rules.limit_in_force()?.left_after(self.guesses.len()))
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
