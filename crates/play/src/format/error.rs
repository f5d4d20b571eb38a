//! Why a code, a result or a line of an export is refused.

use wordnook_rules::{Lang, LangError, LimitError};
use wordnook_text::{Catalogue, Say, printable};

use crate::host::MomentError;
use crate::round::ReplayError;
use crate::setup::SetupError;

/// Why a code cannot be made or played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The text does not even start as a code does, with this.
    NotACode(&'static str),
    /// The check digits do not match.
    Altered,
    /// The check digits match, but the content is no game.
    Unplayable,
    /// A later release made it.
    Newer,
    /// It has this flag, which stands for no rule of this release.
    UnknownFlag(char),
    /// It needs the built-in words of this language, which are not here.
    OtherPack(Lang),
    /// It is over this many bytes.
    TooLong(usize),
    /// The list has more words than a code takes.
    TooManyWords {
        /// The words of the list.
        count: usize,
        /// The limit.
        most: usize,
    },
    /// The game itself cannot be played.
    Setup(SetupError),
    /// It is the code of a result, not of a game.
    IsResult,
    /// The run has more than so many words, or far too many guesses.
    ResultTooLong(usize),
    /// The history lacks a game of the run, so that its result would be wrong.
    GameMissing,
}

/// Why a result code is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultFault {
    NoStart,
    NoEnd,
    Altered,
    NoGame,
    Newer,
    Encoded,
}

/// Why a record is no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordError {
    NoObject,
    CutOff,
    TooLong { most: usize },
    NotUnicode,
    FalseDaily,
    MissingField(String),
    WrongField(String),
    OtherPack(Lang),
    Version { found: u64, newest: u64 },
    Id { most: usize },
    Time(MomentError),
    Limit,
    Lang,
    HardWithoutHints,
    Replay(ReplayError),
}

impl From<SetupError> for CodeError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<serde_path_to_error::Error<serde_json::Error>> for RecordError {
    fn from(error: serde_path_to_error::Error<serde_json::Error>) -> Self {
        let cause = error.inner().to_string();
        match cause.split('`').collect::<Vec<_>>()[..] {
            _ if !error.inner().is_data() => Self::CutOff,
            ["missing field ", field, ..] => Self::MissingField(field.to_owned()),
            ["duplicate field ", field, ..] => Self::WrongField(field.to_owned()),
            _ => Self::WrongField(error.path().to_string()),
        }
    }
}

impl Say for CodeError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NotACode(start) => text.code_not_one(*start),
            Self::Altered => text.code_altered(),
            Self::Unplayable => text.code_unplayable(),
            Self::Newer => text.code_newer(),
            Self::OtherPack(pack) => text.code_other_pack(pack.code().unwrap_or_default()),
            Self::UnknownFlag(flag) => text.code_unknown_flag(printable(&flag.to_string())),
            Self::TooLong(bytes) => text.code_too_long(bytes >> 10),
            Self::TooManyWords { count, most } => text.code_too_many_words(most, count),
            Self::Setup(error) => error.say(text),
            Self::IsResult => text.code_is_result(),
            Self::ResultTooLong(words) => text.result_too_long(words),
            Self::GameMissing => text.result_game_missing(),
        }
    }
}

impl Say for ResultFault {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NoStart => text.result_no_start(),
            Self::NoEnd => text.result_no_end(),
            Self::Altered => text.result_altered(),
            Self::NoGame => text.result_no_game(),
            Self::Newer => text.result_newer(),
            Self::Encoded => text.result_encoded(),
        }
    }
}

impl Say for RecordError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NoObject => text.record_no_object(),
            Self::CutOff => text.record_cut_off(),
            Self::TooLong { most } => text.record_too_long(most >> 20),
            Self::NotUnicode => text.record_not_unicode(),
            Self::FalseDaily => text.record_false_daily(),
            Self::MissingField(field) => text.record_missing(field),
            Self::WrongField(field) => text.record_wrong(field),
            Self::OtherPack(pack) => text.record_other_pack(pack.code().unwrap_or_default()),
            Self::Version { found, newest } => text.record_version(found.to_string(), newest),
            Self::Id { most } => text.record_id(most),
            Self::Time(MomentError(time)) => text.record_time(time),
            Self::Limit => text.record_limit(LimitError.say(text)),
            Self::Lang => text.record_language(LangError.say(text)),
            Self::HardWithoutHints => text.record_hard_without_hints(),
            Self::Replay(ReplayError::Secret(error)) => text.record_secret(error.say(text)),
            Self::Replay(ReplayError::Phrase) => text.record_phrase(),
            Self::Replay(ReplayError::Boards) => text.record_boards(),
            Self::Replay(ReplayError::DailyNotStrict) => text.record_daily_not_strict(),
            Self::Replay(ReplayError::Guess(number)) => text.record_guess(number),
            Self::Replay(ReplayError::Outcome) => text.record_outcome(),
        }
    }
}
