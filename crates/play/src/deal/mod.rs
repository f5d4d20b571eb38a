//! Which secret comes next.

mod dealer;
mod practice;
mod run;
mod summary;

use std::sync::Arc;

use wordnook_rules::Secret;

use crate::host::Host;
use crate::setup::{Secrets, Setup, SetupError, daily, playable};
use dealer::Dealer;
pub(crate) use dealer::shuffle;
pub(crate) use practice::{Deck, PastWord};
pub(crate) use run::{Fared, Retry, Run, RunState};
pub use summary::Summary;

/// The secrets of a session.
#[derive(Clone)]
pub(crate) enum Deal {
    BuiltIn(Box<Dealer>),
    Run(Box<Run>),
}

impl Deal {
    /// Checks a set-up. Unless it has a seed of its own, `recent` secrets are kept back.
    pub(crate) fn new(
        setup: &Setup,
        host: &Host,
        recent: impl FnOnce() -> Vec<String>,
        past: impl FnOnce() -> Vec<PastWord>,
    ) -> Result<Self, SetupError> {
        let seed = setup.seed.unwrap_or_else(|| host.random());
        let pool = match &setup.secrets {
            Secrets::List(list) => {
                let places = playable(list, Some(setup.rules), setup.length)?;
                let choose = |count| practice::choose(list, places.clone(), count, seed, &past());
                let (chosen, practice) = setup.count.map(choose).unzip();
                let state = RunState {
                    id: format!("{:016x}", host.random()),
                    seed,
                    chosen,
                    practice,
                    ..RunState::default()
                };
                return Ok(Self::Run(Run::new(Arc::clone(list), places, state).into()));
            }
            Secrets::Chosen { secret, .. } => {
                check(secret, setup)?;
                // The player's own word plays even where no built-in one of its length can follow.
                setup.pool(setup.length).or_else(|_| setup.pool(None))?
            }
            Secrets::BuiltIn(_) | Secrets::Daily(_) => setup.pool(setup.length)?,
        };
        let mut dealer = Dealer::new(pool, seed);
        if setup.seed.is_none() {
            dealer.avoid(recent());
        }
        Ok(Self::BuiltIn(Box::new(dealer)))
    }

    /// A run as it was stored.
    pub(crate) fn of_stored_run(setup: &Setup, state: &RunState) -> Option<Self> {
        let list = setup.list()?;
        let places = playable(list, Some(setup.rules), setup.length).ok()?;
        Some(Self::Run(
            Run::new(Arc::clone(list), places, state.clone()).into(),
        ))
    }

    /// The secret that is due, with the clue that its list or its chooser gave it.
    pub(crate) fn secret(&mut self, setup: &Setup) -> Option<(Secret, Option<String>)> {
        let (word, clue) = match (self, &setup.secrets) {
            (Self::Run(run), _) => {
                let entry = run.entry()?;
                (entry.word, entry.clue.map(str::to_owned))
            }
            (_, Secrets::Chosen { secret, clue }) => return Some((secret.clone(), clue.clone())),
            (_, Secrets::Daily(date)) => (daily::word(*date, &setup.pack), None),
            (Self::BuiltIn(dealer), _) => (dealer.deal(), None),
        };
        Some((Secret::parse(word, setup.lang).ok()?, clue))
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        match self {
            Self::Run(run) => Some(run),
            Self::BuiltIn(_) => None,
        }
    }

    pub(crate) fn run_mut(&mut self) -> Option<&mut Run> {
        match self {
            Self::Run(run) => Some(run),
            Self::BuiltIn(_) => None,
        }
    }
}

fn check(secret: &Secret, setup: &Setup) -> Result<(), SetupError> {
    if secret.is_phrase() && !setup.rules.takes_phrases() {
        return Err(SetupError::OnlyPhrases);
    }
    match (secret.word().length(), setup.length) {
        (length, Some(wanted)) if length != wanted => {
            Err(SetupError::LengthMismatch(length, wanted))
        }
        _ => Ok(()),
    }
}
