//! From a session to its saved game, and back.

use std::sync::Arc;

use wordnook_rules::{Guess, Lang, Outcome};
use wordnook_words::{List, Pack};

use super::{Deal, Next, OpenError, Session};
use crate::coach::Question;
use crate::deal::run::{Run, playable};
use crate::format::record::{Context, OutcomeName, Record, RuleFields, Saved, Source, VERSION};
use crate::games::Game;
use crate::history::History;
use crate::host::moment::Moment;
use crate::round::Round;
use crate::setup::dictionary::Dictionary;
use crate::setup::{Origin, Secrets, Setup};

/// How the round in play stands in the history.
#[derive(Clone)]
pub(super) struct Saving {
    id: String,
    started: Moment,
    /// The record as this session last read or wrote it.
    seen: Option<Record>,
    /// The names of the stored lists, once they are stored.
    list: Option<String>,
    dictionary: Option<String>,
}

impl Saving {
    pub(super) fn new(history: &History) -> Self {
        let id = format!("{:016x}{:016x}", history.random(), history.random());
        Self {
            id,
            started: history.now().moment,
            seen: None,
            list: None,
            dictionary: None,
        }
    }

    /// For the next round, on the same lists.
    pub(super) fn renew(&mut self, history: &History) {
        *self = Self {
            list: self.list.take(),
            dictionary: self.dictionary.take(),
            ..Self::new(history)
        };
    }
}

impl Session {
    /// The latest unfinished game, with all its rules; or else a run that was left between two words.
    pub fn resume(history: &History) -> Result<Self, OpenError> {
        let restored = |is_finished: bool| {
            Ok::<_, OpenError>(
                history
                    .latest(is_finished)?
                    .and_then(|game| Self::restore(game, history)),
            )
        };
        if let Some(session) = restored(false)? {
            return Ok(session);
        }
        let mut run = restored(true)?
            .filter(|last| last.next() == Next::Word)
            .ok_or(OpenError::NothingToResume)?;
        run.next_round();
        Ok(run)
    }

    /// The last finished game.
    pub fn last_finished(history: &History) -> Result<Self, OpenError> {
        history
            .latest(true)?
            .and_then(|game| Self::restore(game, history))
            .ok_or(OpenError::NothingToReview)
    }

    /// The stored game with an [`id`](Self::id).
    pub fn open(id: &str, history: &History) -> Option<Self> {
        Self::restore(history.game(id)?, history)
    }

    /// The identifier of the game in play.
    pub fn id(&self) -> &str {
        &self.saving.id
    }

    /// The game as text with its lists written out, for a coach that shares no memory or store.
    pub fn snapshot(&self) -> String {
        let lines = |list: Option<&Arc<List>>| list.map(|list| list.to_lines());
        let context = self.context(lines(self.setup.list()), lines(self.setup.dictionary.own()));
        Saved {
            record: self.record(),
            context,
        }
        .to_json()
    }

    /// The [`question`](Self::question) of a [`snapshot`](Self::snapshot).
    pub fn question_of(snapshot: &str, pack: &Pack) -> Option<Question> {
        let game: Saved = serde_json::from_str(snapshot).ok()?;
        let round = game.record.replay().ok()?;
        let setup = setup_of(&game, &round, pack, |lines, lang| {
            List::from_lines(lines, lang).ok().map(Arc::new)
        });
        Some(Question::of_game(&round, &setup))
    }

    pub(super) fn restore(game: Saved, history: &History) -> Option<Self> {
        let round = game.record.replay().ok()?;
        let setup = setup_of(&game, &round, history.pack(), |name, lang| {
            history.list(name, lang)
        });
        let mut session = Self::deal(setup, history).ok()?;
        if let (Some(list), Some(state)) = (session.setup.list(), &game.context.run) {
            let places = playable(list, Some(session.setup.rules), session.setup.length).ok()?;
            session.deal = Deal::Run(Run::at(Arc::clone(list), places, state.clone()));
        }
        session.adopt(game, round);
        session.note_dictionary();
        Some(session)
    }

    fn adopt(&mut self, Saved { record, context }: Saved, game: Game) {
        self.setup.rules = game.rules();
        self.round = Round::new(game, record.clue.clone(), &self.setup);
        if record.helped {
            self.round.note_help();
        }
        self.saving = Saving {
            id: record.id.clone(),
            started: record.started,
            seen: Some(record),
            list: context.list,
            dictionary: context.dictionary,
        };
    }

    /// Stores the round. If another copy has played on first, takes its game and returns false.
    pub(super) fn save(&mut self) -> bool {
        let keep = |name: &mut Option<String>, list: Option<&Arc<List>>| {
            *name = list.and_then(|list| name.take().or_else(|| self.history.keep_list(list)));
            name.clone()
        };
        let list = keep(&mut self.saving.list, self.setup.list());
        let dictionary = keep(&mut self.saving.dictionary, self.setup.dictionary.own());
        let game = Saved {
            record: self.record(),
            context: self.context(list, dictionary),
        };
        let standing = self.history.save(&game, self.saving.seen.as_ref());
        match standing.and_then(|other| Some((other.record.replay().ok()?, other))) {
            Some((round, other)) => {
                self.adopt(other, round);
                false
            }
            None => {
                self.saving.seen = Some(game.record);
                true
            }
        }
    }

    fn record(&self) -> Record {
        let (round, setup) = (&self.round, &self.setup);
        let (game, rules) = RuleFields::of(setup.rules, setup.lang);
        Record {
            version: VERSION,
            id: self.saving.id.clone(),
            game,
            rules,
            source: match setup.secrets {
                _ if setup.origin == Origin::Code => Source::Code,
                _ if setup.origin == Origin::LostList => Source::List,
                Secrets::BuiltIn(selection) => Source::of_selection(selection, setup.length),
                Secrets::Chosen { .. } => Source::Practice,
                Secrets::Daily(date) => Source::Daily { date },
                Secrets::List(_) => Source::List,
            },
            secret: round.secret().to_string(),
            clue: round.clue().map(str::to_owned),
            guesses: round.guesses().iter().map(Guess::small).collect(),
            helped: round.is_helped(),
            gave_up: round.game().outcome() == Some(Outcome::GaveUp),
            started: self.saving.started,
            updated: self.history.stamp(),
            outcome: OutcomeName::of(round.game()),
        }
    }

    fn context(&self, list: Option<String>, dictionary: Option<String>) -> Context {
        Context {
            list,
            dictionary,
            length: self.setup.length,
            run: self.run().map(|run| run.state().clone()),
            any_letters: matches!(self.setup.dictionary, Dictionary::AnyLetters),
        }
    }
}

fn setup_of(
    Saved { record, context }: &Saved,
    round: &Game,
    pack: &Pack,
    list: impl Fn(&str, Lang) -> Option<Arc<List>>,
) -> Setup {
    let (secret, lang) = (round.secret(), round.secret().lang());
    let stored = |name: &Option<String>| list(name.as_deref()?, lang);
    let (secrets, length) = match (
        stored(&context.list),
        record.source.built_in(pack),
        &record.source,
    ) {
        (Some(list), ..) => (Secrets::List(list), context.length),
        (_, Some((selection, length)), _) => (Secrets::BuiltIn(selection), length),
        (.., Source::Daily { date }) => (Secrets::Daily(*date), None),
        _ => (
            Secrets::Chosen {
                secret: secret.clone(),
                clue: record.clue.clone(),
            },
            context.length,
        ),
    };
    let origin = match (&record.source, &secrets) {
        (Source::Code, _) => Origin::Code,
        (Source::List, Secrets::Chosen { .. }) => Origin::LostList,
        _ => Origin::Player,
    };
    let dictionary = match stored(&context.dictionary) {
        Some(list) => Dictionary::Own(list),
        None if context.any_letters => Dictionary::AnyLetters,
        None => Dictionary::Usual,
    };
    Setup {
        lang,
        length,
        dictionary,
        origin,
        ..Setup::new(round.rules(), secrets, pack)
    }
}
