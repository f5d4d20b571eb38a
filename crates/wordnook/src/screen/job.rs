//! The coach's searches, which run beside the screen so that it never freezes.

use wordnook_play::{HintRequest, Question, Review, Stop};

use super::message::Message;

pub(super) enum Job {
    Hint(HintRequest),
    Review(Question),
}

/// Tells a job from the earlier ones, and ends it when its answer is no longer wanted.
#[derive(Clone, Default)]
pub(super) struct Ticket {
    pub(super) number: u64,
    pub(super) stop: Stop,
}

impl Ticket {
    /// Ends this job, and gives the ticket for the next.
    pub(super) fn next(&self) -> Self {
        self.stop.pull();
        Self {
            number: self.number + 1,
            stop: Stop::default(),
        }
    }
}

impl Job {
    pub(super) fn run(self, Ticket { number, stop }: Ticket) -> Message {
        match self {
            Self::Hint(request) => Message::Advised(number, request.answer(&stop)),
            Self::Review(question) => Message::Reviewed(number, Review::new(&question, &stop)),
        }
    }
}
