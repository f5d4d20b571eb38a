//! What the coach knows of a game: the words that fit, the legal guesses and the turns left.

use std::collections::BTreeMap;

use wordnook_rules::{Mark, PuzzleRules, WordGuessRules};

use crate::advice::{self, Advice, Effort};
use crate::budget::{Budget, Work};
use crate::cost::Cost;
use crate::puzzle::{Demand, PuzzleNode, mark};
use crate::search::Node;
use crate::word_guess::{Finds, GuessNode, places};
use crate::words::Words;

/// The steps that a bounded search wants: in any case, for each word and guess of a puzzle, and for each word of Word Guess.
const LEAST_STEPS: u64 = 25_000_000;
const STEPS_OF_PAIR: u64 = 18;
const STEPS_OF_HIDDEN_WORD: u64 = 80_000;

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
            game,
        }
    }

    /// The words that fit.
    pub fn remaining(&self) -> &[u32] {
        &self.remaining
    }

    /// The turns that are left. A game without a limit has very many.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// Sets the turns left, for a game of which not every guess is known.
    pub fn set_turns(&mut self, turns: usize) {
        self.turns = turns;
    }

    /// What the game would answer to a guess if one of the words were the secret.
    pub fn answer(&self, guess: &[u32], secret: u32) -> Answer {
        self.answer_for(guess, self.words.get(secret))
    }

    /// The same for the letters of a secret that need not be one of the words.
    pub fn answer_for(&self, guess: &[u32], secret: &[u32]) -> Answer {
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

    /// The words that fit, by the answer that each would give to a guess.
    pub fn parts(&self, guess: &[u32]) -> BTreeMap<Answer, Vec<u32>> {
        let mut parts: BTreeMap<Answer, Vec<u32>> = BTreeMap::new();
        for &word in self.remaining() {
            parts
                .entry(self.answer(guess, word))
                .or_default()
                .push(word);
        }
        parts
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
        self.remaining = fitting;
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
        let first = self.first_if_open()?;
        if self.withholds_hints() || self.remaining.len() == 1 {
            let advice = Advice::new(Cost::of_naming(self.remaining.len(), self.turns), true);
            return Some(Advice {
                is_optimal: true,
                ..advice.of(self.words.get(first).to_vec())
            });
        }
        match self.game {
            Game::Puzzle { rules, .. } => {
                let advice = self.search(effort, |work| self.puzzle_node(rules, work))?;
                let letters = self.words.get(advice.guess).to_vec();
                Some(advice.of(letters))
            }
            Game::WordGuess {
                is_forgiving,
                hidden,
            } => self.with_guess_node(is_forgiving, hidden, |node| {
                let advice = self.search(effort, |work| node.clone().counted(work))?;
                let letters = node.spell(advice.guess);
                Some(advice.of(letters))
            }),
        }
    }

    fn search<N: Node>(&self, effort: Effort, root: impl Fn(&Work) -> N) -> Option<Advice<u32>> {
        let within = |budget: &Budget| {
            budget.spend(self.steps_wanted(), |work| {
                advice::best_within(&root(&work), work)
            })
        };
        match effort {
            Effort::Bounded(budget) => within(budget),
            Effort::Exact(progress) => {
                let estimate = within(&Budget::default())?;
                Some(advice::prove(&root(&Work::unlimited()), estimate, progress))
            }
        }
    }

    /// The worth of any guess, unless no word fits or no turn is left.
    pub fn rate(&self, guess: &[u32], effort: Effort) -> Option<Advice> {
        self.first_if_open()?;
        let size = self.remaining.len();
        let advice = match self.game {
            Game::Puzzle { rules, .. } if rules.no_hints => {
                let others = self
                    .remaining
                    .iter()
                    .filter(|&&word| self.words.get(word) != guess);
                let wrong = others.count();
                let cost = Cost::guesses(size) + Cost::of_naming(wrong, self.turns - 1);
                Advice {
                    is_optimal: wrong < size,
                    ..Advice::new(cost, true)
                }
            }
            Game::Puzzle { rules, .. } if guess.len() == self.words.length() => self
                .search_after(effort, |work| {
                    self.puzzle_node(rules, work).play_letters(guess, work)
                }),
            Game::Puzzle { .. } => {
                let later = Self {
                    turns: self.turns - 1,
                    ..self.clone()
                }
                .best(effort);
                let (cost, is_proven) = later.map_or((Cost::losses(size), true), |best| {
                    (best.cost, best.is_optimal)
                });
                Advice::new(cost + Cost::guesses(size), is_proven)
            }
            Game::WordGuess {
                is_forgiving,
                hidden,
            } => self.with_guess_node(is_forgiving, hidden, |node| {
                self.search_after(effort, |work| node.counted(work).play_letters(guess, work))
            }),
        };
        Some(advice.of(guess.to_vec()))
    }

    fn search_after<N: Node>(
        &self,
        effort: Effort,
        played: impl FnOnce(&Work) -> (Cost, Vec<N>),
    ) -> Advice<()> {
        match effort {
            Effort::Bounded(budget) => budget.spend(self.steps_wanted(), |work| {
                advice::rate(played(&work), work)
            }),
            Effort::Exact(progress) => advice::rate_exactly(played(&Work::unlimited()), progress),
        }
    }

    /// Whether hard or ultra mode lets a word of the secret's length be guessed.
    pub fn allows(&self, guess: &[u32]) -> bool {
        match &self.game {
            Game::Puzzle { demands, .. } => demands.iter().all(|demand| demand.allows(guess)),
            Game::WordGuess { .. } => true,
        }
    }

    /// The first word that fits, while a turn is left.
    pub(crate) fn first_if_open(&self) -> Option<u32> {
        self.remaining.first().copied().filter(|_| self.turns > 0)
    }

    /// Whether a wrong guess rules out only itself.
    pub(crate) fn withholds_hints(&self) -> bool {
        matches!(self.game, Game::Puzzle { rules, .. } if rules.no_hints)
    }

    /// At most `width` legal guesses that tell some of the words apart, the most promising first.
    pub(crate) fn promising(&self, width: usize, work: &Work) -> Vec<Vec<u32>> {
        match self.game {
            Game::Puzzle { rules, .. } => {
                let options =
                    self.puzzle_node(rules, work)
                        .ranked(Cost::ENDLESS, width, false, work);
                options
                    .guesses
                    .into_iter()
                    .map(|(_, guess)| self.words.get(guess).to_vec())
                    .collect()
            }
            Game::WordGuess {
                is_forgiving,
                hidden,
            } => self.with_guess_node(is_forgiving, hidden, |node| {
                let letters = node.counted(work).ranked_letters(work);
                letters.take(width).map(|letter| vec![letter]).collect()
            }),
        }
    }

    /// The work that finds the best guess, or nearly, on lists like Wordle's.
    fn steps_wanted(&self) -> u64 {
        let per_word = match self.game {
            Game::Puzzle { .. } => u64::from(self.words.count()) * STEPS_OF_PAIR,
            Game::WordGuess { .. } => STEPS_OF_HIDDEN_WORD,
        };
        LEAST_STEPS + self.remaining.len() as u64 * per_word
    }

    fn puzzle_node(&self, rules: PuzzleRules, work: &Work) -> PuzzleNode<'a> {
        let legal = (0..self.words.count()).filter(|&word| self.allows(self.words.get(word)));
        PuzzleNode::new(
            self.words,
            self.remaining.clone(),
            legal.collect(),
            self.turns,
            rules,
            work,
        )
    }

    /// The node borrows its `Finds`, and so cannot be returned.
    fn with_guess_node<T>(
        &self,
        is_forgiving: bool,
        hidden: u64,
        action: impl FnOnce(GuessNode) -> T,
    ) -> T {
        action(GuessNode {
            finds: &Finds::new(self.words, &self.remaining),
            set: self.remaining.clone(),
            hidden,
            turns: self.turns,
            is_forgiving,
        })
    }
}
