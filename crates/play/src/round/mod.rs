//! One game from its first guess to its end, with its clue, its dictionary and its keyboard.

mod context;
mod gloss;
mod keyboard;
mod replay;
mod saved;
mod source;

use wordnook_rules::{Guess, Lang, Outcome, Refusal, Secret};

use crate::deal::Deal;
use crate::games::{Event, EvilEvent, Game, Rules, Tile, tiles};
use crate::setup::{CluedSecret, Setup, SetupError, ValidGuesses, alphabetical, playable_entries};

pub(crate) use context::Context;
pub(crate) use gloss::Gloss;
pub(crate) use keyboard::Keyboard;
pub(crate) use replay::{ReplayError, replay};
pub use saved::SavedGame;
pub(crate) use saved::{Help, Progress};
pub(crate) use source::{SavedSelection, Source};

/// A game in play.
#[derive(Clone, Debug)]
pub struct Round {
    game: Game,
    /// One for each board.
    glosses: Vec<Gloss>,
    valid_guesses: ValidGuesses,
    help: Help,
}

impl Round {
    fn new(mut game: Game, clues: Vec<Option<String>>, setup: &Setup) -> Self {
        if setup.has_words_to_dodge_among() {
            let words = words_like(game.secret(), setup);
            game.dodge_among(words);
        }
        let secrets = game.secrets().iter().zip(clues);
        let gloss = |(secret, clue): (&Secret, Option<String>)| match game.is_dodging() {
            true => Gloss::default(),
            false => Gloss::new(secret, clue, setup),
        };
        Self {
            glosses: secrets.map(gloss).collect(),
            valid_guesses: setup.valid_guesses(game.secrets()),
            help: Help::default(),
            game,
        }
    }

    /// The round that is due.
    pub(crate) fn deal(deal: &mut Deal, setup: &Setup) -> Result<Self, SetupError> {
        let dealt = deal.secrets(setup)?;
        let game = Game::new(setup.rules, &CluedSecret::secrets(&dealt));
        Ok(Self::new(
            game,
            dealt.into_iter().map(|one| one.clue).collect(),
            setup,
        ))
    }

    /// A game that was stored, as its moves have left it.
    pub(crate) fn of_saved(saved: &SavedGame, game: Game, setup: &Setup) -> Self {
        Self {
            help: saved.help,
            ..Self::new(
                game,
                saved.words().map(|(_, clue)| clue.clone()).collect(),
                setup,
            )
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
        let guess = Guess::parse(text, self.lang());
        guess.map_or_else(|_| Vec::new(), |guess| tiles(&guess, []))
    }

    /// The language that says which letters are the same.
    pub fn lang(&self) -> Lang {
        self.secret().lang()
    }

    /// What plain mode says before each guess.
    pub fn before_guess(&self) -> Option<Event> {
        self.game.before_guess()
    }

    /// What is known so far.
    pub fn known(&self) -> Vec<Event> {
        self.game.known()
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Event> {
        let open = self.game.open_boards().into_iter();
        let missed = open.map(|board| self.game.secrets()[board].clone());
        Some(match self.game.outcome()? {
            Outcome::Won => self.game.win(),
            Outcome::OutOfGuesses => Event::OutOfGuesses(missed.collect()),
            Outcome::GaveUp => Event::GaveUp(missed.collect()),
        })
    }

    /// Each secret with what there is to say of it.
    pub(crate) fn glosses(&self) -> impl Iterator<Item = (&Secret, &Gloss)> {
        self.game.secrets().iter().zip(&self.glosses)
    }

    /// Each secret in lower case, with its clue.
    pub(crate) fn words(&self) -> Vec<(String, Option<String>)> {
        let word = |(secret, gloss): (&Secret, &Gloss)| (secret.to_string(), gloss.clue.clone());
        self.glosses().map(word).collect()
    }

    /// That of the chosen board.
    pub(crate) fn gloss(&self) -> &Gloss {
        &self.glosses[self.game.chosen()]
    }

    /// A clue as it was written, once the game is over and if it was shown with a blank.
    pub(crate) fn whole_clue<'a>(&self, gloss: &'a Gloss) -> Option<&'a str> {
        self.clue_on_show(gloss)
            .filter(|&clue| Some(clue) != gloss.safe_clue.as_deref())
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn secret(&self) -> &Secret {
        self.game.secret()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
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
            is_finished: self.is_finished(),
            guesses: self.guesses().len(),
            help: self.help,
        }
    }

    pub(crate) fn valid_guesses(&self) -> &ValidGuesses {
        &self.valid_guesses
    }

    /// The chosen board's clue, if it has been asked for or shows from the start.
    pub(crate) fn shown_clue(&self) -> Option<&str> {
        self.clue_on_show(self.gloss())
    }

    fn clue_on_show<'a>(&self, gloss: &'a Gloss) -> Option<&'a str> {
        self.clue_for_now(gloss)
            .filter(|_| gloss.is_clue_given || self.help.clue)
    }

    fn clue_for_now<'a>(&self, gloss: &'a Gloss) -> Option<&'a str> {
        match self.is_finished() {
            true => gloss.clue.as_deref(),
            false => gloss.safe_clue.as_deref(),
        }
    }

    /// The guesses left, while a limited game goes on.
    pub(crate) fn guesses_left(&self) -> Option<usize> {
        self.game.guesses_left().filter(|_| !self.is_finished())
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
        let mut game = Game::new(self.rules(), self.game.secrets());
        let told = |guess: &Guess| {
            let answer = game.play(guess, &|_| true).unwrap_or_default();
            [vec![Event::Earlier(guess.clone())], answer]
        };
        self.guesses().iter().flat_map(told).flatten().collect()
    }

    /// Plays a guess and returns its answer; [`ending`](Self::ending) has the result.
    pub(crate) fn play(&mut self, guess: Guess, setup: &Setup) -> Vec<Event> {
        let was_dodging = self.game.is_dodging();
        let any_letters = ValidGuesses::default();
        let valid = if self.rules().is_strict() {
            &self.valid_guesses
        } else {
            &any_letters
        };
        let length = self.length();
        let played = self.game.play(&guess, &valid.test(length));
        self.gloss_if_cornered(was_dodging, setup);
        match played {
            Ok(answer) => self.with_guesses_left(answer),
            Err(Refusal::GameOver) => Vec::new(),
            Err(refusal) => vec![Event::Refused(refusal, guess)],
        }
    }

    /// The clue of each open board that has one, or of the chosen board once none is open.
    pub(crate) fn show_clues(&mut self) -> Vec<Event> {
        if self.game.is_dodging() {
            return vec![Event::Evil(EvilEvent::NoClueYet)];
        }
        let boards = match self.is_won() {
            Some(true) => vec![self.game.chosen()],
            _ => self.game.open_boards(),
        };
        let told = |board: usize| {
            let clue = self.clue_for_now(&self.glosses[board])?.to_owned();
            Some(Event::Clue(Some(clue)).on_board(board, self.glosses.len()))
        };
        let clues = Vec::from_iter(boards.into_iter().filter_map(told));
        if clues.is_empty() {
            return vec![Event::Clue(None)];
        }
        self.help.clue |= !self.is_finished();
        clues
    }

    pub(crate) fn choose_board(&mut self, board: usize) {
        self.game.choose(board);
    }

    pub(crate) fn note_coach(&mut self) {
        self.help.coach = true;
    }

    pub(crate) fn give_up(&mut self, setup: &Setup) {
        let was_dodging = self.game.is_dodging();
        self.game.give_up();
        self.gloss_if_cornered(was_dodging, setup);
    }

    /// A secret has its clue and its meaning only once it has stopped dodging.
    fn gloss_if_cornered(&mut self, was_dodging: bool, setup: &Setup) {
        if was_dodging && !self.game.is_dodging() {
            let (secret, word) = (self.secret(), self.secret().to_string());
            let entry = setup
                .list()
                .and_then(|list| list.entries().find(|entry| entry.word == word));
            let clue = entry.and_then(|entry| entry.clue).map(str::to_owned);
            self.glosses = vec![Gloss::new(secret, clue, setup)];
        }
    }

    fn with_guesses_left(&self, mut events: Vec<Event>) -> Vec<Event> {
        events.extend(self.guesses_left().map(Event::GuessesLeft));
        events
    }
}

/// All the words of a set-up that are as long as a secret.
fn words_like(secret: &Secret, setup: &Setup) -> Vec<Secret> {
    let length = Some(secret.word().length());
    let list = setup.words(length).unwrap_or_default();
    let entries = playable_entries(&list, Some(setup.rules), length)
        .into_iter()
        .flatten();
    let words = alphabetical(entries).into_iter();
    words
        .filter_map(|entry| Secret::parse(entry.word, setup.lang).ok())
        .collect()
}
