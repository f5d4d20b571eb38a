//! A game or a list as one word that is safe in a URL. `docs/formats.md` describes it.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use wordnook_rules::Secret;
use wordnook_text::{Catalogue, Say};
use wordnook_words::{List, Pack, tidy_clue};

use crate::deal::run::playable_entries;
use crate::format::record::{GameName, RuleFields};
use crate::history::History;
use crate::session::Session;
use crate::setup::dictionary::Dictionary;
use crate::setup::{Origin, Secrets, Setup, SetupError};

/// The longest that a code may be.
pub const MAX_CODE_BYTES: usize = 32 << 10;
const MAX_WORDS: usize = 500;
const MAX_UNPACKED_BYTES: usize = 1 << 20;

const PREFIX: char = 'w';
const VERSION: char = '1';
const CHECK_DIGITS: usize = 8;

/// A letter for each flag, the limit, the language, and each word with its clue or "".
type Content = (String, Option<usize>, Option<String>, Vec<(String, String)>);

/// Why a code cannot be made or played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The text does not even start as a code.
    NotACode,
    /// The check digits do not match.
    Altered,
    /// The check digits match, but the content is no game.
    Unplayable,
    /// A later release made it.
    Newer,
    /// It is over [`MAX_CODE_BYTES`].
    TooLong,
    /// The list has this many words.
    TooManyWords(usize),
    /// The game itself cannot be played.
    Setup(SetupError),
}

impl From<SetupError> for CodeError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl Say for CodeError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NotACode => text.code_not_one(format!("{PREFIX}{VERSION}")),
            Self::Altered => text.code_altered(),
            Self::Unplayable => text.code_unplayable(),
            Self::Newer => text.code_newer(),
            Self::TooLong => text.code_too_long(MAX_CODE_BYTES >> 10),
            Self::TooManyWords(count) => text.code_too_many_words(MAX_WORDS, count),
            Self::Setup(error) => error.say(text),
        }
    }
}

impl Setup {
    /// The code of the first game of this set-up, or of its whole list.
    pub fn to_code(&self, history: &History) -> Result<String, CodeError> {
        let entries = match &self.secrets {
            Secrets::List(list) => {
                let entries =
                    Vec::from_iter(playable_entries(list, Some(self.rules), self.length)?);
                if entries.len() > MAX_WORDS {
                    return Err(CodeError::TooManyWords(entries.len()));
                }
                entries
                    .into_iter()
                    .map(|entry| {
                        (
                            entry.word.to_owned(),
                            entry.clue.unwrap_or_default().to_owned(),
                        )
                    })
                    .collect()
            }
            secrets => {
                let session = Session::deal(self.clone(), history)?;
                let clue = match secrets {
                    Secrets::Chosen { clue, .. } => clue.clone(),
                    // A topic may mean another sense of the word.
                    _ => self
                        .selection()
                        .topic
                        .and(session.round().clue().map(str::to_owned)),
                };
                vec![(
                    session.round().secret().to_string(),
                    clue.unwrap_or_default(),
                )]
            }
        };
        let (game, rules) = RuleFields::of(self.rules, self.lang);
        let flags = [
            ('g', game == GameName::Guess),
            ('s', rules.strict),
            ('h', rules.hard),
            ('u', rules.ultra),
            ('n', rules.no_hints),
            ('f', rules.forgiving),
            ('l', self.list().is_some()),
            ('a', !matches!(self.dictionary, Dictionary::Usual)),
        ];
        let flags = flags
            .into_iter()
            .filter_map(|(letter, is_set)| is_set.then_some(letter));
        pack(&(flags.collect(), rules.limit, rules.lang, entries))
    }

    /// The game in a code, or in a link that ends with one.
    pub fn from_code(text: &str, pack: &Pack) -> Result<Self, CodeError> {
        let (flags, limit, lang, entries) = unpack(text)?;
        if entries.len() > MAX_WORDS {
            return Err(CodeError::TooManyWords(entries.len()));
        }
        let has = |letter: char| flags.contains(letter);
        let fields = RuleFields {
            strict: has('s'),
            hard: has('h'),
            ultra: has('u'),
            no_hints: has('n'),
            forgiving: has('f'),
            limit,
            lang,
        };
        let game = if has('g') {
            GameName::Guess
        } else {
            GameName::Puzzle
        };
        let (rules, lang) = fields.read(game).map_err(|_| CodeError::Unplayable)?;
        let secrets = match entries.as_slice() {
            [_, ..] if has('l') => {
                let mut list = List::new(lang);
                let added = entries
                    .iter()
                    .try_for_each(|(word, clue)| list.add(word, clue));
                added.ok().map(|()| Secrets::List(Arc::new(list)))
            }
            [(word, clue)] => Secret::parse(word, lang)
                .ok()
                .map(|secret| Secrets::Chosen {
                    secret,
                    clue: tidy_clue(clue),
                }),
            _ => None,
        };
        Ok(Self {
            lang,
            dictionary: if has('a') {
                Dictionary::AnyLetters
            } else {
                Dictionary::Usual
            },
            origin: Origin::Code,
            ..Self::new(rules, secrets.ok_or(CodeError::Unplayable)?, pack)
        })
    }
}

fn check_digits(text: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", crc32fast::hash(text.as_bytes()))
}

fn pack(content: &Content) -> Result<String, CodeError> {
    let json = serde_json::to_vec(content).map_err(|_| CodeError::Unplayable)?;
    let body = format!(
        "{PREFIX}{VERSION}{}",
        URL_SAFE_NO_PAD.encode(compress_to_vec(&json, 9))
    );
    // The digits come last, because programs that spot links drop a final - or _.
    let code = format!("{body}{}", check_digits(&body));
    match code.len() <= MAX_CODE_BYTES && json.len() <= MAX_UNPACKED_BYTES {
        true => Ok(code),
        false => Err(CodeError::TooLong),
    }
}

fn unpack(text: &str) -> Result<Content, CodeError> {
    // Mail wraps a long link, and a sentence may end right after it.
    let after_address = text.rsplit('#').next().unwrap_or(text);
    let bare =
        after_address.trim_matches(|c: char| c.is_whitespace() || "<>()\"'.,!\u{feff}".contains(c));
    let code: String = bare.split_whitespace().collect();
    if code.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong);
    }
    if !code
        .strip_prefix(PREFIX)
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    {
        return Err(CodeError::NotACode);
    }
    let parts = code
        .len()
        .checked_sub(CHECK_DIGITS)
        .and_then(|end| code.split_at_checked(end));
    let (body, _) = parts
        .filter(|(body, digits)| check_digits(body) == *digits)
        .ok_or(CodeError::Altered)?;
    let packed = body
        .strip_prefix(&format!("{PREFIX}{VERSION}"))
        .ok_or(CodeError::Newer)?;
    let packed = URL_SAFE_NO_PAD
        .decode(packed)
        .map_err(|_| CodeError::Unplayable)?;
    let json = decompress_to_vec_with_limit(&packed, MAX_UNPACKED_BYTES)
        .map_err(|_| CodeError::Unplayable)?;
    serde_json::from_slice(&json).map_err(|_| CodeError::Unplayable)
}
