//! Between the games and the search: what the coach is asked, and what it answers.

mod autoplay;
mod board;
mod boards;
mod contradiction;
mod dodging;
mod elsewhere;
mod error;
mod hint;
mod lexicon;
mod question;
mod reason;
mod review;
mod solve;

pub use autoplay::Autoplay;
pub use elsewhere::PlayedElsewhere;
pub use error::SolveError;
pub use hint::{Advice, HintRequest};
pub use question::Question;
pub use review::Review;
pub(crate) use review::{Judged, Verdict, Yardstick};
pub use solve::Solution;
pub use wordnook_coach::{Progress, Stop};
