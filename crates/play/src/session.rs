//! One round after another under the same rules.

use crate::dealer::Dealer;
use crate::pool::{Part, Pool};
use crate::round::Round;
use crate::setup::{Setup, SetupError};
use crate::view::View;

/// The round in play, and the deal for those to come.
#[derive(Clone, Debug)]
pub struct Session {
    dealer: Dealer,
    round: Round,
    part: Part,
}

impl Session {
    /// Checks a set-up and starts its first round.
    pub fn start(setup: Setup) -> Result<Self, SetupError> {
        let Setup {
            rules,
            secret,
            clue,
            length,
            part,
            seed,
        } = setup;
        let pool_of = |length| Pool::with_usual_lengths(part, length, rules.usual_lengths());
        let pool = match (&secret, length) {
            (Some(secret), Some(wanted)) if secret.length() != wanted => {
                let secret = secret.length();
                return Err(SetupError::LengthMismatch { secret, wanted });
            }
            // The player's own word plays even where no built-in one of its length can follow.
            (Some(_), _) => pool_of(length).or_else(|_| pool_of(None))?,
            (None, _) => pool_of(length)?,
        };
        let mut dealer = Dealer::new(pool, seed);
        let round = match secret {
            Some(secret) => Round::new(rules, secret, clue, part.topic),
            None => Round::new(rules, dealer.deal(), None, part.topic),
        };
        Ok(Self {
            dealer,
            round,
            part,
        })
    }

    /// The round in play.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The round in play, to give it commands.
    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// All that a screen or a page draws of the round in play.
    pub fn view(&self) -> View {
        View::new(&self.round, self.part.names())
    }

    /// Starts another round, with a word that is new while the pool has one.
    pub fn next_round(&mut self) {
        self.dealer.mark_played(self.round.secret());
        self.round = Round::new(
            self.round.rules(),
            self.dealer.deal(),
            None,
            self.part.topic,
        );
    }
}
