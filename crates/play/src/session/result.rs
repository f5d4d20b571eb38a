//! The result of a run or a shared game, as its player hands it in.

use wordnook_words::List;

use super::Session;
use super::saving::game_id;
use crate::deal::Run;
use crate::format::{CodeError, MAX_WORDS, write_task};
use crate::history::digest;
use crate::lists::{Attempt, RunNote, RunResult};
use crate::round::{Help, SavedGame};
use crate::setup::{entries_at, tidy_label};

/// So much of a digest tells a teacher's lists apart.
const LIST_DIGITS: usize = 12;

impl Session {
    /// The name under which its result is handed in, if one was given.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// Gives that name, which stays with the run. Returns false for a blank one, which changes nothing.
    pub fn sign(&mut self, name: &str) -> bool {
        let Some(name) = tidy_label(name) else {
            return false;
        };
        self.player = Some(name);
        if let Some(note) = self.run_note() {
            let name = self.player.clone();
            self.profile.lists.set_note(&RunNote { name, ..note });
        }
        true
    }

    /// Whether this is a run that a result can hold, with every game of it to be found.
    pub fn can_hand_in(&self) -> bool {
        let run = self.deal.run().filter(|_| !self.is_run_past);
        run.is_some_and(|run| {
            run.order().len() <= MAX_WORDS && run.state().inherited.unwrap_or(0) == 0
        })
    }

    /// Whether that run is someone else's task, whose result they may wait for.
    pub fn is_to_hand_in(&self) -> bool {
        self.is_shared() && self.can_hand_in()
    }

    /// There is none without a name, or once a shared word has given way to built-in ones.
    pub(crate) fn result(&self) -> Result<Option<RunResult>, CodeError> {
        let Some(name) = self.player.clone() else {
            return Ok(None);
        };
        let (run, words, attempts) = match self.deal.run().zip(self.setup.list()) {
            Some((run, list)) => {
                let places = self.setup.playable(list)?;
                let entries = entries_at(list, places.clone());
                let words = Vec::from_iter(entries.map(|entry| entry.word.to_owned()));
                (
                    run.state().id.clone(),
                    words,
                    self.first_tries(run, list, &places)?,
                )
            }
            None if self.is_shared() && self.setup.rules.is_ordinary() => {
                let game = self.saved_game();
                let unplayed = Attempt {
                    word: game.secret.clone(),
                    ..Attempt::default()
                };
                let attempt = played(unplayed, game, self.round.gloss().is_clue_given);
                (
                    self.id().to_owned(),
                    vec![attempt.word.clone()],
                    vec![attempt],
                )
            }
            None => return Ok(None),
        };
        Ok(Some(RunResult {
            number: 1 + self.earlier_runs(&name),
            name,
            run,
            list: digest(&write_task(&self.setup, &words))[..LIST_DIGITS].to_owned(),
            size: words.len(),
            title: self.setup.title.clone(),
            rules: self.setup.rules,
            lang: self.setup.lang.current(),
            attempts,
        }))
    }

    fn first_tries(
        &self,
        run: &Run,
        list: &List,
        playable: &[u32],
    ) -> Result<Vec<Attempt>, CodeError> {
        let (order, finished) = (run.order(), run.state().played);
        if order.len() > MAX_WORDS {
            return Err(CodeError::ResultTooLong(MAX_WORDS));
        }
        let (mut attempts, mut is_whole) = (Vec::new(), true);
        for (&place, number) in playable.iter().zip(0..) {
            let turn = order.iter().position(|&dealt| dealt == place);
            let Some((turn, entry)) = turn.zip(list.get(place as usize)) else {
                continue;
            };
            let game = match run.attempt() == Some((place, 0)) {
                true => Some(self.saved_game()),
                false if turn <= finished => self.earlier_game(&game_id(run, (place, 0))),
                false => None,
            };
            // The page finds all that it lacks in one go only if this goes on to the end.
            is_whole &= game.is_some() || turn >= finished;
            let unplayed = Attempt {
                place: number,
                word: entry.spelling.to_owned(),
                lang: self.setup.lang,
                ..Attempt::default()
            };
            attempts.push(match game {
                Some(game) => played(unplayed, game, entry.clue.is_some()),
                None => unplayed,
            });
        }
        is_whole.then_some(attempts).ok_or(CodeError::GameMissing)
    }

    /// How often this player began the list before, and so has seen some of its words.
    fn earlier_runs(&self, name: &str) -> usize {
        let Some(own) = self.run_note() else {
            return 0;
        };
        let is_earlier = |note: &&RunNote| {
            note.first_place < own.first_place && note.played > 0 && note.may_be_of(name)
        };
        self.profile
            .lists
            .runs(Some(&own.list))
            .iter()
            .filter(is_earlier)
            .count()
    }
}

fn played(unplayed: Attempt, game: SavedGame, is_clue_given: bool) -> Attempt {
    Attempt {
        lang: game.lang,
        guesses: game.guesses,
        outcome: game.outcome,
        help: Help {
            clue: game.help.clue && !is_clue_given,
            ..game.help
        },
        ..unplayed
    }
}
