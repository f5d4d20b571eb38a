//! The order of the prompts, answers and empty lines, as `docs/dialogue.md` fixes it.

use std::ops::ControlFlow::{self, Break, Continue};

use wordnook_play::{
    Catalogue, Event, Fate, Line, MAX_LINE_BYTES, Next, Say, Session, Stop, Turn, afterword,
    hand_in, help, looking_back, name_daily, read_yes_or_no, spell_out,
};

use super::console::{Console, Prompt};
use super::paint;
use crate::exit::Result;

pub(super) struct Dialogue<'a> {
    pub(super) session: Session,
    pub(super) console: &'a mut dyn Console,
    pub(super) text: &'a Catalogue,
}

/// How a game's dialogue is laid out.
struct Layout {
    prompt: Prompt,
    /// Whether an empty line stands around each answer.
    is_spaced: bool,
    /// Whether a game that is no part of a run ends by offering another.
    offers_another: bool,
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
        self.name_daily()?;
        if self.session.round().ending().is_some() {
            self.console.say(&self.text.already_played())?;
            return self.tell_earlier_result();
        }
        self.aside(&self.text.tip_help())?;
        loop {
            let wish = match self.round()? {
                Wish::GoOn => self.offer_next()?,
                wish => wish,
            };
            if wish == Wish::GoOn {
                if self.session.next() == Next::Round {
                    self.tell_result()?;
                }
                self.session.next_round();
            } else if self.sum_up(wish)? == Wish::GoOn {
                self.session.play_missed();
            } else {
                return self.tell_result();
            }
            self.console.say("")?;
        }
    }

    /// Tells what there is to hand in, if the player has given a name.
    pub(super) fn tell_result(&mut self) -> Result<()> {
        match hand_in(&self.session, self.text) {
            Ok(Some(result)) => self.console.say(&format!("\n{result}")),
            Ok(None)
                if self.session.is_shared()
                    && self.session.summary().is_some()
                    && self.session.kept_run().is_some() =>
            {
                self.aside(&self.text.tip_hand_in())
            }
            Ok(None) => Ok(()),
            Err(error) => {
                self.console.warn(&error.apology(self.text));
                Ok(())
            }
        }
    }

    /// Tells a finished game again, and goes on with any other.
    pub(super) fn look_back(&mut self) -> Result<()> {
        if self.session.round().ending().is_none() {
            return self.play();
        }
        self.name_daily()?;
        self.tell(&self.session.round().story())?;
        self.tell_earlier_result()
    }

    fn name_daily(&mut self) -> Result<()> {
        name_daily(&self.session, self.text).map_or(Ok(()), |name| self.aside(&name))
    }

    fn layout(&self) -> Layout {
        match self.session.round().rules().takes_only_words() {
            true => Layout {
                prompt: Prompt::SameLine(self.text.puzzle_prompt()),
                is_spaced: false,
                offers_another: false,
            },
            false => Layout {
                prompt: Prompt::OwnLine(self.text.word_guess_prompt()),
                is_spaced: true,
                offers_another: true,
            },
        }
    }

    fn round(&mut self) -> Result<Wish> {
        let (opening, mut known) = (self.session.opening(), self.session.round().known());
        self.tell(&opening)?;
        known.retain(|event| !opening.contains(event));
        if !known.is_empty() {
            self.aside(&Event::say_all(&known, self.text))?;
        }
        if self.session.has_makers_clue() {
            self.aside(&self.text.tip_clue())?;
        }
        while self.session.round().ending().is_none() {
            self.tell(self.session.round().before_guess().as_slice())?;
            match self.take_turn()? {
                Continue(turn) => self.answer(&turn)?,
                Break(wish) => return Ok(wish),
            }
        }
        self.tell_ending()?;
        for line in afterword(&self.session, self.text) {
            self.aside(&line)?;
        }
        Ok(Wish::GoOn)
    }

    /// Asks until a line is not blank.
    fn take_turn(&mut self) -> Result<ControlFlow<Wish, Turn>> {
        loop {
            let Some(line) = self.console.ask(&self.layout().prompt)? else {
                return Ok(Break(Wish::Gone));
            };
            let turn = self.session.submit(line);
            match turn.fate {
                Fate::Blank => {}
                Fate::Leave => return Ok(Break(Wish::Leave)),
                _ => return Ok(Continue(turn)),
            }
        }
    }

    fn answer(&mut self, turn: &Turn) -> Result<()> {
        let text = self.text;
        let lines = match &turn.fate {
            Fate::Help => vec![help(self.session.round(), text)],
            Fate::Coach(request) => vec![request.answer(&Stop::default()).say(text)],
            _ => turn
                .events
                .iter()
                .map(|event| paint::event(event, text))
                .collect(),
        };
        if turn.is_mistyped {
            self.aside(&text.tip_mistyped())?;
        }
        self.space_out()?;
        self.say(&lines)?;
        if let Some(sentence) = spell_out(&self.session, turn, text) {
            self.aside(&sentence)?;
        }
        if lines.is_empty() {
            Ok(())
        } else {
            self.space_out()
        }
    }

    fn offer_next(&mut self) -> Result<Wish> {
        match (self.session.next(), self.layout().offers_another) {
            (Next::Word, _) | (Next::Round, true) => {
                self.console.say("")?;
                self.confirm(self.text.ask_play_again())
            }
            _ => Ok(Wish::Leave),
        }
    }

    /// Tells how a run went, and offers its missed words.
    fn sum_up(&mut self, wish: Wish) -> Result<Wish> {
        let Some(summary) = self.session.summary() else {
            return Ok(wish);
        };
        self.console.say(&format!("\n{}", summary.say(self.text)))?;
        match wish == Wish::Leave && summary.has_missed() {
            true => self.confirm(self.text.ask_play_missed()),
            false => Ok(wish),
        }
    }

    fn confirm(&mut self, question: String) -> Result<Wish> {
        let question = Prompt::OwnLine(question);
        loop {
            match self.console.ask(&question)? {
                None => return Ok(Wish::Gone),
                Some(Line::TooLong) => self.tell(&[Event::LineTooLong(MAX_LINE_BYTES)])?,
                Some(Line::Text(line)) => {
                    if let Some(is_yes) = read_yes_or_no(&line, self.text) {
                        return Ok(if is_yes { Wish::GoOn } else { Wish::Leave });
                    }
                }
            }
        }
    }

    /// A finished game is asked for to see its result, so even a pipe gets all of it.
    fn tell_earlier_result(&mut self) -> Result<()> {
        self.tell_ending()?;
        self.say(&looking_back(&self.session, self.text))
    }

    fn tell_ending(&mut self) -> Result<()> {
        let ending = self.session.round().ending();
        self.say(
            ending
                .map(|ending| paint::ending(&ending, self.text))
                .as_slice(),
        )
    }

    fn space_out(&mut self) -> Result<()> {
        match self.layout().is_spaced {
            true => self.console.say(""),
            false => Ok(()),
        }
    }

    /// Prints a line that is no part of the dialogue, and so only to a terminal.
    fn aside(&mut self, line: &str) -> Result<()> {
        match self.console.is_terminal() {
            true => self.console.say(line),
            false => Ok(()),
        }
    }

    fn tell(&mut self, events: &[Event]) -> Result<()> {
        self.say(&Vec::from_iter(
            events.iter().map(|event| paint::event(event, self.text)),
        ))
    }

    fn say(&mut self, lines: &[String]) -> Result<()> {
        for notice in self.session.take_notices() {
            self.console.warn(&notice.say(self.text));
        }
        lines.iter().try_for_each(|line| self.console.say(line))
    }
}
