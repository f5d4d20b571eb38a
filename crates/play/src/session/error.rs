//! Why no game opens.

use wordnook_text::{Catalogue, Say, printable};

use crate::history::StoreError;
use crate::setup::SetupError;

/// Why a new or a stored game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// The history has no unfinished game.
    NothingToResume,
    /// The history has no finished game.
    NothingToReview,
    /// No game has this id or this day.
    NoSuchGame(String),
    /// The ids of several games start with this.
    SeveralGames(String),
    /// The game cannot be reviewed or shared yet.
    Unfinished,
    /// The list or the run is not kept any more.
    NoSuchList,
    /// The game cannot be dealt.
    Setup(SetupError),
    /// The history cannot be read.
    Store(StoreError),
}

impl From<SetupError> for OpenError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Say for OpenError {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::NothingToResume => text.error_nothing_to_resume(),
            Self::NothingToReview => text.error_nothing_to_review(),
            Self::NoSuchGame(name) => text.error_no_such_game(printable(name)),
            Self::SeveralGames(name) => text.error_several_games(printable(name)),
            Self::Unfinished => text.error_unfinished(),
            Self::NoSuchList => text.error_no_such_list(),
            Self::Setup(error) => error.say(text),
            Self::Store(error) => error.say(text),
        }
    }
}
