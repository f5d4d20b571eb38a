//! Internal to Wordnook, and may change in any release: all that its front ends share.
//! A [`Setup`] starts a [`Session`], lines go in, and typed values come out, which a [`Catalogue`] words.
//!
//! ```
//! use wordnook_play::{Catalogue, Fate, History, Pack, Rules, Say, Secrets, Session, Setup};
//!
//! let (pack, secret) = (Pack::english(), "mosiah".parse().expect("it is a word"));
//! let setup = Setup::new(Rules::Puzzle(Default::default()), Secrets::Chosen { secret, clue: None }, &pack);
//! let mut session = Session::start(setup, &History::unsaved(&pack)).expect("any word can be played");
//! let turn = session.submit("temple");
//! assert!(matches!(turn.fate, Fate::Played));
//! assert_eq!(turn.events[0].say(&Catalogue::english()), "Your hint is: _ _ m _ _ _ ");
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
pub use games::{
    BoardView, Event, Flag, GameRules, PuzzleBoard, PuzzleEvent, Row, RuleSet, Rules, Tile,
    WordGuessBoard, WordGuessEvent,
};
pub use history::History;
pub use history::key_value::{KeyValue, KeyValueStore};
pub use history::stats::{Bar, Category, Scorecard, Stats, Tally};
pub use history::store::{Query, Store};
pub use history::transfer::Imported;
pub use history::{FileFault, StoreError};
pub use host::moment::{Moment, Now};
pub use menu::{Choices, Destination, Setting, Shortcut, Subject, shortcuts};
pub use round::Round;
pub use session::{
    Command, Fate, Line, MAX_LINE_BYTES, Next, Notice, OpenError, Session, Turn, read_yes_or_no,
};
pub use setup::daily::FIRST_DAY;
pub use setup::dictionary::Dictionary;
pub use setup::pool::{Pool, Selection};
pub use setup::{Origin, Secrets, Setup, SetupError};
pub use view::{
    Ending, MarkExample, SharedResult, View, afterword, announce, help, mark_examples,
    parting_words, spell_out,
};

// What front ends need of the crates beneath this one.
pub use jiff::civil::Date;

pub use wordnook_rules::{
    Board, Hint, Lang, Limit, MAX_WORD_LEN, Mark, PuzzleRules, Secret, Strictness, WordGuessRules,
};
pub use wordnook_text::{Catalogue, Say, is_printable, printable};

pub use wordnook_words::{Entry, FOLDERS, Level, List, NotSupplied, Pack, Topic, tidy_clue};
