//! The browser's database, which answers too late for a [`Store`]. So a question that is still open
//! reads as nothing and is noted, and the page [tries again](crate::attempt) once it has the answer.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wordnook_play::{
    Lang, Query, Salvage, SavedGame, Store, StoreError, read_stored, write_stored,
};

/// What the database is asked.
#[derive(Clone, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Question {
    All,
    Game { id: String },
    IdStart { start: String },
    Days { first: String, last: String },
    Newest { count: usize },
    NewestOfState { is_finished: u8, count: usize },
    NewestOfPack { pack: String, count: usize },
    Text { name: String },
    Texts { start: String },
}

/// A game as the database keeps it. Text that is no game has no keys, and so is in no index.
#[derive(Serialize, Tsify)]
pub(crate) struct GameRecord {
    id: String,
    text: String,
    #[tsify(optional)]
    keys: Option<Keys>,
}

#[derive(Serialize, Tsify)]
struct Keys {
    /// The place with its sign turned, since an index is read in one go only from its start.
    age: f64,
    /// A number, since a truth value cannot be a key.
    is_finished: u8,
    pack: String,
    day: Option<String>,
}

/// What an attempt has stored.
#[derive(Default, Serialize, Tsify)]
pub(crate) struct Writes {
    games: Vec<GameRecord>,
    texts: Vec<(String, String)>,
}

/// It lasts for one transaction of the database.
#[derive(Default)]
pub(crate) struct Transaction {
    answered: Vec<Question>,
    open: Vec<Question>,
    read: Contents,
    written: Contents,
}

#[derive(Default)]
struct Contents {
    games: BTreeMap<String, Result<SavedGame, String>>,
    texts: BTreeMap<String, String>,
}

#[derive(Clone, Default)]
pub(crate) struct PageStore(pub(crate) Rc<RefCell<Transaction>>);

impl Transaction {
    /// Returns whether the answer is there.
    pub(crate) fn ask(&mut self, question: Question) -> bool {
        let has_all = self.answered.contains(&Question::All);
        let is_answered = self.answered.contains(&question)
            || has_all && !matches!(question, Question::Text { .. } | Question::Texts { .. });
        if !is_answered && !self.open.contains(&question) {
            self.open.push(question);
        }
        is_answered
    }

    /// A game that could not be saved comes a second time, and that holds unless the stored one is further.
    pub(crate) fn learn_game(&mut self, id: String, text: String) {
        let game = read_stored(&text).ok_or(text);
        let is_behind = match (self.read.games.get(&id), &game) {
            (Some(Ok(known)), Ok(game)) => known.is_ahead_of(game),
            (known, _) => known.is_some_and(Result::is_ok),
        };
        if !is_behind {
            self.read.games.insert(id, game);
        }
    }

    pub(crate) fn learn_text(&mut self, name: String, text: String) {
        self.read.texts.insert(name, text);
    }

    /// Keeps text that is no game, so that an export can count it.
    pub(crate) fn keep_unreadable(&mut self, id: String, text: String) {
        self.ask(Question::Game { id: id.clone() });
        if !self.read.games.contains_key(&id) {
            self.written.games.insert(id, Err(text));
        }
    }

    /// The questions that the page must answer before the next attempt, and what this one wrote.
    pub(crate) fn end_attempt(&mut self) -> (Vec<Question>, Writes) {
        let Contents { games, texts } = std::mem::take(&mut self.written);
        self.answered.extend(self.open.iter().cloned());
        let writes = Writes {
            games: games.into_iter().map(GameRecord::new).collect(),
            texts: texts.into_iter().collect(),
        };
        (std::mem::take(&mut self.open), writes)
    }

    fn game(&self, id: &str) -> Option<&SavedGame> {
        let stored = self.written.games.get(id).or(self.read.games.get(id));
        stored?.as_ref().ok()
    }

    fn games(&self) -> Vec<&SavedGame> {
        let unchanged = self
            .read
            .games
            .iter()
            .filter(|(id, _)| !self.written.games.contains_key(*id));
        unchanged
            .chain(&self.written.games)
            .flat_map(|(_, game)| game)
            .collect()
    }
}

impl GameRecord {
    fn new((id, game): (String, Result<SavedGame, String>)) -> Self {
        let keys = game.as_ref().ok().map(|game| Keys {
            age: -(game.place as f64),
            is_finished: game.is_finished().into(),
            pack: name(game.pack),
            day: game.day().map(|day| day.to_string()),
        });
        let text = game.map_or_else(|text| text, |game| write_stored(&game));
        Self { id, text, keys }
    }
}

impl Question {
    /// One whose answer holds that of the query.
    fn of(query: Query) -> Self {
        match query {
            Query::Id(id) => Self::Game { id: id.to_owned() },
            Query::IdStart(start) => Self::IdStart {
                start: start.to_owned(),
            },
            Query::Dailies(first, last) => Self::Days {
                first: first.to_string(),
                last: last.to_string(),
            },
            Query::Latest { is_finished, count } => Self::NewestOfState {
                is_finished: is_finished.into(),
                count,
            },
            Query::Before((i64::MAX, _), count) if count < usize::MAX => Self::Newest { count },
            Query::Before(..) | Query::After(..) => Self::All,
        }
    }
}

impl Store for PageStore {
    fn find(&mut self, query: Query) -> Result<Vec<SavedGame>, StoreError> {
        let mut transaction = self.0.borrow_mut();
        transaction.ask(Question::of(query));
        let games = match query {
            Query::Id(id) => Vec::from_iter(transaction.game(id)),
            _ => query.select(transaction.games()),
        };
        Ok(games.into_iter().cloned().collect())
    }

    fn put(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let written = &mut self.0.borrow_mut().written;
        written.games.insert(game.id.clone(), Ok(game.clone()));
        Ok(())
    }

    fn recent_secrets(&mut self, pack: Lang, count: usize) -> Result<Vec<String>, StoreError> {
        let mut transaction = self.0.borrow_mut();
        transaction.ask(Question::NewestOfPack {
            pack: name(pack),
            count,
        });
        let mut games = transaction.games();
        games.retain(|game| game.pack == pack);
        let last = Query::last(count).select(games).into_iter();
        Ok(last.map(|game| game.secret.clone()).collect())
    }

    fn salvage(&mut self) -> Result<Option<Salvage>, StoreError> {
        let mut transaction = self.0.borrow_mut();
        transaction.ask(Question::All);
        let (games, total) = (transaction.games(), transaction.read.games.len());
        Ok((games.len() < total).then(|| Salvage {
            games: games.into_iter().cloned().collect(),
            total: Some(total),
            file: None,
        }))
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        let mut transaction = self.0.borrow_mut();
        transaction.ask(Question::Text {
            name: name.to_owned(),
        });
        let Transaction { read, written, .. } = &*transaction;
        Ok(written.texts.get(name).or(read.texts.get(name)).cloned())
    }

    fn texts(&mut self, start: &str) -> Result<Vec<(String, String)>, StoreError> {
        let mut transaction = self.0.borrow_mut();
        transaction.ask(Question::Texts {
            start: start.to_owned(),
        });
        let Transaction { read, written, .. } = &*transaction;
        let unchanged = read
            .texts
            .iter()
            .filter(|(name, _)| !written.texts.contains_key(*name));
        let wanted = unchanged
            .chain(&written.texts)
            .filter(|(name, _)| name.starts_with(start));
        Ok(wanted
            .map(|(name, text)| (name.clone(), text.clone()))
            .collect())
    }

    fn put_text(&mut self, name: &str, text: &str) -> Result<(), StoreError> {
        let written = &mut self.0.borrow_mut().written;
        written.texts.insert(name.to_owned(), text.to_owned());
        Ok(())
    }
}

fn name(pack: Lang) -> String {
    pack.code().unwrap_or_default().to_owned()
}
