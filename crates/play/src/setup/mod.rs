//! The choices that start a session.

mod chosen;
pub(crate) mod daily;
mod dictionary;
mod error;
mod label;
mod list_language;
mod playable;
mod pool;

use std::sync::Arc;

use jiff::civil::Date;
use wordnook_rules::{Lang, PuzzleRules, Secret, Strictness};
use wordnook_words::{List, Pack};

use crate::games::{BoardsRules, Rules};
pub use chosen::CluedSecret;
pub(crate) use chosen::check_secrets;
pub use dictionary::Dictionary;
use dictionary::PackWords;
pub(crate) use dictionary::ValidGuesses;
pub use error::SetupError;
pub use label::{MAX_LABEL_CHARS, tidy_label};
pub use playable::playable_entries;
pub(crate) use playable::{alphabetical, commonest_length, entries_at, playable};
pub use pool::{Pool, Selection};

/// Where the secrets come from.
#[derive(Clone, Debug)]
pub enum Secrets {
    /// Built-in words, one after another.
    BuiltIn(Selection),
    /// These secrets, one for each board, and then built-in words.
    Chosen(Vec<CluedSecret>),
    /// The word of this day, and then built-in words.
    Daily(Date),
    /// The player's own list, which an ordinary game plays as a run.
    List(Arc<List>),
}

impl Secrets {
    /// This secret, and then built-in words.
    pub fn one(secret: Secret, clue: Option<String>) -> Self {
        Self::Chosen(vec![CluedSecret { secret, clue }])
    }

    /// What a player typed: a secret with its clue, or one for each board with commas between.
    pub fn typed(
        text: &str,
        clue: Option<String>,
        rules: Rules,
        lang: Lang,
    ) -> Result<Self, SetupError> {
        let words = match rules.boards() {
            _ if rules.dodges() => return Err(SetupError::NothingToDodgeAmong),
            1 => vec![text],
            _ => text
                .split(',')
                .filter(|word| !word.trim().is_empty())
                .collect(),
        };
        let parse = |word: &str| match Secret::parse(word, lang) {
            Ok(secret) => Ok(CluedSecret {
                secret,
                clue: clue.clone(),
            }),
            Err(error) => Err(SetupError::NoWord(word.to_owned(), error)),
        };
        words
            .into_iter()
            .map(parse)
            .collect::<Result<_, _>>()
            .map(Self::Chosen)
    }

    /// A player's own words. A game that takes no phrases plays the noun of `el perro`.
    pub fn of_list(list: List, rules: Rules) -> Self {
        Self::List(Arc::new(match rules.takes_phrases() {
            true => list,
            false => list.without_articles(),
        }))
    }
}

/// Where a set-up came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The player's own choices.
    #[default]
    Player,
    /// A code.
    Code,
    /// An imported game of a list, which comes without that list.
    LostList,
}

/// Everything that decides a session.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The game and its rules.
    pub rules: Rules,
    /// The built-in words.
    pub pack: Pack,
    /// Whether the secrets are the player's own, and take no dictionary or meanings from the pack.
    pub is_apart: bool,
    /// Which letters are the same.
    pub lang: Lang,
    /// Where the secrets come from.
    pub secrets: Secrets,
    /// The only length to deal.
    pub length: Option<usize>,
    /// The guesses that a strict puzzle accepts.
    pub dictionary: Dictionary,
    /// Decides the deal whatever the history. Without it, an ordinary game deals no recent built-in secret.
    pub seed: Option<u64>,
    /// Where the set-up came from.
    pub origin: Origin,
    /// The name of its list, which a code carries.
    pub title: Option<String>,
    /// What names a list without a title. It stays on this device.
    pub file_name: Option<String>,
    /// Only so many words of the list: those that most need practice.
    pub count: Option<usize>,
    /// Whether the coach may be asked.
    pub has_coach: bool,
}

impl Setup {
    /// The usual game under these rules.
    pub fn new(rules: Rules, secrets: Secrets, pack: &Pack) -> Self {
        Self {
            rules,
            pack: pack.clone(),
            is_apart: false,
            lang: pack.letters(),
            secrets,
            length: None,
            dictionary: Dictionary::Usual,
            seed: None,
            origin: Origin::Player,
            title: None,
            file_name: None,
            count: None,
            has_coach: true,
        }
    }

    /// The puzzle of a day, which is strict at the least.
    pub fn daily(date: Date, strictness: Strictness, pack: &Pack) -> Self {
        let rules = PuzzleRules {
            strictness: strictness.max(Strictness::Strict),
            ..PuzzleRules::default()
        };
        Self::new(Rules::Puzzle(rules), Secrets::Daily(date), pack)
    }

    /// The usual puzzle of a day with so many boards. Only four and one have a puzzle.
    pub fn daily_of(boards: usize, date: Date, pack: &Pack) -> Self {
        match boards {
            1 => Self::daily(date, Strictness::Strict, pack),
            _ => Self::new(Rules::Boards(BoardsRules::FOUR), Secrets::Daily(date), pack),
        }
    }

    /// Own words of another language than English come with the English pack, and play as in version 1.0.
    /// The pack of their language gives only the keyboard, the coach's words and the rounds that follow.
    pub(crate) fn with_pack_of_own_words(self) -> Self {
        let is_own = matches!(self.secrets, Secrets::Chosen(_) | Secrets::List(_));
        let is_foreign = self.lang.code().is_some() && self.lang.current() != Lang::ENGLISH;
        let wanted = is_own && is_foreign && self.pack.language() == Lang::ENGLISH;
        match wanted.then(|| self.pack.of_language(self.lang)).flatten() {
            Some(pack) => Self {
                pack,
                is_apart: true,
                ..self
            },
            None => self,
        }
    }

    /// The language of the pack that a record or a code names.
    pub(crate) fn stored_pack(&self) -> Lang {
        match self.is_apart {
            true => Lang::ENGLISH,
            false => self.pack.language(),
        }
    }

    /// Whether the pack's dictionary and definitions speak of this secret.
    pub(crate) fn is_in_pack_language(&self, secret: &Secret) -> bool {
        let is_on_keyboard = |sign: char| self.pack.keyboard().any(|row| row.contains(sign));
        self.may_be_in_pack_language()
            && (self.lang.code().is_some() || secret.to_string().chars().all(is_on_keyboard))
    }

    /// Whether the pack's clue and definition are those of this secret.
    pub(crate) fn has_built_in_meaning(&self, secret: &Secret) -> bool {
        match &self.secrets {
            Secrets::BuiltIn(_) => true,
            Secrets::List(list) if self.lang.code().is_none() => {
                list_language::takes_clues_from(&self.pack, list)
            }
            _ => self.is_in_pack_language(secret),
        }
    }

    /// A list may be in any language, so only `--lang` makes it the pack's.
    pub(crate) fn may_be_in_pack_language(&self) -> bool {
        match self.lang.code() {
            Some(_) => self.lang.current() == self.stored_pack(),
            None => self.list().is_none() && self.origin != Origin::LostList,
        }
    }

    /// The guesses that a strict puzzle with these secrets accepts.
    pub(crate) fn valid_guesses(&self, secrets: &[Secret]) -> ValidGuesses {
        let mut lists = Vec::from_iter(self.list().cloned());
        // At a length that the pack lacks, its words would refuse all but the secret.
        let suits_pack = |secret: &Secret| {
            let has_length = self
                .pack
                .accepted_lengths()
                .contains(&secret.word().length());
            has_length && self.is_in_pack_language(secret)
        };
        let built_in = match &self.dictionary {
            Dictionary::Own(own) => {
                lists.push(Arc::clone(own));
                self.list()
                    .is_none()
                    .then(|| PackWords::Secrets(self.pack.clone()))
            }
            Dictionary::Usual if secrets.iter().all(suits_pack) => {
                Some(PackWords::Accepted(self.pack.clone()))
            }
            _ => return ValidGuesses::default(),
        };
        ValidGuesses { built_in, lists }
    }

    /// The built-in secrets that are dealt, now or after the first round.
    pub(crate) fn pool(&self, length: Option<usize>) -> Result<Pool, SetupError> {
        Pool::with_usual_lengths(
            &self.pack,
            self.selection(),
            length,
            self.rules.usual_lengths(),
        )
    }

    /// The player's list, or else those secrets as one.
    pub(crate) fn words(&self, length: Option<usize>) -> Result<Arc<List>, SetupError> {
        Ok(match self.list() {
            Some(list) => Arc::clone(list),
            None => Arc::new(self.list_of(self.pool(length)?.words())),
        })
    }

    /// Built-in words as a list in this set-up's letters.
    pub(crate) fn list_of(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> List {
        let mut list = List::new(self.lang);
        for word in words {
            list.add(word.as_ref(), "").ok();
        }
        list
    }

    /// The only length that is dealt. Unless it is chosen, a secret dodges among the commonest of its list.
    pub(crate) fn played_length(&self) -> Option<usize> {
        let dodged_among = self.list().filter(|_| self.rules.dodges());
        self.length.or_else(|| commonest_length(dodged_among?))
    }

    /// The places of the entries of its list that are dealt.
    pub(crate) fn playable(&self, list: &List) -> Result<Vec<u32>, SetupError> {
        playable(list, Some(self.rules), self.played_length())
    }

    /// The played length, if the player has not chosen it and it leaves words of the list out.
    pub(crate) fn length_that_leaves_out(&self) -> Option<usize> {
        let (length, list) = self.played_length().zip(self.list())?;
        (self.length.is_none() && list.entries().any(|entry| entry.length != length))
            .then_some(length)
    }

    /// Whether the words that a secret dodges among are known. A game that lost its list has only its own.
    pub(crate) fn has_words_to_dodge_among(&self) -> bool {
        self.rules.dodges() && !matches!(self.secrets, Secrets::Chosen(_))
    }

    /// Turns to built-in words, after a game that was not one of them.
    pub(crate) fn turn_to_built_in(&mut self) {
        self.secrets = Secrets::BuiltIn(self.selection());
        self.is_apart = false;
        self.lang = match self.lang.current() {
            lang if lang == self.pack.language() => lang,
            _ => self.pack.letters(),
        };
        let selection = self.selection();
        self.length
            .take_if(|length| !selection.has_length(&self.pack, *length));
        // What a code or an import says of letters, guesses and the coach was meant for its own word.
        if std::mem::take(&mut self.origin) != Origin::Player {
            (self.lang, self.dictionary) = (self.pack.letters(), Dictionary::Usual);
            (self.title, self.has_coach) = (None, true);
        }
    }

    /// The same with only some places of its list, and with no dictionary of its own that may have the others.
    pub(crate) fn with_only(mut self, places: &[u32]) -> Self {
        let Some(whole) = self.list().filter(|list| list.len() > places.len()) else {
            return self;
        };
        let mut list = List::new(self.lang);
        for entry in entries_at(whole, places.to_vec()) {
            list.add(entry.spelling, entry.clue.unwrap_or_default())
                .ok();
        }
        self.secrets = Secrets::List(Arc::new(list));
        if self.dictionary.own().is_some() {
            self.dictionary = Dictionary::AnyLetters;
        }
        self
    }

    pub(crate) fn list(&self) -> Option<&Arc<List>> {
        match &self.secrets {
            Secrets::List(list) => Some(list),
            _ => None,
        }
    }

    /// The selection of the built-in secrets that is dealt, now or after the first round.
    pub(crate) fn selection(&self) -> Selection {
        match self.secrets {
            Secrets::BuiltIn(selection) => selection,
            _ => Selection::default(),
        }
    }
}
