//! Word Guess: reveal a word letter by letter.

use std::collections::BTreeSet;

use crate::board::Board;
use crate::guess::Guess;
use crate::knowledge::Knowledge;
use crate::letter::Letter;
use crate::limit::Limit;
use crate::secret::Secret;
use crate::verdict::{Outcome, Refusal};

/// The rules of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordGuessRules {
    /// Whether only a new wrong letter or word costs a turn, rather than every guess.
    pub forgiving: bool,
    /// A limit in place of the usual ten turns.
    pub limit: Option<Limit>,
}

impl WordGuessRules {
    /// The limit that holds.
    pub fn limit_in_force(self) -> Limit {
        self.limit.unwrap_or(Limit::WORD_GUESS)
    }
}

/// The answer to a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The secret has this many copies of the letter.
    Found(Letter, usize),
    /// The secret lacks the letter.
    Missing(Letter),
    /// The letter was guessed before.
    Repeated(Letter),
    /// One character, which is no letter.
    NotALetter,
    /// Several characters, not all of them letters.
    NotAWord,
    /// A word other than the secret.
    WrongWord,
    /// The secret itself.
    RightWord,
}

/// A game of Word Guess.
#[derive(Clone, Debug)]
pub struct WordGuess {
    secret: Secret,
    rules: WordGuessRules,
    knowledge: Knowledge,
    guesses: Vec<Guess>,
    replies: Vec<Reply>,
    wrong_words: Vec<Guess>,
    /// The same, to tell a new one quickly in a long game.
    wrong_places: BTreeSet<Vec<Option<Letter>>>,
    turns_used: usize,
    outcome: Option<Outcome>,
}

impl WordGuess {
    /// Starts a game.
    pub fn new(secret: Secret, rules: WordGuessRules) -> Self {
        Self {
            knowledge: Knowledge::new(secret.word().length()),
            secret,
            rules,
            guesses: Vec::new(),
            replies: Vec::new(),
            wrong_words: Vec::new(),
            wrong_places: BTreeSet::new(),
            turns_used: 0,
            outcome: None,
        }
    }

    /// Plays a letter or a word. Nothing is refused until the game is over.
    pub fn play(&mut self, guess: &Guess) -> Result<Reply, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let bare = guess.without_gaps().filter(|_| self.secret.is_phrase());
        let word = bare.as_ref().unwrap_or(guess);
        let reply = match guess.places() {
            [Some(letter)] => self.try_letter(letter),
            [None] => Reply::NotALetter,
            _ if !word.has_only_letters() => Reply::NotAWord,
            _ if word.spells(self.secret.word()) => Reply::RightWord,
            _ => Reply::WrongWord,
        };
        let is_new_miss = match reply {
            Reply::Missing(_) => true,
            Reply::WrongWord => self.note_wrong_word(word),
            _ => false,
        };
        let costs_a_turn = is_new_miss || !self.rules.forgiving;
        self.turns_used += usize::from(costs_a_turn);
        if costs_a_turn || matches!(reply, Reply::Found(..) | Reply::RightWord) {
            self.guesses.push(guess.clone());
            self.replies.push(reply.clone());
        }
        if reply == Reply::RightWord || self.knowledge.places().iter().all(Option::is_some) {
            self.outcome = Some(Outcome::Won);
        } else if self.turns_left() == 0 {
            self.outcome = Some(Outcome::OutOfGuesses);
        }
        Ok(reply)
    }

    fn try_letter(&mut self, letter: &Letter) -> Reply {
        if self.knowledge.has_tried(letter) {
            return Reply::Repeated(letter.clone());
        }
        match self.knowledge.reveal(letter, self.secret.word().letters()) {
            0 => Reply::Missing(letter.clone()),
            copies => Reply::Found(letter.clone(), copies),
        }
    }

    /// Returns whether the word is a new one.
    fn note_wrong_word(&mut self, guess: &Guess) -> bool {
        let is_new = self.wrong_places.insert(guess.places().to_vec());
        if is_new {
            self.wrong_words.push(guess.clone());
        }
        is_new
    }

    /// Ends the game as a loss, unless it is over.
    pub fn give_up(&mut self) {
        self.outcome.get_or_insert(Outcome::GaveUp);
    }

    /// The rules in play.
    pub fn rules(&self) -> WordGuessRules {
        self.rules
    }

    /// The secret as far as it is revealed.
    pub fn board(&self) -> Board {
        Board::new(&self.secret, self.knowledge.places().iter().cloned())
    }

    /// What the letters tried have shown.
    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// The guesses that cost a turn or found something, in order.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The reply to each of the guesses.
    pub fn replies(&self) -> &[Reply] {
        &self.replies
    }

    /// The wrong words tried, each once.
    pub fn wrong_words(&self) -> &[Guess] {
        &self.wrong_words
    }

    /// The turns left.
    pub fn turns_left(&self) -> usize {
        self.rules.limit_in_force().left_after(self.turns_used)
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
