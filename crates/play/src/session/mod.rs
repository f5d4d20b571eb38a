//! One round after another under the same rules, each saved as it is played.

pub(crate) mod command;
mod dealing;
mod error;
mod notice;
mod saving;

use jiff::civil::Date;
use wordnook_rules::Outcome;

use crate::coach::{HintRequest, Question};
use crate::deal::dealer::Dealer;
use crate::deal::run::{Run, Summary};
use crate::games::event::Event;
use crate::history::History;
use crate::round::{Game, Round};
use crate::session::command::Command;
use crate::setup::daily;
use crate::setup::dictionary::Dictionary;
use crate::setup::{Origin, Secrets, Setup};
use crate::view::View;
use crate::view::keyboard::Keyboard;
use crate::view::share::SharedResult;
pub use error::OpenError;
pub use notice::Notice;
use saving::Saving;

/// The round in play, and the deal for those to come.
#[derive(Clone)]
pub struct Session {
    /// Its secrets are those of the round in play, and turn to built-in ones after a single game.
    setup: Setup,
    deal: Deal,
    round: Round,
    saving: Saving,
    /// The keys of a list, which serve all its rounds.
    list_keys: Option<Keyboard>,
    notices: Vec<Notice>,
    /// The number of guesses when the coach was last asked in this round.
    asked_at: Option<usize>,
    history: History,
}

#[derive(Clone)]
enum Deal {
    Pool(Box<Dealer>),
    Run(Run),
}

/// What can follow a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Another built-in word.
    Round,
    /// The next word of the list.
    Word,
    /// The list is through, and some words were missed.
    Missed,
    /// The list is through.
    Nothing,
}

impl Session {
    /// The round in play.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// What the player should know apart from the dialogue. Each notice comes once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices
            .drain(..)
            .chain(self.history.take_failure().map(Notice::NotSaved))
            .collect()
    }

    /// What is said before the next guess of a round that begins or is taken up again.
    pub fn opening(&self) -> Vec<Event> {
        let puzzle = match self.round.game() {
            Game::Puzzle(puzzle) => Some(puzzle),
            Game::WordGuess(_) => None,
        };
        let mut events = Vec::from_iter(puzzle.map(|_| Event::Welcome));
        if let Some(run) = self.run() {
            events.extend(
                run.progress()
                    .map(|(number, total)| Event::Progress(number, total)),
            );
            events.extend(
                self.round
                    .shown_clue()
                    .map(|clue| Event::Clue(Some(clue.to_owned()))),
            );
        }
        events.extend(
            puzzle
                .and_then(|puzzle| puzzle.blank_hint())
                .map(Event::Hint),
        );
        events.extend(self.round.recap());
        events
    }

    /// Whether a clue waits that the maker of a shared game wrote, and the opening leaves out.
    pub fn has_makers_clue(&self) -> bool {
        self.run().is_none() && self.round.shown_clue().is_some()
    }

    /// Carries out a command and returns its answer. A move is stored before that.
    pub fn apply(&mut self, command: &Command) -> Vec<Event> {
        match command {
            Command::Hint => self
                .ask_coach()
                .map_or_else(|events| events, |request| vec![request.answer()]),
            _ => self.apply_and_save(command),
        }
    }

    /// [`Command::Hint`] for a front end that must not wait. If there is nothing to ask, says why.
    pub fn ask_coach(&mut self) -> Result<HintRequest, Vec<Event>> {
        let events = self.apply_and_save(&Command::Hint);
        if !events.is_empty() || self.won().is_some() {
            return Err(events);
        }
        let played = Some(self.round.guesses().len());
        let wants_guess = std::mem::replace(&mut self.asked_at, played) == played;
        Ok(HintRequest {
            question: self.question(),
            wants_guess,
        })
    }

    /// The round in play as the coach sees it.
    pub fn question(&self) -> Question {
        Question::of_round(&self.round, &self.setup)
    }

    fn apply_and_save(&mut self, command: &Command) -> Vec<Event> {
        let state = |round: &Round| (round.guesses().len(), round.outcome(), round.is_helped);
        let before = state(&self.round);
        let events = self.round.apply(command);
        if state(&self.round) == before || self.save() {
            return events;
        }
        [vec![Event::Overtaken], self.round.recap()].concat()
    }

    /// What can follow the round in play.
    pub fn next(&self) -> Next {
        match self.run() {
            None => Next::Round,
            Some(run) if run.has_next() => Next::Word,
            Some(_) if self.summary().is_some_and(|summary| summary.has_missed()) => Next::Missed,
            Some(_) => Next::Nothing,
        }
    }

    /// How a run has gone so far, once a word of it is finished.
    pub fn summary(&self) -> Option<Summary> {
        self.run()?.summary(self.won())
    }

    /// The summary of a run that is left before its end, where its view would have shown it.
    pub fn untold_summary(&self) -> Option<Summary> {
        self.summary()
            .filter(|_| self.won().is_none() || self.next() == Next::Word)
    }

    /// The result to share, once there is one.
    pub fn shared_result(&self) -> Option<SharedResult> {
        SharedResult::new(
            &self.round,
            self.day_number(),
            self.history.is_high_contrast(),
        )
    }

    /// A code by which a friend can play the word in play.
    pub fn code(&self) -> Option<String> {
        let clue =
            self.round.clue.clone().filter(|_| {
                self.round.definition.is_none() || self.setup.selection().topic.is_some()
            });
        let secrets = Secrets::Chosen {
            secret: self.round.secret().clone(),
            clue,
        };
        let dictionary = match self.round.accepted.uses_accepted_words() {
            true => Dictionary::Usual,
            false => Dictionary::AnyLetters,
        };
        Setup {
            secrets,
            dictionary,
            length: None,
            ..self.setup.clone()
        }
        .to_code(&History::unsaved(&self.setup.pack))
        .ok()
    }

    /// The date of a daily puzzle.
    pub fn day(&self) -> Option<Date> {
        match self.setup.secrets {
            Secrets::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// Whether the round in play came from a code.
    pub fn is_shared(&self) -> bool {
        self.setup.origin == Origin::Code
    }

    /// The time until the next puzzle, once today's is finished.
    pub fn wait_for_daily(&self) -> Option<String> {
        let is_today = self.day_number()? == daily::number(self.history.today());
        (is_today && self.won().is_some()).then(|| daily::wait(self.history.now()))
    }

    /// All that a screen or a page draws of the round in play.
    pub fn view(&self) -> View {
        let mut details = self.setup.selection().names();
        if self.setup.lang != self.setup.pack.letters() {
            details.extend(self.setup.lang.code().map(str::to_owned));
        }
        let keys = self
            .list_keys
            .clone()
            .unwrap_or_else(|| Keyboard::for_secret(self.round.secret(), &self.setup.pack));
        let mut view = View::new(&self.round, details, &keys);
        if let Some(number) = self.day_number() {
            view.heading[0] = format!("Daily puzzle {number}");
            view.heading.retain(|part| part != "strict");
        }
        if let Some((number, total)) = self.run().and_then(Run::progress) {
            view.heading.insert(0, format!("Word {number} of {total}"));
        }
        if let Some(ending) = &mut view.ending {
            let summary = self.summary().filter(|_| self.next() != Next::Word);
            ending.is_of_run = summary.is_some();
            ending.afterword = summary
                .map(|summary| summary.to_string())
                .or_else(|| self.wait_for_daily());
            ending.next = match self.next() {
                Next::Round
                    if self.day_number().is_some() || self.setup.origin != Origin::Player =>
                {
                    Some("new word")
                }
                Next::Round => Some("play again"),
                Next::Word => Some("next word"),
                Next::Missed => Some("play the missed words"),
                Next::Nothing => None,
            };
        }
        view
    }

    fn run(&self) -> Option<&Run> {
        match &self.deal {
            Deal::Run(run) => Some(run),
            Deal::Pool(_) => None,
        }
    }

    fn won(&self) -> Option<bool> {
        Some(self.round.outcome()? == Outcome::Won)
    }

    fn day_number(&self) -> Option<i64> {
        self.day().map(daily::number)
    }
}
