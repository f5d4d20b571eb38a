//! One round after another under the same rules, each saved as it is played.

mod dealing;
mod error;
mod notice;
mod saving;
mod turn;

use jiff::civil::Date;
use wordnook_rules::Guess;
use wordnook_words::NotSupplied;

use crate::coach::{HintRequest, Question};
use crate::deal::dealer::Dealer;
use crate::deal::run::{Run, Summary};
use crate::games::Event;
use crate::history::History;
use crate::round::{Keyboard, Progress, Round};
use crate::setup::daily::{self, Wait};
use crate::setup::dictionary::Dictionary;
use crate::setup::{Origin, Secrets, Setup};
pub use turn::{Command, Fate, Line, MAX_LINE_BYTES, Turn, read_yes_or_no};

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
        let mut of_run = Vec::new();
        if let Some(run) = self.run() {
            of_run.extend(
                run.progress()
                    .map(|(number, total)| Event::Progress(number, total)),
            );
            of_run.extend(
                self.round
                    .shown_clue()
                    .map(|clue| Event::Clue(Some(clue.to_owned()))),
            );
        }
        [self.round.game().opening(of_run), self.round.recap()].concat()
    }

    /// Whether a clue waits that the maker of a shared game wrote, and the opening leaves out.
    pub fn has_makers_clue(&self) -> bool {
        self.run().is_none() && self.round.shown_clue().is_some()
    }

    /// Takes a typed line, whether it is a guess or a command. A move is stored before it is answered.
    pub fn submit(&mut self, line: impl Into<Line>) -> Turn {
        let unplayed = match self.round.rules().takes_only_words() {
            true => Fate::Refused,
            false => Fate::Answered,
        };
        let Line::Text(line) = line.into() else {
            return Turn::new(unplayed, vec![Event::LineTooLong(MAX_LINE_BYTES)]);
        };
        let Ok(guess) = Guess::parse(&line, self.setup.lang) else {
            return Turn::new(Fate::Blank, Vec::new());
        };
        if let Some(command) = Command::of(&guess) {
            return self.request(command);
        }
        let (is_mistyped, before) = (guess.to_string().starts_with('/'), self.round.progress());
        match self.round.play(guess) {
            Ok(events) => Turn {
                is_mistyped,
                ..self.settle(before, Turn::new(unplayed, events))
            },
            Err(NotSupplied(length)) => Turn::new(Fate::NeedsWords(length), Vec::new()),
        }
    }

    /// Carries out a command.
    pub fn request(&mut self, command: Command) -> Turn {
        let before = self.round.progress();
        let answered = |events: Vec<Event>| Turn::new(Fate::Answered, events);
        match command {
            Command::Help => Turn::new(Fate::Help, Vec::new()),
            Command::Quit => Turn::new(Fate::Leave, Vec::new()),
            Command::Letters => answered(vec![self.round.known()]),
            Command::Clue => answered(vec![self.round.show_clue()]),
            Command::GiveUp => {
                self.round.give_up();
                self.settle(before, answered(Vec::new()))
            }
            Command::Hint if self.won().is_some() => answered(Vec::new()),
            Command::Hint => {
                self.round.note_help();
                let turn = self.settle(before, answered(Vec::new()));
                if turn.events.is_empty() {
                    self.ask_coach()
                } else {
                    turn
                }
            }
        }
    }

    /// The round in play as the coach sees it.
    pub fn question(&self) -> Question {
        Question::of_game(self.round.game(), &self.setup)
    }

    /// The coach counts the words when it is first asked about a position, and then names a guess.
    fn ask_coach(&mut self) -> Turn {
        let played = Some(self.round.guesses().len());
        let request = HintRequest {
            wants_guess: std::mem::replace(&mut self.asked_at, played) == played,
            question: self.question(),
        };
        Turn::new(Fate::Coach(Box::new(request)), Vec::new())
    }

    /// Stores the round if it has changed since `before`. `turn` is the answer if no guess counted.
    fn settle(&mut self, before: Progress, mut turn: Turn) -> Turn {
        let is_stored = self.round.progress() == before || self.save();
        if !is_stored {
            turn.events = [vec![Event::Overtaken], self.round.recap()].concat();
        }
        if self.round.guesses().len() > before.guesses {
            turn.fate = if is_stored {
                Fate::Played
            } else {
                Fate::Overtaken
            };
        }
        turn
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

    /// A code by which a friend can play the word in play.
    pub fn code(&self) -> Option<String> {
        let is_needed = self.round.meaning().is_none() || self.setup.selection().topic.is_some();
        let clue = self.round.clue().filter(|_| is_needed).map(str::to_owned);
        let secrets = Secrets::Chosen {
            secret: self.round.secret().clone(),
            clue,
        };
        let dictionary = match self.round.valid_guesses().uses_accepted_words() {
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
    pub fn wait_for_daily(&self) -> Option<Wait> {
        let is_today = self.day_number()? == daily::number(self.history.today());
        (is_today && self.won().is_some()).then(|| Wait(self.history.now().seconds_to_midnight))
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn keyboard(&self) -> Keyboard {
        let of_secret = || Keyboard::for_secret(self.round.secret(), &self.setup.pack);
        self.list_keys.clone().unwrap_or_else(of_secret)
    }

    /// The number of the word in play and of all, in a run.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        self.run()?.progress()
    }

    fn run(&self) -> Option<&Run> {
        match &self.deal {
            Deal::Run(run) => Some(run),
            Deal::Pool(_) => None,
        }
    }

    fn won(&self) -> Option<bool> {
        self.round.is_won()
    }

    pub(crate) fn day_number(&self) -> Option<i64> {
        self.day().map(daily::number)
    }
}
