//! Internal to Wordnook, and may change in any release: all that its front ends share.
//! A [`Setup`] starts a [`Session`], lines go in, and typed values come out, which a [`Catalogue`] words.
//!
//! ```
//! use wordnook_play::{Catalogue, Fate, Profile, Pack, Rules, Say, Secrets, Session, Setup};
//!
//! let (pack, secret) = (Pack::english(), "mosiah".parse().expect("it is a word"));
//! let setup = Setup::new(Rules::Puzzle(Default::default()), Secrets::one(secret, None), &pack);
//! let mut session = Session::start(setup, &Profile::unsaved(&pack)).expect("any word can be played");
//! let turn = session.submit("temple");
//! assert!(matches!(turn.fate, Fate::Played));
//! assert_eq!(turn.events[0].say(&Catalogue::english()), "Your hint is: _ _ m _ _ _ ");
//! ```

mod class;
mod coach;
mod deal;
mod format;
mod games;
mod history;
mod host;
mod lists;
mod menu;
mod round;
mod session;
mod setup;
mod view;

pub use class::{Class, ClassCell, ClassRow, ClassTable, HardWord, Skipped};
pub use coach::{
    Advice, Autoplay, Fitting, HintRequest, PlayedElsewhere, Progress, Question, Review, Solution,
    SolveError, Stop,
};
pub use deal::Summary;
pub use format::{
    CodeError, MAX_CODE_BYTES, SAFE_LINK_CHARS, holds_results, read_code, read_stored, write_stored,
};
pub use games::{
    BoardView, BoardsError, BoardsEvent, BoardsRules, BoardsView, Event, EvilEvent, EvilRules,
    Flag, GameRules, Medium, OneBoard, PuzzleBoard, PuzzleEvent, Row, Rules, Tile, WordGuessBoard,
    WordGuessEvent, WordsLeft,
};
pub use history::{
    Category, Change, Damage, FileFault, Imported, MemoryStore, Preferences, Profile, Query,
    Salvage, Stats, Store, StoreError, Tally, Timeline, export, import, move_in,
};
pub use host::{Host, Moment, MomentError, Now};
pub use menu::{
    Choices, Deed, Destination, GameOffer, ListPage, ListRow, Setting, Shortcut, Subject, shortcuts,
};
pub use round::{Round, SavedGame};
pub use session::{
    Arrival, Command, Fate, Line, MAX_LINE_BYTES, Next, Notice, OpenError, Session, Turn,
    as_handed_out, code_for_friend, code_of_round, code_of_setup, keep_list, read_snapshot,
    read_yes_or_no, snapshot,
};
pub use setup::daily::{Day, DayError, Wait};
pub use setup::{
    CluedSecret, Dictionary, MAX_LABEL_CHARS, Origin, Pool, Secrets, Selection, Setup, SetupError,
    playable_entries, tidy_label,
};
pub use view::{
    Bar, Calendar, CalendarDay, Ending, GameView, GroupBar, HandOut, MarkExample, MoveView,
    PastGame, PastGames, ReviewView, Score, Scorecard, SharedResult, SplitView, Standing, Today,
    View, afterword, announce, explain, hand_in, help, is_new_to_marks, looking_back,
    mark_examples, name_daily, parting_words, spell_out,
};

// What front ends need of the crates beneath this one.
pub use jiff::civil::Date;

pub use wordnook_rules::{
    Board, Hint, Lang, Limit, MAX_WORD_LEN, Mark, PuzzleRules, Secret, Strictness, WordGuessRules,
};
pub use wordnook_text::{CATALOGUES, Catalogue, Say, is_printable, printable};

pub use wordnook_words::{FOLDERS, Level, List, Pack, Topic, tidy_clue};
