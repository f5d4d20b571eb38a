//! Internal to Wordnook, and may change in any release: all that its front ends
//! share. A [`Setup`] starts a [`Session`], commands go in, and events come out,
//! each of which displays as its sentence.
//!
//! ```
//! use wordnook_play::{Command, History, Pack, PuzzleRules, Rules, Secrets, Session, Setup};
//!
//! let secrets = Secrets::Chosen { secret: "mosiah".parse()?, clue: None };
//! let setup = Setup::new(Rules::Puzzle(PuzzleRules::default()), secrets, &Pack::english());
//! let mut session = Session::start(setup, &History::unsaved(&Pack::english())).expect("a word plays");
//! let events = session.apply(&Command::parse("temple").expect("the line is not blank"));
//! assert_eq!(events[0].to_string(), "Your hint is: _ _ m _ _ _ ");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod deal;
mod format;
mod games;
mod grammar;
mod history;
mod host;
mod menu;
mod round;
mod session;
mod setup;
mod view;

pub use coach::{
    Autoplay, Effort, HintRequest, PlayedElsewhere, Question, Review, ReviewRow, Solution,
    SolveError,
};
pub use deal::run::{Summary, playable_entries};
pub use format::code::{CodeError, MAX_CODE_BYTES};
pub use format::record::{Record, Saved};
pub use games::Rules;
pub use games::event::Event;
pub use games::sentences::{COACH_THINKING, HINT_LABEL, remark};
pub use history::History;
pub use history::key_value::{KeyValue, KeyValueStore};
pub use history::stats::{Bar, Category, Scorecard, Stats, Tally};
pub use history::store::{Query, Store};
pub use history::transfer::Imported;
pub use history::{FileFault, StoreError};
pub use host::moment::{Moment, Now};
pub use menu::shortcuts::{Destination, Shortcut};
pub use menu::{Choices, Setting};
pub use round::Round;
pub use session::command::{Command, MAX_LINE_BYTES, parse_play_again};
pub use session::{Next, Notice, OpenError, Session};
pub use setup::daily::FIRST_DAY;
pub use setup::dictionary::Dictionary;
pub use setup::pool::{Pool, Selection};
pub use setup::{Origin, Secrets, Setup, SetupError};
pub use view::share::SharedResult;
pub use view::{Ending, Field, Row, Tile, View};

// What front ends need of the crates beneath this one.
pub use jiff::civil::Date;

pub use wordnook_rules::{
    Board, Hint, Lang, Limit, MAX_WORD_LEN, Mark, PuzzleRules, Secret, Strictness, WordGuessRules,
};
pub use wordnook_text::{Catalogue, Say, is_printable, printable};

pub use wordnook_words::{Entry, FOLDERS, Level, List, NotSupplied, Pack, Topic, tidy_clue};
