//! The order of the prompts, answers and empty lines, as `docs/dialogue.md` fixes it.

use wordnook_play::{
    Catalogue, Command, Event, History, Next, Rules, Say, Session, parse_play_again,
};

use super::console::{Console, Prompt};
use super::input::Line;
use super::paint;
use crate::exit::{self, Result};

const PUZZLE_PROMPT: Prompt = Prompt::SameLine("What is your guess? ");
const WORD_GUESS_PROMPT: Prompt = Prompt::OwnLine("Guess a letter or the word:");
const PLAY_AGAIN_PROMPT: Prompt = Prompt::OwnLine("Would you like to play again? (yes/no)");
const PLAY_MISSED_PROMPT: Prompt =
    Prompt::OwnLine("Would you like to play the missed words again? (yes/no)");

pub(super) struct Dialogue<'a> {
    pub(super) session: Session,
    pub(super) history: &'a History,
    pub(super) console: Console,
    pub(super) text: &'a Catalogue,
}

/// What the player wants after a question or a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    GoOn,
    Leave,
    /// The input has ended, so nothing more can be asked.
    Gone,
}

impl Dialogue<'_> {
    pub(super) fn play(&mut self) -> Result<()> {
        if self.session.round().ending().is_some() {
            return self.tell_earlier_result();
        }
        self.console
            .aside("Type /help for the rules and the commands.")?;
        loop {
            let wish = match self.round()? {
                Wish::GoOn => self.offer_next()?,
                wish => wish,
            };
            if wish == Wish::GoOn {
                self.session.next_round();
            } else if self.sum_up(wish)? == Wish::GoOn {
                self.session.play_missed();
            } else {
                return Ok(());
            }
            self.console.say("")?;
        }
    }

    fn round(&mut self) -> Result<Wish> {
        self.tell(&self.session.opening())?;
        self.console
            .aside(&self.session.round().known().to_string())?;
        if self.session.has_makers_clue() {
            self.console
                .aside("This game comes with a clue: type /clue.")?;
        }
        while self.session.round().ending().is_none() {
            let board = self.session.round().board();
            if let Some(board) = &board {
                self.console.say(&paint::board(board))?;
            }
            let answer = match self.take_turn(if board.is_some() {
                WORD_GUESS_PROMPT
            } else {
                PUZZLE_PROMPT
            })? {
                Ok(answer) => answer,
                Err(wish) => return Ok(wish),
            };
            self.space_out()?;
            self.tell(&answer)?;
            self.spell_out(&answer)?;
            if !answer.is_empty() {
                self.space_out()?;
            }
        }
        self.tell(self.session.round().ending().as_slice())?;
        for line in self.afterwords() {
            self.console.aside(&line)?;
        }
        Ok(Wish::GoOn)
    }

    /// Asks until a line is not blank, and returns its answer unless the player left.
    fn take_turn(&mut self, prompt: Prompt) -> Result<Result<Vec<Event>, Wish>> {
        loop {
            match self.console.ask(prompt)? {
                Line::End => return Ok(Err(Wish::Gone)),
                Line::TooLong => return Ok(Ok(vec![Event::RefusedLongLine])),
                Line::Text(text) => match Command::parse(&text) {
                    None => {}
                    Some(Command::Quit) => return Ok(Err(Wish::Leave)),
                    Some(command) => {
                        if command.is_mistyped() {
                            self.console
                                .aside("That is no command, so it is a guess. /help lists them.")?;
                        }
                        return Ok(Ok(self.session.apply(&command)));
                    }
                },
            }
        }
    }

    fn offer_next(&mut self) -> Result<Wish> {
        match (self.session.next(), self.session.round().rules()) {
            (Next::Word, _) | (Next::Round, Rules::WordGuess(_)) => {
                self.console.say("")?;
                self.confirm(PLAY_AGAIN_PROMPT)
            }
            _ => Ok(Wish::Leave),
        }
    }

    /// Tells how a run went, and offers its missed words.
    fn sum_up(&mut self, wish: Wish) -> Result<Wish> {
        let Some(summary) = self.session.summary() else {
            return Ok(wish);
        };
        self.console.say(&format!("\n{summary}"))?;
        match wish == Wish::Leave && summary.has_missed() {
            true => self.confirm(PLAY_MISSED_PROMPT),
            false => Ok(wish),
        }
    }

    fn confirm(&mut self, question: Prompt) -> Result<Wish> {
        loop {
            match self.console.ask(question)? {
                Line::End => return Ok(Wish::Gone),
                Line::TooLong => self.tell(&[Event::RefusedLongLine])?,
                Line::Text(text) => {
                    if let Some(is_yes) = parse_play_again(&text) {
                        return Ok(if is_yes { Wish::GoOn } else { Wish::Leave });
                    }
                }
            }
        }
    }

    /// A finished daily puzzle is asked for to see its result, so even a pipe gets all of it.
    fn tell_earlier_result(&mut self) -> Result<()> {
        self.console
            .say("You have already played this daily puzzle.")?;
        self.tell(self.session.round().ending().as_slice())?;
        self.afterwords()
            .iter()
            .try_for_each(|line| self.console.say(line))
    }

    /// The definition, the result to share, and what could come next. A run has its summary instead.
    fn afterwords(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(
            self.session
                .round()
                .definition()
                .as_ref()
                .map(Event::to_string),
        );
        if let Some(grid) = self
            .session
            .shared_result()
            .filter(|_| self.session.summary().is_none())
        {
            lines.push(format!("\n{}\n{}", grid.spoken, grid.squares));
            lines.extend(self.session.wait_for_daily());
        }
        if self.history.is_saving() && self.session.next() != Next::Word {
            lines
                .push("'wordnook review' shows what the coach makes of your last game.".to_owned());
        }
        lines
    }

    /// A screen reader speaks neither capitals nor `_` and `*`, so a terminal gets a sentence too.
    fn spell_out(&mut self, answer: &[Event]) -> Result<()> {
        match answer
            .first()
            .filter(|_| self.console.is_terminal() && self.session.round().ending().is_none())
        {
            Some(hint @ Event::Hint(_)) => self
                .console
                .aside(&self.session.view().announce(std::slice::from_ref(hint))),
            Some(Event::Found(..)) => self
                .console
                .aside(&self.session.round().known().to_string()),
            _ => Ok(()),
        }
    }

    /// Word Guess has an empty line around each answer.
    fn space_out(&mut self) -> Result<()> {
        match self.session.round().rules() {
            Rules::WordGuess(_) => self.console.say(""),
            Rules::Puzzle(_) => Ok(()),
        }
    }

    fn tell(&mut self, events: &[Event]) -> Result<()> {
        self.session
            .take_notices()
            .iter()
            .for_each(|notice| exit::warn(&notice.say(self.text)));
        events
            .iter()
            .try_for_each(|event| self.console.say(&paint::event(event)))
    }
}
