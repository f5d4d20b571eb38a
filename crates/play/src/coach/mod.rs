//! Between the games and the search: what the coach is asked, and how it words its answers.

mod autoplay;
mod board;
mod contradiction;
mod hint;
mod lexicon;
mod moves;
mod question;
mod review;
mod solve;

pub use autoplay::Autoplay;
pub use hint::HintRequest;
pub use moves::{PlayedElsewhere, SolveError};
pub use question::Question;
pub use review::{Review, ReviewRow};
pub use solve::Solution;
pub use wordnook_coach::Effort;
