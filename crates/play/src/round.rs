//! One game of either kind: commands in, events out.

use wordnook_rules::{Board, Feedback, Guess, Outcome, Puzzle, Refusal, Reply, Word, WordGuess};
use wordnook_words::{Definition, Topic, WordList, accepted};

use crate::command::Command;
use crate::event::Event;
use crate::setup::Rules;

/// A game from its first guess to its end.
#[derive(Clone, Debug)]
pub struct Round {
    game: Game,
    clue: Option<String>,
    is_clue_shown: bool,
    definition: Option<Definition>,
}

#[derive(Clone, Debug)]
pub(crate) enum Game {
    Puzzle(Puzzle),
    WordGuess(WordGuess),
}

impl Round {
    pub(crate) fn new(
        rules: Rules,
        secret: Word,
        clue: Option<String>,
        topic: Option<Topic>,
    ) -> Self {
        let definition = crate::pool::meaning(&secret.key(), topic);
        let clue = clue.or_else(|| Some(definition?.clue.to_owned()));
        let game = match rules {
            Rules::Puzzle(rules) => Game::Puzzle(Puzzle::new(secret, rules)),
            Rules::WordGuess(rules) => Game::WordGuess(WordGuess::new(secret, rules)),
        };
        Self {
            game,
            clue,
            is_clue_shown: false,
            definition,
        }
    }

    /// Which game this is, and under what rules.
    pub fn rules(&self) -> Rules {
        match &self.game {
            Game::Puzzle(puzzle) => Rules::Puzzle(puzzle.rules()),
            Game::WordGuess(game) => Rules::WordGuess(game.rules()),
        }
    }

    /// What the player should know of this set-up, apart from the dialogue.
    pub fn notice(&self) -> Option<Event> {
        let is_strict = matches!(self.rules(), Rules::Puzzle(rules) if rules.is_strict());
        (is_strict && dictionary_for(self.secret()).is_none()).then_some(Event::NoDictionary)
    }

    /// What is said before the first guess.
    pub fn opening(&self) -> Vec<Event> {
        let Game::Puzzle(puzzle) = &self.game else {
            return Vec::new();
        };
        let hint = puzzle.blank_hint().map(Event::Hint);
        [Event::Welcome].into_iter().chain(hint).collect()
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
    /// Leaving is up to the front end, so [`Command::Quit`] changes nothing.
    pub fn apply(&mut self, command: &Command) -> Vec<Event> {
        match command {
            Command::Guess(guess) => self.play(guess),
            Command::Help => vec![Event::Help(self.rules())],
            Command::Letters => vec![self.known()],
            Command::Clue => {
                self.is_clue_shown = true;
                vec![Event::Clue(self.clue.clone())]
            }
            Command::Hint => vec![Event::NoCoach],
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
        let definition = self.definition?;
        Some(Event::Definition(self.secret().clone(), definition.text))
    }

    /// The guesses that were played, in order.
    pub fn guesses(&self) -> &[Guess] {
        match &self.game {
            Game::Puzzle(puzzle) => puzzle.guesses(),
            Game::WordGuess(game) => game.guesses(),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The clue, once it has been asked for.
    pub(crate) fn shown_clue(&self) -> Option<&str> {
        self.clue.as_deref().filter(|_| self.is_clue_shown)
    }

    pub(crate) fn secret(&self) -> &Word {
        match &self.game {
            Game::Puzzle(puzzle) => puzzle.secret(),
            Game::WordGuess(game) => game.secret(),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match &self.game {
            Game::Puzzle(puzzle) => puzzle.outcome(),
            Game::WordGuess(game) => game.outcome(),
        }
    }

    fn play(&mut self, guess: &Guess) -> Vec<Event> {
        let played = match &mut self.game {
            Game::Puzzle(puzzle) => {
                let dictionary = dictionary_for(puzzle.secret());
                let has = |word: &Word| dictionary.is_none_or(|list| list.contains(&word.key()));
                let feedback = puzzle.play(guess, has);
                feedback.map(|feedback| (of_feedback(feedback), puzzle.guesses_left()))
            }
            Game::WordGuess(game) => {
                let reply = game.play(guess);
                reply.map(|reply| (of_reply(reply, guess), Some(game.turns_left())))
            }
        };
        match played {
            Ok((answer, left)) => {
                let left = left.filter(|_| self.outcome().is_none());
                answer
                    .into_iter()
                    .chain(left.map(Event::GuessesLeft))
                    .collect()
            }
            Err(refusal) => Vec::from_iter(of_refusal(refusal, guess)),
        }
    }

    fn known(&self) -> Event {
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

/// The English words, where they suit the secret. At a length that they lack, checking
/// against them would refuse every guess but the secret itself.
fn dictionary_for(secret: &Word) -> Option<WordList> {
    let is_a_to_z = secret.key().bytes().all(|byte| byte.is_ascii_lowercase());
    Some(accepted(secret.length())).filter(|list| is_a_to_z && !list.is_empty())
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
