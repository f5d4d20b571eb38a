//! The coach's searches, which run beside the screen so that it never freezes.

use wordnook_play::{HintRequest, Question, Review};

use super::message::Message;

pub(super) enum Job {
    Hint(HintRequest),
    Review(Question),
}

impl Job {
    /// The answer carries the job's number, since only the latest one is still wanted.
    pub(super) fn run(self, number: u64) -> Message {
        match self {
            Self::Hint(request) => Message::Advised(number, request.answer()),
            Self::Review(question) => Message::Reviewed(number, Review::new(&question)),
        }
    }
}
