//! Internal to Wordnook, and may change in any release: all that its front ends
//! share. A [`Setup`] starts a [`Session`], commands go in, and events come out,
//! each of which displays as its sentence.
//!
//! ```
//! use wordnook_play::{Command, History, PuzzleRules, Rules, Secrets, Session, Setup};
//!
//! let secrets = Secrets::Chosen { secret: "mosiah".parse()?, clue: None };
//! let setup = Setup::new(Rules::Puzzle(PuzzleRules::default()), secrets);
//! let mut session = Session::start(setup, &History::default())?;
//! let events = session.apply(&Command::parse("temple").expect("the line is not blank"));
//! assert_eq!(events[0].to_string(), "Your hint is: _ _ m _ _ _ ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod code;
mod command;
mod daily;
mod dealer;
mod dictionary;
mod event;
mod grammar;
mod grid;
mod help;
mod history;
mod key_value;
mod keyboard;
mod known;
mod list_report;
mod menu;
mod moment;
mod pool;
mod printable;
mod record;
mod round;
mod rules;
mod run;
mod sentences;
mod session;
mod setup;
mod shortcuts;
mod stats;
mod store;
mod transfer;
mod view;

pub use coach::{
    Asked, Autoplay, Effort, HintRequest, Question, Review, ReviewRow, Solution, SolveError,
};
pub use code::{CodeError, MAX_CODE_BYTES};
pub use command::{Command, MAX_LINE_BYTES, parse_play_again};
pub use daily::FIRST_DAY;
pub use dictionary::Dictionary;
pub use event::Event;
pub use grid::Grid;
pub use history::History;
pub use key_value::{KeyValue, KeyValueStore};
pub use list_report::{describe_reading, dictionary_notices, list_notices};
pub use menu::{Choices, Setting};
pub use moment::{Moment, Now};
pub use pool::{Part, Pool};
pub use printable::{is_printable, printable};
pub use record::{Record, Saved};
pub use round::Round;
pub use rules::Rules;
pub use run::{Summary, playable_entries};
pub use sentences::{COACH_THINKING, HINT_LABEL, remark};
pub use session::{Next, Session};
pub use setup::{Origin, Secrets, Setup, SetupError};
pub use shortcuts::{Destination, Shortcut};
pub use stats::{Bar, Kind, Section, Stats, Tally};
pub use store::{Query, Store, StoreError};
pub use transfer::Imported;
pub use view::{Ending, Field, Row, Tile, View};

// Front ends depend on this crate alone.
pub use jiff::civil::Date;
pub use wordnook_reader::{ListError, MAX_FILE_BYTES, Reading, Sheet, check_start, decode_text};
pub use wordnook_rules::{
    Board, Hint, Lang, Limit, MAX_WORD_LEN, Mark, PuzzleRules, Secret, Strictness, WordGuessRules,
};
#[cfg(target_family = "wasm")]
pub use wordnook_words::supply_accepted;
pub use wordnook_words::{Entry, Level, List, NOTICE, SECRET_LENGTHS, Topic, tidy_clue};
