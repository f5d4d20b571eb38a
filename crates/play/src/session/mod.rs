//! One round after another under the same rules, each saved as it is played.

mod error;
mod kept;
mod notice;
mod onward;
mod result;
mod saving;
mod sharing;
mod starting;
mod turn;

use jiff::civil::Date;
use wordnook_rules::{Guess, Lang, Secret};

use crate::coach::{HintRequest, Question};
use crate::deal::{Deal, Run};
use crate::games::{Event, Game};
use crate::history::Profile;
use crate::round::{Keyboard, Progress, Round, SavedGame};
use crate::setup::daily::{self, Wait};
use crate::setup::{Origin, Secrets, Setup};
pub use error::OpenError;
pub(crate) use kept::kept_setup;
pub use kept::{Arrival, keep_list};
pub use notice::Notice;
pub use onward::Next;
use saving::Saving;
pub use sharing::{
    as_handed_out, code_for_friend, code_of_round, code_of_setup, read_snapshot, snapshot,
};
pub use turn::{Command, Fate, Line, MAX_LINE_BYTES, Turn, read_yes_or_no};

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
    /// Whether this is an earlier word of a run, from which playing on would fork it.
    is_run_past: bool,
    /// The name under which its result is handed in.
    player: Option<String>,
    /// The games of this run as this session left them, for when no history can be read.
    left: Vec<SavedGame>,
    profile: Profile,
}

impl Session {
    /// The identifier of the game in play.
    pub fn id(&self) -> &str {
        &self.saving.id
    }

    /// The round in play.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// What the player should know apart from the dialogue. Each notice comes once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices
            .drain(..)
            .chain(self.profile.take_failure().map(Notice::NotSaved))
            .collect()
    }

    /// What is said before the next guess of a round that begins or is taken up again.
    pub fn opening(&self) -> Vec<Event> {
        let mut of_run = Vec::new();
        if let Some(run) = self.deal.run() {
            of_run.extend(
                run.word_number()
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
        self.deal.run().is_none() && self.round.gloss().is_clue_given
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
        let events = self.round.play(guess, &self.setup);
        Turn {
            is_mistyped,
            ..self.settle(before, Turn::new(unplayed, events))
        }
    }

    /// Carries out a command.
    pub fn request(&mut self, command: Command) -> Turn {
        let before = self.round.progress();
        let answered = |events: Vec<Event>| Turn::new(Fate::Answered, events);
        match command {
            Command::Help => Turn::new(Fate::Help, Vec::new()),
            Command::Quit => Turn::new(Fate::Leave, Vec::new()),
            Command::Letters => answered(self.round.known()),
            Command::Clue => {
                let clues = self.round.show_clues();
                self.settle(before, answered(clues))
            }
            Command::GiveUp => {
                self.round.give_up(&self.setup);
                self.settle(before, answered(Vec::new()))
            }
            Command::Hint if self.round.is_finished() => answered(Vec::new()),
            Command::Hint if !self.setup.has_coach => answered(vec![Event::NoCoach]),
            Command::Hint => {
                self.round.note_coach();
                let turn = self.settle(before, answered(Vec::new()));
                if turn.events.is_empty() {
                    self.ask_coach()
                } else {
                    turn
                }
            }
        }
    }

    /// Turns the keyboard and the clue to one of several boards.
    pub fn choose_board(&mut self, board: usize) {
        self.round.choose_board(board);
    }

    /// The round in play as the coach sees it.
    pub fn question(&self) -> Question {
        Question::of_game(self.round.game(), &self.setup_for_coach())
    }

    /// The length of the built-in words among which the coach looks, unless it has the player's list.
    pub fn length_for_coach(&self) -> Option<usize> {
        self.setup.list().is_none().then(|| self.round.length())
    }

    /// Whether the coach may be asked for a hint.
    pub fn has_coach(&self) -> bool {
        self.setup.has_coach
    }

    /// In someone else's list, or where it is off, the coach must not name a word that is still to come.
    fn setup_for_coach(&self) -> Setup {
        let (setup, is_secret) = (self.setup.clone(), self.is_shared() || !self.has_coach());
        match self.deal.run().filter(|_| is_secret) {
            Some(run) => setup.with_only(run.dealt()),
            None => setup,
        }
    }

    /// The same for a review, which must wait for the end.
    pub fn question_for_review(&self) -> Result<Question, OpenError> {
        self.round.is_won().ok_or(OpenError::Unfinished)?;
        Ok(self.question())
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
        let is_first_guess = before.guesses == 0 && !self.round.guesses().is_empty();
        if is_first_guess || !before.is_finished && self.round.is_finished() {
            self.note_run();
        }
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
        let is_today = self.day_number()? == daily::number(self.profile.host.today());
        (is_today && self.round.is_finished())
            .then(|| Wait(self.profile.host.now().seconds_to_midnight))
    }

    /// The language of the word in play, as far as it is known.
    pub fn language(&self) -> Lang {
        match self.setup.is_in_pack_language(self.round.secret()) {
            true => self.setup.pack.language(),
            false => self.setup.lang,
        }
    }

    /// A secret in play, as the list of its run spells it.
    pub(crate) fn spelling(&self, secret: &Secret) -> String {
        let entry = self.deal.run().and_then(Run::entry);
        entry.map_or_else(|| secret.to_string(), |entry| entry.spelling.to_owned())
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The player whose history it goes to.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(crate) fn keyboard(&self) -> Keyboard {
        let of_secret = || Keyboard::for_secrets(self.round.game().secrets(), &self.setup.pack);
        self.list_keys.clone().unwrap_or_else(of_secret)
    }

    /// The number of the word in play and of all, in a run.
    pub(crate) fn word_number(&self) -> Option<(usize, usize)> {
        self.deal.run()?.word_number()
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.deal
            .run()
            .is_some_and(|run| run.state().practice.is_some())
    }

    pub(crate) fn is_retry(&self) -> bool {
        self.deal.run().is_some_and(Run::is_retry)
    }

    pub(crate) fn day_number(&self) -> Option<i64> {
        self.day().map(daily::number)
    }

    fn adopt(&mut self, saved: SavedGame, game: Game) {
        self.setup.rules = saved.rules;
        self.round = Round::of_saved(&saved, game, &self.setup);
        self.saving = Saving::of(saved);
    }

    fn note_dictionary(&mut self) {
        let is_unchecked =
            self.setup.rules.is_strict() && self.round.valid_guesses().is_any_letters();
        if is_unchecked && !self.round.is_finished() {
            self.notices.push(Notice::NoDictionary);
        }
    }

    fn save_if_chosen(&mut self) {
        // A built-in word that was only looked at must not hide the game that is to be resumed.
        if matches!(self.setup.secrets, Secrets::Chosen(_) | Secrets::List(_)) {
            self.save();
            self.note_run();
        }
    }

    /// Stores the round. If another copy has played on first, takes its game and returns false.
    fn save(&mut self) -> bool {
        if self.saving.append(&self.round, &self.profile) {
            return true;
        }
        self.saving.keep_lists(&self.setup, &self.profile);
        self.take_up_later_state();
        let Some(other) = self.saving.save(self.saved_game(), &self.profile) else {
            return true;
        };
        let Ok(game) = other.replay() else {
            return true;
        };
        self.adopt(other, game);
        false
    }

    fn saved_game(&self) -> SavedGame {
        self.saving.game(
            &self.round,
            &self.setup,
            self.deal.run(),
            &self.profile.host,
        )
    }
}
