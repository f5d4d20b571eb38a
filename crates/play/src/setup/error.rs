//! Why a set-up cannot be played.

use jiff::civil::Date;
use wordnook_rules::WordError;
use wordnook_text::{Catalogue, Say};
use wordnook_words::Level;

use super::daily;
use super::pool::Selection;

/// Why a session cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// No secret has the length that is wanted.
    NoSuchLength {
        /// The built-in secrets in question, or else those of a list.
        among: Option<Selection>,
        /// The length that was asked for.
        wanted: usize,
        /// The lengths that there are, in order.
        lengths: Vec<usize>,
    },
    /// The chosen secret has the first length, and the second was asked for.
    LengthMismatch(usize, usize),
    /// So many secrets are wanted, and so many were chosen.
    SecretCount(usize, usize),
    /// These two secrets of one round differ in length.
    UnequalSecrets(String, String),
    /// This secret was chosen for two boards.
    RepeatedSecret(String),
    /// There are so many boards, and at most so many words of one length.
    TooFewWords(usize, usize),
    /// There are so many boards, and a limit of fewer guesses.
    TooFewGuesses(usize, usize),
    /// A single word was chosen for a secret that dodges.
    NothingToDodgeAmong,
    /// A chosen secret is no word.
    NoWord(String, WordError),
    /// A pack or a stored run has no word where one is due, or a hand-out has none of its own.
    NothingToDeal,
    /// Word Puzzle was given nothing but phrases.
    OnlyPhrases,
    /// A day has no puzzle yet, or never had one.
    NoSuchDay {
        /// That day.
        day: Date,
        /// The day of the pack's first puzzle.
        first: Date,
        /// The day of its last so far.
        today: Date,
    },
}

impl Say for SetupError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NoSuchLength {
                among,
                wanted,
                lengths,
            } => text.error_with_remedy(lack(*among, *wanted, text), remedy(lengths, text)),
            Self::LengthMismatch(secret, wanted) => text.error_length_mismatch(secret, wanted),
            Self::SecretCount(wanted, given) => text.error_secret_count(wanted, given),
            Self::UnequalSecrets(one, other) => text.error_unequal_secrets(one, other),
            Self::RepeatedSecret(secret) => text.error_repeated_secret(secret),
            Self::TooFewWords(boards, words) => text.error_too_few_words(boards, *words),
            Self::TooFewGuesses(boards, limit) => text.error_too_few_guesses(boards, limit),
            Self::NothingToDodgeAmong => text.error_nothing_to_dodge_among(),
            Self::NoWord(_, error) => error.say(text),
            Self::NothingToDeal => text.error_nothing_to_deal(),
            Self::OnlyPhrases => text.error_only_phrases(),
            Self::NoSuchDay { day, first, today } => {
                let [wanted, from, to] = [day, first, today].map(Date::to_string);
                let [least, most] = [*first, *today].map(daily::number);
                match day > today {
                    _ if today < first => text.error_clock_before_first(to, from),
                    true => text.error_day_to_come(wanted, from, to, least, most),
                    false => text.error_day_before_first(wanted, from, to, least, most),
                }
            }
        }
    }
}

fn lack(among: Option<Selection>, wanted: usize, text: &Catalogue) -> String {
    let Some(Selection { level, topic }) = among else {
        return text.error_list_lacks_length(wanted);
    };
    match (topic.map(|topic| text.topic(topic.name())), level) {
        (None, _) => text.error_built_in_lacks_length(wanted),
        (Some(topic), Level::Normal) => text.error_topic_lacks_length(topic, wanted),
        (Some(topic), Level::Easy) => text.error_easy_topic_lacks_length(topic, wanted),
    }
}

fn remedy(lengths: &[usize], text: &Catalogue) -> String {
    match lengths {
        [first, _, .., last] if last - first < lengths.len() => {
            text.choose_length_between(first, last)
        }
        _ => text.choose_length_among(text.or(lengths.iter().map(usize::to_string))),
    }
}
