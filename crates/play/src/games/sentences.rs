//! The wording of each event. Scripts rely on those that `docs/dialogue.md` fixes.

use std::fmt;

use wordnook_rules::{Breach, Guess};

use crate::games::event::Event;
use crate::games::help;
use crate::games::known;
use crate::grammar::{copies, guesses};
use crate::session::command::MAX_LINE_BYTES;
use wordnook_text::printable;

/// What stands before a hint, for a front end that colours the hint itself.
pub const HINT_LABEL: &str = "Your hint is: ";

/// What a front end shows while it waits for the coach.
pub const COACH_THINKING: &str = "The coach is thinking…";

/// What is left to say of some events where a [`View`](crate::View) is drawn beside them.
pub fn remark(events: &[Event]) -> String {
    let is_drawn = |event: &&Event| {
        matches!(
            event,
            Event::Hint(_)
                | Event::GuessesLeft(_)
                | Event::Clue(Some(_))
                | Event::Progress(..)
                | Event::Earlier(_)
        )
    };
    let said = events.iter().filter(|event| !is_drawn(event));
    let said: Vec<String> = said.map(Event::to_string).collect();
    said.join(" ").replace('\n', " ")
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let typed = |guess: &Guess| printable(&guess.to_string());
        match self {
            Self::Welcome => f.write_str("Welcome to the word guessing game!"),

            Self::Hint(hint) => write!(f, "{HINT_LABEL}{hint}"),
            Self::NotCorrect => f.write_str("Your guess was not correct."),
            Self::WrongLength => f.write_str(
                "Sorry, the guess must have the same number of letters as the secret word.",
            ),
            Self::RefusedNonLetter => f.write_str("Sorry, the guess must contain only letters."),
            Self::RefusedUnknown(guess) => {
                write!(f, "Sorry, {} is not in the dictionary.", typed(guess))
            }
            Self::RefusedBreach(breach) => write!(f, "Sorry, {}.", demand(breach)),
            Self::RefusedLongLine => write!(
                f,
                "Sorry, that line is too long: the limit is {} KiB.",
                MAX_LINE_BYTES / 1024
            ),
            Self::Found(letter, 1) => {
                write!(f, "Good guess!\nThere is 1 {} in the word.", letter.large())
            }
            Self::Found(letter, count) => {
                let letter = letter.large();
                write!(f, "Good guess!\nThere are {count} {letter}s in the word.")
            }
            Self::Missing(letter) => {
                write!(f, "Sorry, there are no {}s in this word.", letter.large())
            }
            Self::Repeated(letter) => write!(f, "You already guessed {}.", letter.large()),
            Self::NotALetter(guess) => write!(f, "{} is not a letter at all!", typed(guess)),
            Self::NotAWord(guess) => {
                write!(
                    f,
                    "{} is not a word: only letters are allowed.",
                    typed(guess)
                )
            }
            Self::WrongWord(guess) => write!(f, "Sorry, the secret word is not {}.", typed(guess)),
            Self::GuessesLeft(count) => write!(f, "{} left.", guesses(*count)),
            Self::Solved(count) => {
                let guesses = guesses(*count);
                write!(
                    f,
                    "Congratulations! You guessed it!\nIt took you {guesses}."
                )
            }
            Self::Correct(secret) => write!(f, "Correct: the secret word is {}!", secret.large()),
            Self::OutOfGuesses(secret) => {
                write!(f, "Out of guesses: the secret word was {}.", secret.large())
            }
            Self::GaveUp(secret) => write!(f, "The secret word was {}.", secret.large()),
            Self::Definition(secret, text) => write!(f, "{secret}: {text}"),
            Self::Clue(Some(clue)) => write!(f, "Clue: {}", printable(clue)),
            Self::Clue(None) => f.write_str("Sorry, this word has no clue."),
            Self::Known(letters, wrong_words) => {
                f.write_str(&known::sentence(letters.as_ref(), wrong_words))
            }
            Self::Help(rules) => f.write_str(&help::text(*rules)),
            Self::Progress(number, total) => write!(f, "This is word {number} of {total}."),
            Self::Summary(summary) => summary.fmt(f),
            Self::Earlier(guess) => write!(f, "You guessed {}.", typed(guess)),
            Self::Overtaken => f.write_str(
                "Sorry, this game has moved on in another window, so that was not played. Here is where it stands.",
            ),

            Self::Coach(advice) => f.write_str(advice),
        }
    }
}

fn demand(breach: &Breach) -> String {
    match breach {
        Breach::Moved(letter, place) => format!("letter {} must be {}", place + 1, letter.large()),
        Breach::WrongPlace(letter, place) => {
            format!("letter {} cannot be {}", place + 1, letter.large())
        }
        Breach::TooFew(letter, 1) => format!("the guess must contain {}", letter.large()),
        Breach::TooFew(letter, count) => {
            format!("the guess must contain {}", copies(letter, *count))
        }
        Breach::TooMany(letter, 0) => format!("the guess cannot contain {}", letter.large()),
        Breach::TooMany(letter, count) => {
            format!("the guess must contain only {}", copies(letter, *count))
        }
    }
}
