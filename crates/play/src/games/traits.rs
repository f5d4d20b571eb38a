//! What a game must provide.

use std::ops::RangeInclusive;

use wordnook_coach::{Answer, Position, Words};
use wordnook_rules::{Guess, Knowledge, Letter, Limit, Mark, Outcome, Refusal, Secret, Word};
use wordnook_text::{Catalogue, Say};

use super::{BoardView, Event, Rules, WordsLeft};

/// A game before it has a secret.
pub trait GameRules {
    /// The name of the game.
    fn name(&self, text: &Catalogue) -> String;
    /// The game in a line, for the menu.
    fn summary(&self, text: &Catalogue) -> String;
    /// How it is played under these rules, a sentence or two at a time.
    fn explanation(&self, medium: Medium, text: &Catalogue) -> Vec<String>;
    /// The rules that the menu offers for this game, each with its name and its meaning.
    fn rule_sets(&self, text: &Catalogue) -> Vec<(Rules, String, String)>;
    /// The rules that a heading names.
    fn flags(&self) -> Vec<Flag>;
    /// The limit that the player chose in place of the usual one.
    fn chosen_limit(&self) -> Option<Limit>;
    /// The same rules with another chosen limit, or with none.
    fn with_limit(&self, limit: Option<Limit>) -> Rules;
    /// The most guesses that a game may take, if they are limited.
    fn limit(&self) -> Option<usize>;
    /// The lengths that are dealt unless the player chooses one.
    fn usual_lengths(&self) -> RangeInclusive<usize>;
    /// Whether every guess is a whole word, so that one that did not count is worth editing.
    fn takes_only_words(&self) -> bool;
    /// Whether guesses are checked against a dictionary.
    fn is_strict(&self) -> bool;
    /// Whether guesses get hints.
    fn shows_hints(&self) -> bool;
    /// The start of the game as the search sees it. The first of the words are the secrets.
    fn position<'a>(&self, words: &'a Words, secrets: u32) -> Position<'a>;

    /// Whether a secret may have a space, a hyphen or an apostrophe.
    fn takes_phrases(&self) -> bool {
        !self.takes_only_words()
    }

    /// The number of its secrets.
    fn boards(&self) -> usize {
        1
    }

    /// Whether its secret dodges among all the words of a length.
    fn dodges(&self) -> bool {
        false
    }

    /// The menu offers no shorter built-in words.
    fn shortest_offered(&self) -> usize {
        1
    }

    /// Whether it has one fixed secret, and so plays a list as a run.
    fn is_ordinary(&self) -> bool {
        self.boards() == 1 && !self.dodges()
    }
}

/// A game in play.
pub(crate) trait Play {
    fn rules(&self) -> Rules;
    /// One for each board.
    fn secrets(&self) -> &[Secret];
    /// The guesses that counted, in order.
    fn guesses(&self) -> &[Guess];
    fn guesses_left(&self) -> Option<usize>;
    fn outcome(&self) -> Option<Outcome>;
    /// Of the chosen board.
    fn knowledge(&self) -> Option<&Knowledge>;
    fn known(&self) -> Vec<Event>;

    /// Returns the answer, but not the result of the game.
    fn play(
        &mut self,
        guess: &Guess,
        is_word: &dyn Fn(&Word) -> bool,
    ) -> Result<Vec<Event>, Refusal>;
    fn give_up(&mut self);

    /// What is said first, around what a run says of its word.
    fn opening(&self, of_run: Vec<Event>) -> Vec<Event>;
    /// What is said before each guess.
    fn before_guess(&self) -> Option<Event>;
    /// What was said of the guesses so far, for a game that is taken up again.
    fn recap(&self) -> Vec<Event>;
    fn win(&self) -> Event;
    /// A sentence for an answer that otherwise shows only in capitals and signs.
    fn spell_out(&self, answer: &Event, text: &Catalogue) -> Option<String>;

    fn board(&self, text: &Catalogue) -> BoardView;
    /// What to do, until something else is said.
    fn invitation(&self, text: &Catalogue) -> String;
    /// What the board alone does not say of the last answer.
    fn note(&self, text: &Catalogue) -> Option<String>;

    /// How much of the limit is used.
    fn score(&self) -> usize;
    /// The rows of a shared result, each as marks and as a sentence.
    fn shared_rows(&self, text: &Catalogue) -> Vec<(Vec<Mark>, String)>;
    /// A board as the coach sees it.
    fn moves(&self, board: usize) -> Vec<Move>;

    /// The boards that are not solved.
    fn open_boards(&self) -> Vec<usize> {
        Vec::from_iter((self.outcome() != Some(Outcome::Won)).then_some(0))
    }

    /// The board that the keyboard and the clue speak of.
    fn chosen(&self) -> usize {
        0
    }

    fn choose(&mut self, _board: usize) {}

    /// Gives a secret that dodges its words: each once, and in the order of the alphabet.
    fn dodge_among(&mut self, _words: Vec<Secret>) {}

    /// Whether the secret may still turn into another.
    fn is_dodging(&self) -> bool {
        false
    }

    fn words_left(&self, _text: &Catalogue) -> Option<WordsLeft> {
        None
    }

    /// That of the chosen board.
    fn secret(&self) -> &Secret {
        &self.secrets()[self.chosen()]
    }
}

/// How a front end shows a game, which its help must speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// In the game's notation, with or without colours.
    Text,
    /// In coloured tiles and balloons alone.
    Picture,
}

/// A rule that sets a game apart from its usual form. Each is the option of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Flag {
    Strict,
    Hard,
    Ultra,
    NoHints,
    Forgiving,
    Boards(usize),
}

/// A guess and its answer, without the secret.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    /// In lower case.
    pub(crate) text: String,
    pub(crate) places: Vec<Option<Letter>>,
    pub(crate) answer: Answer,
}

impl Move {
    pub(crate) fn new(guess: &Guess, answer: Answer) -> Self {
        Self {
            text: guess.small(),
            places: guess.places().to_vec(),
            answer,
        }
    }

    /// A guess that costs a turn and can be no word of any list.
    pub(crate) fn slip(guess: &Guess) -> Self {
        Self {
            places: vec![None, None],
            ..Self::new(guess, Answer::Wrong)
        }
    }

    /// A wrong word or phrase.
    pub(crate) fn miss(guess: &Guess) -> Self {
        match guess.without_gaps().filter(|word| word.places().len() > 1) {
            Some(word) => Self::new(&word, Answer::Wrong),
            None => Self::slip(guess),
        }
    }
}

impl Say for Flag {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Strict => text.flag_strict(),
            Self::Hard => text.flag_hard(),
            Self::Ultra => text.flag_ultra(),
            Self::NoHints => text.flag_no_hints(),
            Self::Forgiving => text.flag_forgiving(),
            Self::Boards(count) => text.flag_boards(count),
        }
    }
}
