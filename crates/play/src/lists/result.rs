//! What a player hands in: the first try at each word of a run.

use wordnook_rules::{Lang, Outcome, Secret};

use crate::games::Rules;
use crate::round::{Help, ReplayError, replay};

/// It holds all that a class table needs, so that the teacher need not have the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunResult {
    pub(crate) name: String,
    pub(crate) run: String,
    /// Which of this player's runs through the list it is, from 1.
    pub(crate) number: usize,
    /// The same for all who play the same words under the same title and rules.
    pub(crate) list: String,
    /// The number of words in all of that list.
    pub(crate) size: usize,
    pub(crate) title: Option<String>,
    pub(crate) rules: Rules,
    pub(crate) lang: Lang,
    /// In the order of the list.
    pub(crate) attempts: Vec<Attempt>,
}

/// One word, which may be unplayed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// Among the words that the list's code holds.
    pub(crate) place: u32,
    /// As the list spells it.
    pub(crate) word: String,
    /// That of the run, with the table of letters that this word was played by.
    pub(crate) lang: Lang,
    pub(crate) guesses: Vec<String>,
    pub(crate) outcome: Option<Outcome>,
    /// A clue that was on show anyway is none.
    pub(crate) help: Help,
}

impl RunResult {
    /// Whether the moves of every word give its outcome.
    pub(crate) fn check(&self) -> Result<(), ReplayError> {
        self.attempts.iter().try_for_each(|attempt| {
            let secret = Secret::parse(&attempt.word, attempt.lang).map_err(ReplayError::Secret)?;
            replay(
                self.rules,
                &[secret],
                &attempt.guesses,
                attempt.outcome,
                usize::MAX,
            )
            .map(drop)
        })
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.attempts.len() < self.size
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&Attempt) -> bool) -> usize {
        self.attempts.iter().filter(|&one| is_wanted(one)).count()
    }

    /// Of two results of one run, the later has the greater.
    pub(crate) fn progress(&self) -> (usize, usize, usize) {
        let guesses = self.attempts.iter().map(|attempt| attempt.guesses.len());
        (
            self.count(Attempt::is_finished),
            guesses.sum(),
            self.count(|one| one.help.coach) + self.count(|one| one.help.clue),
        )
    }
}

impl Attempt {
    pub(crate) fn is_finished(&self) -> bool {
        self.outcome.is_some()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.is_finished() && !self.is_won()
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.help != Help::default()
    }
}
