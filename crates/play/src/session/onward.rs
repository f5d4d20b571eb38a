//! From one round to the next, and how a run has gone so far.

use super::Session;
use super::starting::new_deal;
use crate::deal::{Deal, Fared, Summary};
use crate::round::{Context, Round, SavedGame};

/// What can follow a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Another built-in word, or another draw from a list.
    Round,
    /// The next word of the list.
    Word,
    /// A retry is through, and the words that were left for it are still to play.
    Rest,
    /// The list is through, and some words were missed.
    Missed,
    /// The list is through.
    Nothing,
}

impl Session {
    /// What can follow the round in play.
    pub fn next(&self) -> Next {
        match self.deal.run() {
            None => Next::Round,
            Some(_) if self.is_run_past => Next::Nothing,
            Some(run) if run.has_next() => Next::Word,
            Some(run) if run.dealt().len() < run.order().len() => Next::Rest,
            Some(run) if run.summary(self.fared()).has_missed() => Next::Missed,
            Some(_) => Next::Nothing,
        }
    }

    /// How a run has gone so far, once a word of it is finished.
    pub fn summary(&self) -> Option<Summary> {
        self.word_number()?;
        self.any_summary().filter(|summary| summary.played > 0)
    }

    /// The summary of a run that is left before its end, where its view would have shown it.
    pub fn untold_summary(&self) -> Option<Summary> {
        self.summary()
            .filter(|_| !self.round.is_finished() || self.next() == Next::Word)
    }

    /// Starts what [`next`](Self::next) names, if that is anything. A run goes on from where another window has taken it.
    pub fn next_round(&mut self) {
        if self.follow_run() {
            return self.go_on();
        }
        match (self.next(), self.fared()) {
            (Next::Round, _) => self.start_round(Self::deal_anew),
            (Next::Word | Next::Rest, Some(fared)) => self.start_round(|session| {
                session
                    .deal
                    .run_mut()
                    .map(|run| run.advance(fared))
                    .is_some()
            }),
            (Next::Missed, _) => self.play_missed(),
            _ => {}
        }
    }

    /// Starts another try at the words that were missed, if any were. The first result stands.
    pub fn play_missed(&mut self) {
        self.follow_run();
        let fared = self.fared();
        self.start_round(|session| session.deal.run_mut().is_some_and(|run| run.retry(fared)));
    }

    /// Deals the next word of a run that was left between two.
    pub fn go_on(&mut self) {
        if self.round.is_finished() && self.is_run_open() {
            self.next_round();
        }
    }

    /// Whether a word of a run is in play, or still to come.
    pub(crate) fn is_run_open(&self) -> bool {
        !self.round.is_finished() || matches!(self.next(), Next::Word | Next::Rest)
    }

    /// The summary of any run, even one of a single word or of none so far.
    pub(crate) fn any_summary(&self) -> Option<Summary> {
        let run = self.deal.run().filter(|_| !self.is_run_past)?;
        Some(run.summary(self.fared()))
    }

    /// A game of this run that was dealt before.
    pub(super) fn earlier_game(&self, id: &str) -> Option<SavedGame> {
        let left = self.left.iter().rfind(|game| game.id == id).cloned();
        left.into_iter()
            .chain(self.profile.games.with_id(id))
            .max_by_key(SavedGame::progress)
    }

    /// Takes the deal to other words, after a round that is part of no run.
    fn deal_anew(&mut self) -> bool {
        if self.setup.list().is_none() {
            self.setup.turn_to_built_in();
        }
        if matches!(self.deal, Deal::Later)
            && let Ok(deal) = new_deal(&self.setup, &self.profile)
        {
            self.deal = deal;
        }
        if let Deal::BuiltIn(dealer) = &mut self.deal {
            dealer.mark_played(self.round.secret());
        }
        true
    }

    fn fared(&self) -> Option<Fared> {
        Some(Fared {
            is_won: self.round.is_won()?,
            had_coach: self.round.help().coach,
        })
    }

    /// `move_on` takes the deal to its next word, and returns whether it has one.
    fn start_round(&mut self, move_on: impl FnOnce(&mut Self) -> bool) {
        if self.deal.run().is_some() {
            let game = SavedGame {
                context: Context::default(),
                ..self.saved_game()
            };
            self.left.push(game);
        }
        let round = move_on(self).then(|| Round::deal(&mut self.deal, &self.setup));
        let Some(Ok(round)) = round else {
            return;
        };
        let was_told = self.round.valid_guesses().is_any_letters();
        (self.round, self.asked_at) = (round, None);
        self.saving.renew(&self.profile.host, self.deal.run());
        // A word that was left for a retry goes on with its guesses.
        if let Some(begun) = self.deal.run().and_then(|_| self.earlier_game(self.id()))
            && let Ok(game) = begun.replay()
        {
            self.adopt(begun, game);
        }
        if !was_told {
            self.note_dictionary();
        }
        self.save_if_chosen();
    }
}
