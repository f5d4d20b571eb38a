//! Starting a session, and each round of it.

use std::sync::Arc;

use wordnook_rules::Secret;

use super::Notice;
use super::saving::Saving;
use super::{Deal, Next, Session};
use crate::deal::dealer::Dealer;
use crate::deal::run::{Run, playable};
use crate::games::Rules;
use crate::history::History;
use crate::round::Round;
use crate::setup::daily::{self, FIRST_DAY};
use crate::setup::dictionary::Dictionary;
use crate::setup::pool::Pool;
use crate::setup::{Origin, Secrets, Setup, SetupError};
use crate::view::keyboard::Keyboard;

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
                let is_usual = setup.rules.flags() == ["strict"];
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
            let was_told = self.round.accepted.is_any_letters();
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
            && self.round.accepted.is_any_letters()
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
        let mut round = Round::new(setup.rules, secret);
        round.clue = clue;
        add_clue_and_dictionary(&mut round, setup);
        Ok(round)
    }
}

/// A list's clue is often an example sentence, which holds the word itself.
fn masked(clue: &str, word: &str) -> String {
    let (mut kept, mut rest) = (String::new(), clue);
    while let Some(next) = rest.chars().next() {
        let starts_word = !kept.ends_with(char::is_alphabetic);
        let parts = rest.split_at_checked(word.len()).filter(|_| starts_word);
        match parts.filter(|(found, after)| {
            found.to_lowercase() == word && !after.starts_with(char::is_alphabetic)
        }) {
            Some((_, after)) => (kept, rest) = (kept + "___", after),
            None => {
                kept.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    kept
}

fn check(secret: &Secret, setup: &Setup) -> Result<(), SetupError> {
    match (secret.word().length(), setup.length) {
        _ if secret.is_phrase() && matches!(setup.rules, Rules::Puzzle(_)) => {
            Err(SetupError::OnlyPhrases)
        }
        (secret, Some(wanted)) if secret != wanted => {
            Err(SetupError::LengthMismatch(secret, wanted))
        }
        _ => Ok(()),
    }
}

/// Gives a round the dictionary, the definition and the clue that its set-up implies.
pub(super) fn add_clue_and_dictionary(round: &mut Round, setup: &Setup) {
    let secret = round.secret();
    let is_of_pack =
        setup.is_in_pack_language(secret) || matches!(setup.secrets, Secrets::BuiltIn(_));
    let built_in = [secret.to_string(), secret.word().key()]
        .iter()
        .find_map(|word| setup.selection().meaning(&setup.pack, word))
        .filter(|_| is_of_pack && !secret.is_phrase());
    round.accepted = setup.valid_guesses(secret);
    let is_own = |clue: &String| built_in.is_none_or(|found| found.clue != clue);
    round.is_clue_shown = round.clue.as_ref().is_some_and(is_own)
        && (setup.origin != Origin::Player || setup.list().is_some());
    // A clue that is on show explains the word in the sense that its writer meant.
    round.definition = built_in
        .map(|found| found.text)
        .filter(|_| !round.is_clue_shown);
    round.clue = round
        .clue
        .take()
        .or_else(|| Some(built_in?.clue.to_owned()));
}
