//! Why no game opens.

use wordnook_text::{Catalogue, Say};

use crate::history::StoreError;
use crate::setup::SetupError;

/// Why a new or a stored game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// The history has no unfinished game.
    NothingToResume,
    /// The history has no finished game.
    NothingToReview,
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
            Self::Setup(error) => error.say(text),
            Self::Store(error) => error.say(text),
        }
    }
}
