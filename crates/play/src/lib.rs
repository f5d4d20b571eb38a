//! Internal to Wordnook, and may change in any release: all that its front ends
//! share. A [`Setup`] starts a [`Session`], commands go in, and events come out,
//! each of which displays as its sentence.
//!
//! ```
//! use wordnook_play::{Command, PuzzleRules, Rules, Session, Setup};
//!
//! let mut session = Session::start(Setup {
//!     secret: Some("mosiah".parse()?),
//!     ..Setup::new(Rules::Puzzle(PuzzleRules::default()), 7)
//! })?;
//! let command = Command::parse("temple").expect("the line is not blank");
//! let events = session.round_mut().apply(&command);
//! assert_eq!(events[0].to_string(), "Your hint is: _ _ m _ _ _ ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod dealer;
mod event;
mod grammar;
mod help;
mod keyboard;
mod known;
mod menu;
mod pool;
mod printable;
mod round;
mod sentences;
mod session;
mod setup;
mod view;

pub use command::{Command, MAX_LINE_BYTES, parse_play_again};
pub use event::Event;
pub use menu::{Choices, Setting};
pub use pool::{Part, Pool};
pub use printable::printable;
pub use round::Round;
pub use sentences::{HINT_LABEL, remark};
pub use session::Session;
pub use setup::{Rules, Setup, SetupError};
pub use view::{Ending, Field, Row, Tile, View};

// Front ends depend on this crate alone.
pub use wordnook_rules::{Board, Hint, Limit, Mark, PuzzleRules, Strictness, Word, WordGuessRules};
pub use wordnook_words::{Level, NOTICE, SECRET_LENGTHS, Topic};
