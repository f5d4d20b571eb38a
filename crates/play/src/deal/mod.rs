//! Which secret comes next.

mod daily;
mod dealer;
mod draw;
mod practice;
mod run;
mod summary;

use std::sync::Arc;

use wordnook_rules::Secret;

use crate::host::Host;
use crate::setup::{CluedSecret, Secrets, Setup, SetupError, check_secrets};
pub(crate) use daily::daily_words;
use dealer::Dealer;
pub(crate) use dealer::shuffle;
use draw::Draw;
pub(crate) use practice::{Deck, PastWord};
pub(crate) use run::{Fared, Retry, Run, RunState};
pub use summary::Summary;

/// The secrets of a session.
#[derive(Clone)]
pub(crate) enum Deal {
    BuiltIn(Box<Dealer>),
    Run(Box<Run>),
    Draw(Draw),
    /// A daily puzzle or a chosen word reads no other words until the next round is due.
    Later,
}

impl Deal {
    /// Checks a set-up. Only an ordinary game of built-in words without a seed keeps `recent` secrets back.
    pub(crate) fn new(
        setup: &Setup,
        host: &Host,
        recent: impl FnOnce() -> Vec<String>,
        past: impl FnOnce() -> Vec<PastWord>,
    ) -> Result<Self, SetupError> {
        let boards = setup.rules.boards();
        if let Some(limit) = setup.rules.limit().filter(|&limit| limit < boards) {
            return Err(SetupError::TooFewGuesses(boards, limit));
        }
        let seed = setup.seed.unwrap_or_else(|| host.random());
        if let Secrets::Chosen(chosen) = &setup.secrets {
            check(&CluedSecret::secrets(chosen), setup)?;
        }
        let pool = match &setup.secrets {
            _ if !setup.rules.is_ordinary() => return Ok(Self::Draw(Draw::new(seed))),
            Secrets::List(list) => {
                let places = setup.playable(list)?;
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
            Secrets::Chosen(_) | Secrets::Daily(_) => return Ok(Self::Later),
            Secrets::BuiltIn(_) => setup.pool(setup.length)?,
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
        let places = setup.playable(list).ok()?;
        Some(Self::Run(
            Run::new(Arc::clone(list), places, state.clone()).into(),
        ))
    }

    /// The secrets that are due.
    pub(crate) fn secrets(&mut self, setup: &Setup) -> Result<Vec<CluedSecret>, SetupError> {
        let list;
        let words = match (self, &setup.secrets) {
            (Self::Run(run), _) => {
                Vec::from_iter(run.entry().map(|entry| (entry.word, entry.clue)))
            }
            (_, Secrets::Chosen(secrets)) => return Ok(secrets.clone()),
            (_, Secrets::Daily(date)) => {
                let words = daily_words(*date, setup.rules.boards(), &setup.pack);
                words.into_iter().map(|word| (word, None)).collect()
            }
            (Self::Draw(draw), _) => {
                list = setup.words(setup.length)?;
                let entries = draw.next(&list, setup)?.into_iter();
                entries.map(|entry| (entry.word, entry.clue)).collect()
            }
            (Self::BuiltIn(dealer), _) => vec![(dealer.deal(), None)],
            (Self::Later, _) => Vec::new(),
        };
        parsed(words, setup)
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        match self {
            Self::Run(run) => Some(run),
            Self::BuiltIn(_) | Self::Draw(_) | Self::Later => None,
        }
    }

    pub(crate) fn run_mut(&mut self) -> Option<&mut Run> {
        match self {
            Self::Run(run) => Some(run),
            Self::BuiltIn(_) | Self::Draw(_) | Self::Later => None,
        }
    }
}

fn parsed(words: Vec<(&str, Option<&str>)>, setup: &Setup) -> Result<Vec<CluedSecret>, SetupError> {
    let secrets = Vec::from_iter(words.into_iter().filter_map(|(word, clue)| {
        Some(CluedSecret {
            secret: Secret::parse(word, setup.lang).ok()?,
            clue: clue.map(str::to_owned),
        })
    }));
    match secrets.len() == setup.rules.boards() {
        true => Ok(secrets),
        false => Err(SetupError::NothingToDeal),
    }
}

fn check(secrets: &[Secret], setup: &Setup) -> Result<(), SetupError> {
    check_secrets(secrets, setup.rules)?;
    match (secrets[0].word().length(), setup.length) {
        (length, Some(wanted)) if length != wanted => {
            Err(SetupError::LengthMismatch(length, wanted))
        }
        _ => Ok(()),
    }
}
