//! One game of either kind: commands in, events out.

use wordnook_rules::{
    Board, Feedback, Guess, Knowledge, Outcome, Puzzle, Refusal, Reply, Secret, WordGuess,
};

use crate::games::Rules;
use crate::games::event::Event;
use crate::session::command::Command;
use crate::setup::dictionary::ValidGuesses;

/// A game from its first guess to its end.
#[derive(Clone, Debug)]
pub struct Round {
    game: Game,
    secret: Secret,
    pub(crate) clue: Option<String>,
    pub(crate) is_clue_shown: bool,
    pub(crate) definition: Option<&'static str>,
    pub(crate) accepted: ValidGuesses,
    pub(crate) is_helped: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Game {
    Puzzle(Puzzle),
    WordGuess(WordGuess),
}

impl Round {
    /// A round without a clue that accepts any letters.
    pub(crate) fn new(rules: Rules, secret: Secret) -> Self {
        let game = match rules {
            Rules::Puzzle(rules) => Game::Puzzle(Puzzle::new(secret.word().clone(), rules)),
            Rules::WordGuess(rules) => Game::WordGuess(WordGuess::new(secret.clone(), rules)),
        };
        Self {
            game,
            secret,
            clue: None,
            is_clue_shown: false,
            definition: None,
            accepted: ValidGuesses::default(),
            is_helped: false,
        }
    }

    /// Which game this is, and under what rules.
    pub fn rules(&self) -> Rules {
        match &self.game {
            Game::Puzzle(puzzle) => Rules::Puzzle(puzzle.rules()),
            Game::WordGuess(game) => Rules::WordGuess(game.rules()),
        }
    }

    /// What was said of the guesses so far, for a game that is taken up again.
    pub(crate) fn recap(&self) -> Vec<Event> {
        let mut events = Vec::new();
        match &self.game {
            _ if self.guesses().is_empty() => return events,
            Game::Puzzle(puzzle) => {
                for (guess, answer) in puzzle.guesses().iter().zip(puzzle.answers()) {
                    events.push(Event::Earlier(guess.clone()));
                    events.extend(of_feedback(answer.clone()));
                }
            }
            Game::WordGuess(_) => events.push(self.known()),
        }
        events.extend(self.guesses_left().map(Event::GuessesLeft));
        events
    }

    /// The board of Word Guess. A puzzle has none.
    pub fn board(&self) -> Option<Board> {
        match &self.game {
            Game::Puzzle(_) => None,
            Game::WordGuess(game) => Some(game.board()),
        }
    }

    /// Carries out a command and returns its answer; [`ending`](Self::ending) has the result.
    ///
    /// Leaving is up to the front end, and the coach's answer up to the session.
    pub(crate) fn apply(&mut self, command: &Command) -> Vec<Event> {
        match command {
            Command::Guess(text) => match Guess::parse(text, self.secret.lang()) {
                Ok(guess) => self
                    .play(&guess)
                    .unwrap_or_else(|refusal| Vec::from_iter(of_refusal(refusal, &guess))),
                Err(_) => Vec::new(),
            },
            Command::Help => vec![Event::Help(self.rules())],
            Command::Letters => vec![self.known()],
            Command::Clue => {
                self.is_clue_shown = true;
                vec![Event::Clue(self.clue.clone())]
            }
            Command::Hint => {
                self.is_helped |= self.outcome().is_none();
                Vec::new()
            }
            Command::GiveUp => {
                match &mut self.game {
                    Game::Puzzle(puzzle) => puzzle.give_up(),
                    Game::WordGuess(game) => game.give_up(),
                }
                Vec::new()
            }
            Command::Quit => Vec::new(),
        }
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Event> {
        let secret = self.secret().clone();
        Some(match (self.outcome()?, &self.game) {
            (Outcome::Won, Game::Puzzle(puzzle)) => Event::Solved(puzzle.guesses().len()),
            (Outcome::Won, Game::WordGuess(_)) => Event::Correct(secret),
            (Outcome::OutOfGuesses, _) => Event::OutOfGuesses(secret),
            (Outcome::GaveUp, _) => Event::GaveUp(secret),
        })
    }

    /// What the secret means, once the game is over and if that is known.
    pub fn definition(&self) -> Option<Event> {
        self.outcome()?;
        Some(Event::Definition(self.secret.clone(), self.definition?))
    }

    /// The guesses that were played, in order.
    pub fn guesses(&self) -> &[Guess] {
        match &self.game {
            Game::Puzzle(puzzle) => puzzle.guesses(),
            Game::WordGuess(game) => game.guesses(),
        }
    }

    /// The number of letters in the secret.
    pub fn length(&self) -> usize {
        self.secret.word().length()
    }

    /// The length of the built-in words that guesses are checked against, if they are.
    pub fn dictionary_length(&self) -> Option<usize> {
        (self.rules().is_strict() && self.accepted.uses_accepted_words()).then(|| self.length())
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The clue, once it has been asked for.
    pub(crate) fn shown_clue(&self) -> Option<&str> {
        self.clue.as_deref().filter(|_| self.is_clue_shown)
    }

    pub(crate) fn secret(&self) -> &Secret {
        &self.secret
    }

    pub(crate) fn knowledge(&self) -> Option<&Knowledge> {
        match &self.game {
            Game::Puzzle(puzzle) => puzzle.knowledge(),
            Game::WordGuess(game) => Some(game.knowledge()),
        }
    }

    /// The guesses left, while a limited game goes on.
    pub(crate) fn guesses_left(&self) -> Option<usize> {
        match &self.game {
            _ if self.outcome().is_some() => None,
            Game::Puzzle(puzzle) => puzzle.guesses_left(),
            Game::WordGuess(game) => Some(game.turns_left()),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match &self.game {
            Game::Puzzle(puzzle) => puzzle.outcome(),
            Game::WordGuess(game) => game.outcome(),
        }
    }

    pub(crate) fn play(&mut self, guess: &Guess) -> Result<Vec<Event>, Refusal> {
        let answer = match &mut self.game {
            Game::Puzzle(puzzle) => {
                let test = self.accepted.test(puzzle.secret().length()).ok();
                of_feedback(puzzle.play(guess, |word| test.is_some_and(|test| test(word)))?)
            }
            Game::WordGuess(game) => of_reply(game.play(guess)?, guess),
        };
        Ok(answer
            .into_iter()
            .chain(self.guesses_left().map(Event::GuessesLeft))
            .collect())
    }

    /// What is known so far.
    pub fn known(&self) -> Event {
        match &self.game {
            Game::Puzzle(puzzle) => match puzzle.knowledge() {
                Some(known) => Event::Known(Some(known.clone()), Vec::new()),
                None => Event::Known(None, puzzle.guesses().to_vec()),
            },
            Game::WordGuess(game) => {
                Event::Known(Some(game.knowledge().clone()), game.wrong_words().to_vec())
            }
        }
    }
}

fn of_feedback(feedback: Feedback) -> Option<Event> {
    match feedback {
        Feedback::Solved(_) => None,
        Feedback::Hint(hint) => Some(Event::Hint(hint)),
        Feedback::WrongLength => Some(Event::WrongLength),
        Feedback::Withheld => Some(Event::NotCorrect),
    }
}

fn of_reply(reply: Reply, guess: &Guess) -> Option<Event> {
    match reply {
        Reply::RightWord => None,
        Reply::Found(letter, copies) => Some(Event::Found(letter, copies)),
        Reply::Missing(letter) => Some(Event::Missing(letter)),
        Reply::Repeated(letter) => Some(Event::Repeated(letter)),
        Reply::NotALetter => Some(Event::NotALetter(guess.clone())),
        Reply::NotAWord => Some(Event::NotAWord(guess.clone())),
        Reply::WrongWord => Some(Event::WrongWord(guess.clone())),
    }
}

fn of_refusal(refusal: Refusal, guess: &Guess) -> Option<Event> {
    match refusal {
        Refusal::GameOver => None,
        Refusal::WrongLength => Some(Event::WrongLength),
        Refusal::NotLetters => Some(Event::RefusedNonLetter),
        Refusal::NotInDictionary => Some(Event::RefusedUnknown(guess.clone())),
        Refusal::Breach(breach) => Some(Event::RefusedBreach(breach)),
    }
}
