//! Where the secret of a saved game came from.

use jiff::civil::Date;
use wordnook_words::{Level, Pack};

use super::SavedGame;
use crate::deal::daily_words;
use crate::games::Rules;
use crate::setup::{Origin, Secrets, Selection, Setup, daily};

/// Where its secret came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    BuiltIn(SavedSelection),
    Daily(Date),
    List,
    Code,
    Practice,
}

/// A selection and a length, in terms that outlive a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedSelection {
    pub(crate) level: Level,
    pub(crate) topic: Option<String>,
    pub(crate) length: Option<usize>,
}

impl Source {
    pub(crate) fn of(setup: &Setup) -> Self {
        match (setup.origin, &setup.secrets) {
            (Origin::Code, _) => Self::Code,
            (Origin::LostList, _) | (_, Secrets::List(_)) => Self::List,
            (_, Secrets::BuiltIn(selection)) => {
                Self::BuiltIn(SavedSelection::new(*selection, setup.length))
            }
            (_, Secrets::Chosen(_)) => Self::Practice,
            (_, Secrets::Daily(date)) => Self::Daily(*date),
        }
    }
}

impl SavedSelection {
    pub(crate) fn new(Selection { level, topic }: Selection, length: Option<usize>) -> Self {
        Self {
            level,
            topic: topic.map(|topic| topic.name().to_owned()),
            length,
        }
    }

    /// A topic or a length that the pack lacks gives way, so that the game still opens.
    pub(crate) fn in_pack(&self, pack: &Pack) -> (Selection, Option<usize>) {
        let selection = Selection {
            level: self.level,
            topic: self.topic.as_ref().and_then(|name| pack.topic(name)),
        };
        (
            selection,
            self.length
                .filter(|&length| selection.has_length(pack, length)),
        )
    }
}

impl SavedGame {
    /// Whether it claims to be a daily puzzle, and has another word or other rules than that day's.
    pub(crate) fn is_false_daily(&self, pack: &Pack) -> bool {
        let of_day = self
            .day()
            .and_then(|day| Some((day, pack.of_language(self.pack)?)));
        of_day.as_ref().is_some_and(|&(day, ref pack)| {
            let real = match self.rules {
                Rules::Puzzle(rules) => Setup::daily(day, rules.strictness, pack),
                _ => Setup::daily_of(self.boards(), day, pack),
            };
            day < daily::first_day(pack)
                || (self.rules, self.lang.current()) != (real.rules, real.lang)
                || !self
                    .words()
                    .map(|(secret, _)| secret)
                    .eq(daily_words(day, self.boards(), pack))
        })
    }

    /// Turns a false daily puzzle into practice, which counts nowhere.
    pub fn unmask(&mut self, pack: &Pack) {
        if self.is_false_daily(pack) {
            self.source = Source::Practice;
        }
    }

    /// The date of a daily puzzle.
    pub fn day(&self) -> Option<Date> {
        match self.source {
            Source::Daily(date) => Some(date),
            _ => None,
        }
    }
}
