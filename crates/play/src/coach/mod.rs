//! Between the games and the search: what the coach is asked, and how it words its answers.

mod autoplay;
mod board;
mod contradiction;
mod error;
mod hint;
mod lexicon;
mod moves;
mod question;
mod review;
mod solve;

pub use autoplay::Autoplay;
pub use error::SolveError;
pub use hint::HintRequest;
pub use moves::PlayedElsewhere;
pub use question::Question;
pub use review::{Review, ReviewRow};
pub use solve::Solution;
pub use wordnook_coach::Effort;
