//! Starting a session, and each round of it.

use std::sync::Arc;

use wordnook_rules::Secret;

use super::Notice;
use super::saving::Saving;
use super::{Deal, Next, Session};
use crate::deal::dealer::Dealer;
use crate::deal::run::{Run, playable};
use crate::games::{Flag, Game};
use crate::history::History;
use crate::round::{Keyboard, Round, masked};
use crate::setup::daily::{self, FIRST_DAY};
use crate::setup::dictionary::Dictionary;
use crate::setup::pool::Pool;
use crate::setup::{Origin, Secrets, Setup, SetupError};

impl Session {
    /// Checks a set-up and starts its first round. A daily puzzle goes on from where it stands.
    pub fn start(setup: Setup, history: &History) -> Result<Self, SetupError> {
        if let Secrets::Daily(date) = setup.secrets {
            let today = history.today();
            if !(FIRST_DAY..=today).contains(&date) {
                return Err(SetupError::NoSuchDay(date, today));
            }
            if let Some(mut session) = history
                .daily(date)
                .and_then(|game| Self::restore(game, history))
            {
                let is_usual = setup.rules.flags() == [Flag::Strict];
                if !is_usual && session.setup.rules != setup.rules && session.won().is_none() {
                    session.notices.push(Notice::KeepsRules);
                }
                return Ok(session);
            }
        }
        let mut session = Self::deal(setup, history)?;
        session.note_dictionary();
        session.save_if_chosen();
        Ok(session)
    }

    /// The first round of a set-up, which is not stored.
    pub(crate) fn deal(setup: Setup, history: &History) -> Result<Self, SetupError> {
        let mut deal = Deal::new(&setup, history)?;
        let round = deal.round(&setup)?;
        let list_keys = setup
            .list()
            .filter(|list| list.len() > 1)
            .map(|list| Keyboard::for_list(list, &setup.pack));
        Ok(Self {
            saving: Saving::new(history),
            setup,
            deal,
            round,
            list_keys,
            notices: Vec::new(),
            asked_at: None,
            history: history.clone(),
        })
    }

    /// Starts what [`next`](Self::next) names, if that is anything.
    pub fn next_round(&mut self) {
        let (won, next) = (self.won(), self.next());
        match &mut self.deal {
            Deal::Run(run) if next == Next::Word => run.advance(won),
            Deal::Run(_) => return self.play_missed(),
            Deal::Pool(dealer) => {
                dealer.mark_played(self.round.secret());
                self.setup.secrets = Secrets::BuiltIn(self.setup.selection());
                // What a code or an import says of letters and guesses was meant for its own word.
                if std::mem::take(&mut self.setup.origin) != Origin::Player {
                    (self.setup.lang, self.setup.dictionary) =
                        (self.setup.pack.letters(), Dictionary::Usual);
                }
            }
        }
        self.start_round();
    }

    /// Starts a run through the words that were missed, if any were.
    pub fn play_missed(&mut self) {
        if let Some(run) = self
            .run()
            .filter(|run| run.progress().is_some())
            .and_then(|run| run.second_try(self.won()))
        {
            self.deal = Deal::Run(run);
            self.start_round();
        }
    }

    fn start_round(&mut self) {
        if let Ok(round) = self.deal.round(&self.setup) {
            let was_told = self.round.valid_guesses().is_any_letters();
            (self.round, self.asked_at) = (round, None);
            self.saving.renew(&self.history);
            if !was_told {
                self.note_dictionary();
            }
            self.save_if_chosen();
        }
    }

    fn save_if_chosen(&mut self) {
        // A built-in word that was only looked at must not hide the game that is to be resumed.
        if matches!(
            self.setup.secrets,
            Secrets::Chosen { .. } | Secrets::List(_)
        ) {
            self.save();
        }
    }

    pub(super) fn note_dictionary(&mut self) {
        if self.setup.rules.is_strict()
            && self.round.valid_guesses().is_any_letters()
            && self.won().is_none()
        {
            self.notices.push(Notice::NoDictionary);
        }
    }
}

impl Deal {
    fn new(setup: &Setup, history: &History) -> Result<Self, SetupError> {
        let seed = setup.seed.unwrap_or_else(|| history.random());
        let pool_of = |length| {
            Pool::with_usual_lengths(
                &setup.pack,
                setup.selection(),
                length,
                setup.rules.usual_lengths(),
            )
        };
        let pool = match &setup.secrets {
            Secrets::List(list) => {
                let places = playable(list, Some(setup.rules), setup.length)?;
                return Ok(Self::Run(Run::new(Arc::clone(list), places, seed)));
            }
            Secrets::Chosen { secret, .. } => {
                check(secret, setup)?;
                // The player's own word plays even where no built-in one of its length can follow.
                pool_of(setup.length).or_else(|_| pool_of(None))?
            }
            Secrets::BuiltIn(_) | Secrets::Daily(_) => pool_of(setup.length)?,
        };
        let mut dealer = Dealer::new(pool, seed);
        if setup.seed.is_none() {
            dealer.avoid(history.recent_secrets());
        }
        Ok(Self::Pool(Box::new(dealer)))
    }

    fn round(&mut self, setup: &Setup) -> Result<Round, SetupError> {
        let parse = |word: &str| Secret::parse(word, setup.lang).map_err(SetupError::Secret);
        let (secret, clue) = match (self, &setup.secrets) {
            (Self::Run(run), _) => {
                let entry = run.entry().ok_or(SetupError::OnlyPhrases)?;
                (
                    parse(entry.word)?,
                    entry.clue.map(|clue| masked(clue, entry.word)),
                )
            }
            (_, Secrets::Chosen { secret, clue }) => (secret.clone(), clue.clone()),
            (_, Secrets::Daily(date)) => (parse(daily::word(*date, &setup.pack))?, None),
            (Self::Pool(dealer), _) => (parse(dealer.deal())?, None),
        };
        Ok(Round::new(Game::new(setup.rules, secret), clue, setup))
    }
}

fn check(secret: &Secret, setup: &Setup) -> Result<(), SetupError> {
    match (secret.word().length(), setup.length) {
        _ if secret.is_phrase() && !setup.rules.takes_phrases() => Err(SetupError::OnlyPhrases),
        (secret, Some(wanted)) if secret != wanted => {
            Err(SetupError::LengthMismatch(secret, wanted))
        }
        _ => Ok(()),
    }
}
