//! What the coach knows of a game: the words that fit, the legal guesses and the turns left.

use wordnook_rules::{Mark, PuzzleRules, WordGuessRules};

use crate::advice::{self, Advice, Effort};
use crate::cost::Cost;
use crate::puzzle::{Demand, PuzzleNode, mark};
use crate::search::{Node, Work};
use crate::word_guess::{GuessNode, places};
use crate::words::Words;

/// The steps of work for a bounded search: for an opening move, and for any other.
const OPENING_BUDGET: u64 = 300_000_000;
const BUDGET: u64 = 45_000_000;

const NO_LIMIT: usize = u32::MAX as usize;

/// What a game told the player of a guess.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Answer {
    /// The hint of a puzzle.
    Hint(Vec<Mark>),
    /// The places at which Word Guess revealed a letter, one bit each.
    Places(u64),
    /// Only that the guess is not the secret.
    Wrong,
    /// The guess is the secret, or revealed the rest of it.
    Won,
}

/// A game as far as it has been played. It holds no secret.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    pub(crate) words: &'a Words,
    remaining: Vec<u32>,
    pub(crate) turns: usize,
    is_opening: bool,
    game: Game,
}

#[derive(Clone, Debug)]
enum Game {
    Puzzle {
        rules: PuzzleRules,
        demands: Vec<Demand>,
    },
    WordGuess {
        is_forgiving: bool,
        hidden: u64,
    },
}

impl<'a> Position<'a> {
    /// The start of a puzzle. Every word may be guessed, and the first `secrets` may be the secret.
    pub fn puzzle(words: &'a Words, secrets: u32, rules: PuzzleRules) -> Self {
        let turns = rules.limit_in_force().map_or(NO_LIMIT, |limit| limit.get());
        let game = Game::Puzzle {
            rules,
            demands: Vec::new(),
        };
        Self {
            words,
            remaining: Vec::from_iter(0..secrets),
            turns,
            is_opening: true,
            game,
        }
    }

    /// The start of Word Guess, in which the first `secrets` words may be the secret.
    pub fn word_guess(words: &'a Words, secrets: u32, rules: WordGuessRules) -> Self {
        let game = Game::WordGuess {
            is_forgiving: rules.forgiving,
            hidden: u64::MAX >> (64 - words.length()),
        };
        Self {
            words,
            remaining: Vec::from_iter(0..secrets),
            turns: rules.limit_in_force().get(),
            is_opening: true,
            game,
        }
    }

    /// The words that fit.
    pub fn remaining(&self) -> &[u32] {
        &self.remaining
    }

    /// Sets the turns left, for a game of which not every guess is known.
    pub fn set_turns(&mut self, turns: usize) {
        self.turns = turns;
    }

    /// What the game would answer to a guess if one of the words were the secret.
    pub fn answer(&self, guess: &[u32], secret: u32) -> Answer {
        let secret = self.words.get(secret);
        match (&self.game, guess) {
            _ if guess == secret => Answer::Won,
            (Game::Puzzle { rules, .. }, _) if !rules.no_hints && guess.len() == secret.len() => {
                Answer::Hint(mark(guess, secret, rules.hint_rule()))
            }
            (Game::WordGuess { hidden, .. }, &[letter]) => match places(secret, letter) {
                found if hidden & !found == 0 => Answer::Won,
                found => Answer::Places(found),
            },
            _ => Answer::Wrong,
        }
    }

    /// Takes in a guess and what the game answered.
    pub fn observe(&mut self, guess: &[u32], answer: &Answer) {
        let fitting = self
            .remaining
            .iter()
            .copied()
            .filter(|&word| self.answer(guess, word) == *answer);
        self.narrow(fitting.collect(), guess, answer);
    }

    /// [`observe`](Self::observe), where the words that fit are known.
    pub(crate) fn narrow(&mut self, fitting: Vec<u32>, guess: &[u32], answer: &Answer) {
        (self.remaining, self.is_opening) = (fitting, false);
        let mut costs_a_turn = true;
        match (&mut self.game, answer) {
            (Game::Puzzle { rules, demands }, Answer::Hint(marks)) => {
                demands.extend(Demand::new(guess, marks, rules.strictness))
            }
            (
                Game::WordGuess {
                    is_forgiving,
                    hidden,
                },
                Answer::Places(found),
            ) => {
                *hidden &= !found;
                costs_a_turn = !*is_forgiving || *found == 0;
            }
            _ => {}
        }
        self.turns = self.turns.saturating_sub(costs_a_turn.into());
    }

    /// The best guess, unless no word fits or no turn is left.
    pub fn best(&self, effort: Effort) -> Option<Advice> {
        let first = self
            .words
            .get(*self.remaining.first().filter(|_| self.turns > 0)?);
        match &self.game {
            Game::Puzzle { rules, .. } if rules.no_hints || self.remaining.len() == 1 => {
                let cost = Cost::of_naming(self.remaining.len(), self.turns);
                Some(Advice {
                    guess: first.to_vec(),
                    cost,
                    is_proven: true,
                    is_optimal: true,
                })
            }
            Game::Puzzle { rules, .. } => {
                let advice = advice::best(&self.puzzle_node(*rules), effort, self.budget())?;
                let letters = self.words.get(advice.guess).to_vec();
                Some(advice.of(letters))
            }
            &Game::WordGuess {
                is_forgiving,
                hidden,
            } => {
                let node = self.guess_node(is_forgiving, hidden);
                let advice = advice::best(&node, effort, self.budget())?;
                let letters = node.spell(advice.guess);
                Some(advice.of(letters))
            }
        }
    }

    /// The worth of any guess, unless no word fits or no turn is left.
    pub fn rate(&self, guess: &[u32], effort: Effort) -> Option<Advice> {
        self.remaining.first().filter(|_| self.turns > 0)?;
        let (size, budget) = (self.remaining.len(), self.budget());
        let advice = match &self.game {
            Game::Puzzle { rules, .. } if rules.no_hints => {
                let wrong = self
                    .remaining
                    .iter()
                    .filter(|&&word| self.words.get(word) != guess)
                    .count();
                let cost = Cost::guesses(size) + Cost::of_naming(wrong, self.turns - 1);
                Advice {
                    guess: (),
                    cost,
                    is_proven: true,
                    is_optimal: wrong < size,
                }
            }
            Game::Puzzle { rules, .. } if guess.len() == self.words.length() => {
                advice::rate(self.puzzle_node(*rules).play_letters(guess), effort, budget)
            }
            Game::Puzzle { .. } => {
                let later = Self {
                    turns: self.turns - 1,
                    ..self.clone()
                }
                .best(effort);
                let (cost, is_proven) = later.map_or((Cost::losses(size), true), |best| {
                    (best.cost, best.is_optimal)
                });
                Advice {
                    guess: (),
                    cost: cost + Cost::guesses(size),
                    is_proven,
                    is_optimal: false,
                }
            }
            &Game::WordGuess {
                is_forgiving,
                hidden,
            } => advice::rate(
                self.guess_node(is_forgiving, hidden).play_letters(guess),
                effort,
                budget,
            ),
        };
        Some(advice.of(guess.to_vec()))
    }

    /// Whether hard or ultra mode lets a word of the secret's length be guessed.
    pub fn allows(&self, guess: &[u32]) -> bool {
        match &self.game {
            Game::Puzzle { demands, .. } => demands.iter().all(|demand| demand.allows(guess)),
            Game::WordGuess { .. } => true,
        }
    }

    /// Whether a wrong guess rules out only itself.
    pub(crate) fn withholds_hints(&self) -> bool {
        matches!(self.game, Game::Puzzle { rules, .. } if rules.no_hints)
    }

    /// At most `width` legal guesses that tell some of the words apart, the most promising first.
    pub(crate) fn promising(&self, width: usize, work: &Work) -> Vec<Vec<u32>> {
        match self.game {
            Game::Puzzle { rules, .. } => {
                work.add(self.words.count() as usize * self.words.length() * 8);
                let options = self.puzzle_node(rules).options(Cost::ENDLESS, width, work);
                let spell = |&(_, guess): &(Cost, u32)| self.words.get(guess).to_vec();
                options.guesses.iter().map(spell).collect()
            }
            Game::WordGuess {
                is_forgiving,
                hidden,
            } => {
                let letters = self.guess_node(is_forgiving, hidden).ranked_letters();
                letters
                    .into_iter()
                    .take(width)
                    .map(|letter| vec![letter])
                    .collect()
            }
        }
    }

    fn budget(&self) -> u64 {
        if self.is_opening {
            OPENING_BUDGET
        } else {
            BUDGET
        }
    }

    fn puzzle_node(&self, rules: PuzzleRules) -> PuzzleNode<'a> {
        let legal = (0..self.words.count()).filter(|&word| self.allows(self.words.get(word)));
        PuzzleNode::new(
            self.words,
            self.remaining.clone(),
            legal.collect(),
            self.turns,
            rules,
        )
    }

    fn guess_node(&self, is_forgiving: bool, hidden: u64) -> GuessNode<'a> {
        GuessNode {
            words: self.words,
            set: self.remaining.clone(),
            hidden,
            turns: self.turns,
            is_forgiving,
        }
    }
}
