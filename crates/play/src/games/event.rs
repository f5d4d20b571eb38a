//! What a round tells the player. Scripts rely on the sentences that `docs/dialogue.md` fixes.

use wordnook_rules::{Breach, Guess, Refusal, Secret};
use wordnook_text::{Catalogue, Say, printable};

use super::known::{Known, copies, typed};
use super::{BoardsEvent, EvilEvent, PuzzleEvent, WordGuessEvent};

/// One thing to tell the player. It is said as text that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// What only Word Puzzle says.
    Puzzle(PuzzleEvent),
    /// What only Word Guess says.
    WordGuess(WordGuessEvent),
    /// What only Many Boards says.
    Boards(BoardsEvent),
    /// What only a secret that dodges says.
    Evil(EvilEvent),
    /// This guess was not played.
    Refused(Refusal, Guess),
    /// The line is over this many bytes, and was not played.
    LineTooLong(usize),
    /// This many guesses are left.
    GuessesLeft(usize),
    /// The limit was reached before these were found.
    OutOfGuesses(Vec<Secret>),
    /// The player gave up on these.
    GaveUp(Vec<Secret>),
    /// What holds for one of several boards, by its number from 1.
    OnBoard(usize, Box<Event>),
    /// The clue, if the secret has one.
    Clue(Option<String>),
    /// What is known so far.
    Known(Known),
    /// A run has come to this word, of so many.
    Progress(usize, usize),
    /// A guess that was played before the game was resumed.
    Earlier(Guess),
    /// Another copy of the program played on in this game first.
    Overtaken,
    /// The coach was asked, and is switched off.
    NoCoach,
}

impl Event {
    /// Whether a board, with its heading and its clue, shows all that this says.
    pub(crate) fn is_drawn(&self) -> bool {
        if let Self::OnBoard(_, event) = self {
            return event.is_drawn();
        }
        matches!(
            self,
            Self::Puzzle(PuzzleEvent::Hint(_))
                | Self::WordGuess(WordGuessEvent::Board(_))
                | Self::Boards(BoardsEvent::Hint(..))
                | Self::Evil(EvilEvent::WordsLeft(_))
                | Self::GuessesLeft(_)
                | Self::Clue(Some(_))
                | Self::Progress(..)
                | Self::Earlier(_)
        )
    }

    /// The index of the one board among several that it speaks of, unless it is news for all.
    pub(crate) fn board(&self) -> Option<usize> {
        match self {
            Self::OnBoard(number, _) | Self::Boards(BoardsEvent::Hint(number, _)) => {
                Some(number - 1)
            }
            _ => None,
        }
    }

    /// Their sentences on one line.
    pub fn say_all<'a>(events: impl IntoIterator<Item = &'a Self>, text: &Catalogue) -> String {
        Vec::from_iter(events.into_iter().map(|event| event.say_in_a_line(text))).join(" ")
    }

    /// The same of one of so many boards.
    pub(crate) fn on_board(self, board: usize, boards: usize) -> Self {
        match boards {
            1 => self,
            _ => Self::OnBoard(board + 1, Box::new(self)),
        }
    }

    /// Its sentences on one line.
    pub(crate) fn say_in_a_line(&self, text: &Catalogue) -> String {
        self.say(text).replace('\n', " ")
    }
}

impl Say for Event {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Puzzle(event) => event.say(text),
            Self::WordGuess(event) => event.say(text),
            Self::Boards(event) => event.say(text),
            Self::Evil(event) => event.say(text),
            Self::Refused(refusal, guess) => match refusal {
                Refusal::GameOver => String::new(),
                Refusal::WrongLength => text.wrong_length(),
                Refusal::NotLetters => text.refused_non_letter(),
                Refusal::NotInDictionary => text.refused_unknown(typed(guess)),
                Refusal::Breach(breach) => demand(breach, text),
            },
            Self::LineTooLong(bytes) => text.refused_long_line(bytes / 1024),
            Self::GuessesLeft(count) => text.guesses_left(*count),
            Self::OutOfGuesses(secrets) => text.out_of_guesses(secrets.len(), named(secrets)),
            Self::GaveUp(secrets) => text.gave_up(secrets.len(), named(secrets)),
            Self::OnBoard(number, event) => match &**event {
                Self::Clue(Some(clue)) => text.clue_of_board(number, printable(clue)),
                _ => text.on_board(number, event.say(text)),
            },
            // Hotel is hotel in many languages.
            Self::Clue(Some(clue))
                if clue.trim_matches(|c: char| !c.is_alphanumeric() && c != '_') == "___" =>
            {
                text.clue(text.clue_is_word())
            }
            Self::Clue(Some(clue)) => text.clue(printable(clue)),
            Self::Clue(None) => text.no_clue(),
            Self::Known(known) => known.say(text),
            Self::Progress(number, total) => text.progress(number, total),
            Self::Earlier(guess) => text.earlier_guess(typed(guess)),
            Self::Overtaken => text.overtaken(),
            Self::NoCoach => text.no_coach(),
        }
    }
}

fn named(secrets: &[Secret]) -> String {
    Vec::from_iter(secrets.iter().map(Secret::large)).join(", ")
}

fn demand(breach: &Breach, text: &Catalogue) -> String {
    match breach {
        Breach::Moved(letter, place) => text.refused_moved(place + 1, letter.large()),
        Breach::WrongPlace(letter, place) => text.refused_wrong_place(place + 1, letter.large()),
        Breach::TooFew(letter, count) => {
            text.refused_too_few(*count, letter.large(), copies(letter, *count, text))
        }
        Breach::TooMany(letter, count) => {
            text.refused_too_many(*count, letter.large(), copies(letter, *count, text))
        }
    }
}
