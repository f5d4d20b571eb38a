//! The coach plays every secret of a list.

use std::collections::{BTreeSet, HashMap};

use serde::{Serialize, Serializer};
use wordnook_coach::{Playout, Playouts, Progress};

use super::elsewhere::USUAL_LENGTH;
use super::lexicon::Outline;
use super::question::Question;
use crate::setup::{Setup, SetupError, playable_entries};

/// It serialises as the JSON of `wordnook autoplay`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Autoplay {
    pub(crate) total: usize,
    #[serde(serialize_with = "write_games")]
    games: Vec<OfOutline>,
}

/// Games share their first guesses until they are written, since without hints all together have very many.
#[derive(Clone, Debug, PartialEq, Eq)]
struct OfOutline {
    playouts: Playouts,
    /// The text of each guess of the playouts.
    guesses: Vec<String>,
    secrets: Vec<(String, Playout)>,
}

#[derive(Serialize)]
struct Played<'a> {
    secret: &'a str,
    guesses: Vec<&'a str>,
    won: bool,
}

impl Autoplay {
    /// `progress` is told how many lines of play are done, and of how many, for each length in turn.
    pub fn new(setup: &Setup, progress: Progress) -> Result<Self, SetupError> {
        let outlines = match setup.list() {
            Some(list) => {
                let entries = playable_entries(list, Some(setup.rules), setup.length)?;
                entries
                    .map(|entry| Outline::of_entry(entry, setup.lang))
                    .collect()
            }
            None => {
                let length = setup.length.unwrap_or(USUAL_LENGTH);
                setup.pool(Some(length))?;
                BTreeSet::from([Outline::of_length(length)])
            }
        };
        let play = |outline: Outline| {
            OfOutline::new(&Question::new(setup.clone(), outline, Vec::new()), progress)
        };
        let mut played = Self {
            total: 0,
            games: outlines.into_iter().map(play).collect(),
        };
        played.total = played.games().map(|game| game.length).sum();
        Ok(played)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &Playout> {
        self.games
            .iter()
            .flat_map(|some| &some.secrets)
            .map(|(_, game)| game)
    }
}

impl OfOutline {
    fn new(question: &Question, progress: Progress) -> Self {
        let candidates = question.listed(0);
        let (lexicon, playouts) = (
            &candidates.lexicon,
            candidates.position().autoplay(progress),
        );
        let keyed = playouts
            .games
            .iter()
            .map(|&game| (lexicon.entry(game.secret).key, game));
        let by_key: HashMap<&str, Playout> = keyed.collect();
        let secrets = question.secrets().into_iter();
        Self {
            guesses: playouts
                .guesses
                .iter()
                .map(|guess| lexicon.text(guess))
                .collect(),
            secrets: secrets
                .filter_map(|entry| Some((entry.word.to_owned(), *by_key.get(entry.key)?)))
                .collect(),
            playouts,
        }
    }

    fn played(&self) -> impl Iterator<Item = Played<'_>> {
        self.secrets.iter().map(|(secret, game)| {
            let line = self.playouts.line(game).into_iter();
            Played {
                secret,
                guesses: line.map(|guess| self.guesses[guess].as_str()).collect(),
                won: game.won,
            }
        })
    }
}

fn write_games<S: Serializer>(games: &[OfOutline], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().flat_map(OfOutline::played))
}
