//! Between the games and the search: what the coach is asked, and what it answers.

mod autoplay;
mod boards;
mod dodging;
mod elsewhere;
mod error;
mod fitting;
mod hint;
mod lesson;
mod lexicon;
mod ordinary;
mod question;
mod reason;
mod review;
mod shortfall;
mod solve;
mod split;

pub use autoplay::Autoplay;
pub use elsewhere::PlayedElsewhere;
pub use error::SolveError;
pub use fitting::Fitting;
pub use hint::{Advice, HintRequest};
pub use question::Question;
pub use review::Review;
pub(crate) use review::{Judged, Played, Yardstick};
pub use solve::Solution;
pub(crate) use split::Split;
pub use wordnook_coach::{Progress, Stop};
