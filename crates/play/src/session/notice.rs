//! What a player should know apart from the dialogue.

use wordnook_text::{Catalogue, Say, printable};

use crate::history::StoreError;

/// Plain mode prints it on standard error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This strict puzzle has no dictionary to check guesses against.
    NoDictionary,
    /// A secret dodges only among the words of this length, and its list has others.
    OneLength(usize),
    /// The daily puzzle was begun under other rules than those asked for.
    KeepsRules,
    /// A lock hides whether this daily puzzle was begun before.
    DailyUnread,
    /// A lock hides whether this list was begun before.
    RunUnread,
    /// The history cannot be written, for now or for good.
    NotSaved(StoreError),
}

impl Say for Notice {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NoDictionary => text.notice_no_dictionary(),
            Self::OneLength(length) => text.notice_one_length(*length),
            Self::DailyUnread => text.notice_daily_unread(),
            Self::RunUnread => text.notice_run_unread(),
            Self::KeepsRules => text.notice_keeps_rules(),
            Self::NotSaved(error) if error.is_lock() => {
                text.notice_waiting(printable(&error.say(text)))
            }
            Self::NotSaved(error) => text.notice_not_saved(printable(&error.say(text))),
        }
    }
}
