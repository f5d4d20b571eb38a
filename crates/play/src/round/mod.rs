//! One game from its first guess to its end, with its clue, its dictionary and its keyboard.

mod keyboard;
mod replay;
mod saved;

use wordnook_rules::{Guess, Outcome, Refusal, Secret};

use crate::deal::Deal;
use crate::games::{Event, Game, Rules, Tile, tiles};
use crate::setup::{Origin, Setup, ValidGuesses};

pub(crate) use keyboard::Keyboard;
pub(crate) use replay::{ReplayError, replay};
pub use saved::SavedGame;
pub(crate) use saved::{Context, Help, Progress, SavedSelection, Source};

/// A game in play.
#[derive(Clone, Debug)]
pub struct Round {
    game: Game,
    /// As its writer wrote it.
    clue: Option<String>,
    /// The same without the secret in it.
    safe_clue: Option<String>,
    /// Whether the clue is on show from the start.
    is_clue_given: bool,
    definition: Option<&'static str>,
    valid_guesses: ValidGuesses,
    help: Help,
}

impl Round {
    /// Gives a game the dictionary, the definition and, if it has none, the clue that its set-up implies.
    fn new(game: Game, clue: Option<String>, setup: &Setup) -> Self {
        let secret = game.secret();
        let meaning = |word: &String| setup.selection().meaning(&setup.pack, word);
        let find = || secret.word().spellings().iter().find_map(meaning);
        let built_in = match setup.origin {
            _ if secret.is_phrase() => None,
            _ if setup.has_built_in_meaning(secret) => find(),
            // Its list has gone, and only its clue tells that it had the pack's.
            Origin::LostList => find().filter(|found| clue.as_deref() == Some(found.clue)),
            _ => None,
        };
        let is_own = |clue: &String| built_in.is_none_or(|found| found.clue != clue);
        let is_clue_given = clue.as_ref().is_some_and(is_own)
            && (setup.origin != Origin::Player || setup.list().is_some());
        let hidden = clue
            .as_ref()
            .filter(|clue| is_own(clue))
            .map(|clue| secret.hide_in(clue));
        Self {
            safe_clue: hidden.or_else(|| Some(built_in?.clue.to_owned())),
            clue: clue.or_else(|| Some(built_in?.clue.to_owned())),
            is_clue_given,
            // A clue that is on show explains the word in the sense that its writer meant.
            definition: built_in.map(|found| found.text).filter(|_| !is_clue_given),
            valid_guesses: setup.valid_guesses(secret),
            help: Help::default(),
            game,
        }
    }

    /// The round that is due.
    pub(crate) fn deal(deal: &mut Deal, setup: &Setup) -> Option<Self> {
        let (secret, clue) = deal.secret(setup)?;
        Some(Self::new(Game::new(setup.rules, secret), clue, setup))
    }

    /// A game that was stored, as its moves have left it.
    pub(crate) fn of_saved(saved: &SavedGame, game: Game, setup: &Setup) -> Self {
        Self {
            help: saved.help,
            ..Self::new(game, saved.clue.clone(), setup)
        }
    }

    /// Which game this is, and under what rules.
    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// The guesses that counted, in order.
    pub fn guesses(&self) -> &[Guess] {
        self.game.guesses()
    }

    /// The number of letters in the secret.
    pub fn length(&self) -> usize {
        self.secret().word().length()
    }

    /// The length of the pack's accepted words that guesses are checked against, if they are.
    pub fn dictionary_length(&self) -> Option<usize> {
        (self.rules().is_strict() && self.valid_guesses.uses_accepted_words())
            .then(|| self.length())
    }

    /// The tiles of a guess that is still being typed.
    pub fn draft(&self, text: &str) -> Vec<Tile> {
        let guess = Guess::parse(text, self.secret().lang());
        guess.map_or_else(|_| Vec::new(), |guess| tiles(&guess, []))
    }

    /// What plain mode says before each guess.
    pub fn before_guess(&self) -> Option<Event> {
        self.game.before_guess()
    }

    /// What is known so far.
    pub fn known(&self) -> Event {
        Event::Known(self.game.known())
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Event> {
        Some(match self.game.outcome()? {
            Outcome::Won => self.game.win(),
            Outcome::OutOfGuesses => Event::OutOfGuesses(self.secret().clone()),
            Outcome::GaveUp => Event::GaveUp(self.secret().clone()),
        })
    }

    /// The clue as it was written, once the game is over and if it was shown with a blank.
    pub(crate) fn whole_clue(&self) -> Option<&str> {
        self.shown_clue()
            .filter(|&clue| Some(clue) != self.safe_clue.as_deref())
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn secret(&self) -> &Secret {
        self.game.secret()
    }

    /// None until the game is over.
    pub(crate) fn is_won(&self) -> Option<bool> {
        Some(self.game.outcome()? == Outcome::Won)
    }

    pub(crate) fn help(&self) -> Help {
        self.help
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress {
            is_finished: self.is_won().is_some(),
            guesses: self.guesses().len(),
            help: self.help,
        }
    }

    pub(crate) fn valid_guesses(&self) -> &ValidGuesses {
        &self.valid_guesses
    }

    pub(crate) fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    /// The clue, if it has been asked for or shows from the start.
    pub(crate) fn shown_clue(&self) -> Option<&str> {
        self.clue_for_now()
            .filter(|_| self.is_clue_given || self.help.clue)
    }

    fn clue_for_now(&self) -> Option<&str> {
        match self.is_won() {
            Some(_) => self.clue(),
            None => self.safe_clue.as_deref(),
        }
    }

    pub(crate) fn is_clue_given(&self) -> bool {
        self.is_clue_given
    }

    /// The built-in definition, unless a clue on show takes its place.
    pub(crate) fn meaning(&self) -> Option<&'static str> {
        self.definition
    }

    /// The guesses left, while a limited game goes on.
    pub(crate) fn guesses_left(&self) -> Option<usize> {
        self.game.guesses_left().filter(|_| self.is_won().is_none())
    }

    /// What was said of the guesses so far, for a game that is taken up again.
    pub(crate) fn recap(&self) -> Vec<Event> {
        match self.guesses() {
            [] => Vec::new(),
            _ => self.with_guesses_left(self.game.recap()),
        }
    }

    /// Every guess with its answer, for a game that is looked back on.
    pub fn story(&self) -> Vec<Event> {
        let mut game = Game::new(self.rules(), self.secret().clone());
        let told = |guess: &Guess| {
            let answer = game.play(guess, &|_| true).ok().flatten();
            [Some(Event::Earlier(guess.clone())), answer]
        };
        self.guesses().iter().flat_map(told).flatten().collect()
    }

    /// Plays a guess and returns its answer; [`ending`](Self::ending) has the result.
    pub(crate) fn play(&mut self, guess: Guess) -> Vec<Event> {
        let any_letters = ValidGuesses::default();
        let valid = if self.rules().is_strict() {
            &self.valid_guesses
        } else {
            &any_letters
        };
        let is_word = valid.test(self.length());
        let played = self.game.play(&guess, &is_word);
        match played {
            Ok(answer) => self.with_guesses_left(Vec::from_iter(answer)),
            Err(Refusal::GameOver) => Vec::new(),
            Err(refusal) => vec![Event::Refused(refusal, guess)],
        }
    }

    pub(crate) fn show_clue(&mut self) -> Event {
        self.help.clue |= self.clue.is_some() && self.is_won().is_none();
        Event::Clue(self.clue_for_now().map(str::to_owned))
    }

    pub(crate) fn note_coach(&mut self) {
        self.help.coach = true;
    }

    pub(crate) fn give_up(&mut self) {
        self.game.give_up();
    }

    fn with_guesses_left(&self, mut events: Vec<Event>) -> Vec<Event> {
        events.extend(self.guesses_left().map(Event::GuessesLeft));
        events
    }
}
