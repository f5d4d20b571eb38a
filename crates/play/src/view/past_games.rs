//! The list of past games.

use jiff::civil::Date;
use serde::Serialize;
use wordnook_rules::{Lang, Outcome, Secret};
use wordnook_text::{Catalogue, printable};
use wordnook_words::Pack;

use crate::history::{Profile, Query, StoreError};
use crate::round::{SavedGame, Source};
use crate::setup::daily;

/// How a game stands, or a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Standing {
    Won,
    Lost,
    Begun,
    Unplayed,
}

/// The last games, newest first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PastGames {
    /// Those that have been read so far.
    pub games: Vec<PastGame>,
    /// Whether there are older ones.
    pub has_more: bool,
}

/// A line of the list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PastGame {
    /// Its whole id.
    pub id: String,
    /// The start of that, as it is shown.
    pub short_id: String,
    /// The local date and time of its start.
    pub when: String,
    /// The game and its rules.
    pub name: String,
    /// The secret in capitals, once the game is over.
    pub word: Option<String>,
    /// How it stands.
    pub standing: Standing,
    /// The same in a few words.
    pub state: String,
    /// All of it in a sentence.
    pub spoken: String,
    #[serde(skip)]
    place: i64,
    #[serde(skip)]
    listed: Listed,
}

/// A game in the JSON of `wordnook games`.
#[derive(Clone, Debug, Serialize)]
struct Listed {
    id: String,
    secret: Option<String>,
    outcome: &'static str,
    guesses: usize,
    started: String,
}

impl Standing {
    /// In the order of a legend.
    pub const ALL: [Self; 4] = [Self::Won, Self::Lost, Self::Begun, Self::Unplayed];

    pub(super) fn of(game: &SavedGame) -> Self {
        match game.outcome {
            Some(Outcome::Won) => Self::Won,
            Some(_) => Self::Lost,
            None => Self::Begun,
        }
    }

    /// A sign for it, so that colour is never needed.
    pub fn sign(self) -> char {
        match self {
            Self::Won => '✓',
            Self::Lost => '✗',
            Self::Begun => '…',
            Self::Unplayed => '·',
        }
    }

    /// A word for it.
    pub fn name(self, text: &Catalogue) -> String {
        match self {
            Self::Won => text.standing_won(),
            Self::Lost => text.standing_lost(),
            Self::Begun => text.standing_begun(),
            Self::Unplayed => text.standing_unplayed(),
        }
    }
}

impl PastGames {
    /// So many of the last games.
    pub fn new(profile: &Profile, count: usize, text: &Catalogue) -> Result<Self, StoreError> {
        let mut list = Self {
            games: Vec::new(),
            has_more: true,
        };
        list.read_more(profile, count, text).map(|()| list)
    }

    /// Adds so many older games.
    pub fn read_more(
        &mut self,
        profile: &Profile,
        count: usize,
        text: &Catalogue,
    ) -> Result<(), StoreError> {
        let older = profile.games.find(match self.games.last() {
            Some(last) => Query::Before((last.place, &last.id), count + 1),
            None => Query::last(count + 1),
        })?;
        self.has_more = older.len() > count;
        for game in older.iter().take(count) {
            self.games.push(PastGame::new(
                game,
                profile.games.short_id(&game.id)?,
                &profile.pack,
                text,
            ));
        }
        Ok(())
    }

    /// The list as `wordnook games --json` prints it.
    pub fn for_scripts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Listing<'a> {
            games: Vec<&'a Listed>,
        }
        Listing {
            games: self.games.iter().map(|game| &game.listed).collect(),
        }
    }
}

impl PastGame {
    fn new(game: &SavedGame, short_id: String, pack: &Pack, text: &Catalogue) -> Self {
        let (standing, state, name) = (
            Standing::of(game),
            state(game, text),
            name(game, pack, text),
        );
        let secret = game.is_finished().then_some(&game.secret);
        let (id, date) = (printable(&short_id), long_date(game.started.date(), text));
        let with_others = |word: String| match game.further.len() {
            0 => word,
            others => text.list_and_more(word, others),
        };
        Self {
            id: game.id.clone(),
            when: game.started.to_the_minute(),
            word: secret.and_then(|secret| {
                Some(with_others(Secret::parse(secret, game.lang).ok()?.large()))
            }),
            spoken: match secret {
                Some(secret) => text.spoken_finished_game(
                    &id,
                    date,
                    &name,
                    with_others(printable(secret)),
                    &state,
                ),
                None => text.spoken_begun_game(&id, date, &name, &state),
            },
            place: game.place,
            listed: Listed {
                id: short_id,
                secret: secret.cloned(),
                outcome: match standing {
                    Standing::Won => "won",
                    Standing::Lost => "lost",
                    Standing::Begun | Standing::Unplayed => "unfinished",
                },
                guesses: game.guesses.len(),
                started: game.started.to_string(),
            },
            short_id: id,
            name,
            standing,
            state,
        }
    }
}

/// How far a game has come, in a few words.
pub(crate) fn state(game: &SavedGame, text: &Catalogue) -> String {
    match Standing::of(game) {
        Standing::Won => text.state_won(game.guesses.len()),
        Standing::Lost => text.state_lost(),
        Standing::Begun | Standing::Unplayed => text.state_begun(game.guesses.len()),
    }
}

pub(super) fn long_date(date: Date, text: &Catalogue) -> String {
    text.long_date(date.day(), date.month() as usize, date.year())
}

/// The name of the language of a game's built-in word, unless that is the one of `pack`.
pub(crate) fn other_language(game: &SavedGame, pack: &Pack) -> Option<&'static str> {
    let is_built_in =
        game.pack != Lang::ENGLISH || matches!(game.source, Source::BuiltIn(_) | Source::Daily(_));
    let other = Some(game.pack).filter(|&lang| is_built_in && lang != pack.language())?;
    Some(pack.of_language(other)?.name())
}

fn name(game: &SavedGame, pack: &Pack, text: &Catalogue) -> String {
    let name = match game.day() {
        Some(day) => super::daily_title(daily::number(day), game.boards(), text),
        None => game.rules.name(text),
    };
    let mut notes = super::flags(game.rules, game.day().is_some(), text);
    notes.extend(other_language(game, pack).map(str::to_owned));
    match notes[..] {
        [] => name,
        ref flags => text.game_with_rules(name, flags.join(", ")),
    }
}
