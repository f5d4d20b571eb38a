//! A line goes in, and what became of it comes out.

use wordnook_rules::{Guess, Lang};
use wordnook_text::Catalogue;

use crate::coach::HintRequest;
use crate::games::Event;

/// The longest line that a player may type. A longer one is refused, free.
pub const MAX_LINE_BYTES: usize = 4096;

/// What a player typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// A line within the limit.
    Text(String),
    /// One that is over [`MAX_LINE_BYTES`], which a front end need not even keep.
    TooLong,
}

/// A request that costs no guess. A front end may also give each a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Explain the rules and the commands.
    Help,
    /// Say what is known so far.
    Letters,
    /// Show the clue.
    Clue,
    /// Ask the coach.
    Hint,
    /// Lose, and see the secret.
    GiveUp,
    /// Leave, with the secret kept.
    Quit,
}

/// The session's answer to a line or a command.
#[derive(Clone, Debug)]
pub struct Turn {
    /// What became of it.
    pub fate: Fate,
    /// What there is to tell.
    pub events: Vec<Event>,
    /// Whether it was taken for a guess, though it looks like a command.
    pub is_mistyped: bool,
}

/// What became of a line, and so what is left for a front end to do.
#[derive(Clone, Debug)]
pub enum Fate {
    /// It was blank, so nothing happened.
    Blank,
    /// It counted as a guess, and is stored.
    Played,
    /// It was not played, and the guesses of another window are on the board instead.
    Overtaken,
    /// It cost nothing, and is worth editing.
    Refused,
    /// It is dealt with, and no guess counted.
    Answered,
    /// The player wants the help.
    Help,
    /// The coach has this to answer, which takes a while.
    Coach(Box<HintRequest>),
    /// The player wants to leave.
    Leave,
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        match text.len() > MAX_LINE_BYTES {
            true => Self::TooLong,
            false => Self::Text(text.to_owned()),
        }
    }
}

impl Command {
    /// The command that a line is, if it is one.
    pub fn of_line(line: &str) -> Option<Self> {
        Self::of(&Guess::parse(line, Lang::default()).ok()?)
    }

    /// Whatever is not exactly a command is a guess, as the rules have it, even where it starts with a slash.
    pub(super) fn of(line: &Guess) -> Option<Self> {
        Some(match line.to_string().to_ascii_lowercase().as_str() {
            "/help" => Self::Help,
            "/letters" => Self::Letters,
            "/clue" => Self::Clue,
            "/hint" => Self::Hint,
            "/giveup" => Self::GiveUp,
            "/quit" => Self::Quit,
            _ => return None,
        })
    }
}

impl Turn {
    pub(super) fn new(fate: Fate, events: Vec<Event>) -> Self {
        Self {
            fate,
            events,
            is_mistyped: false,
        }
    }

    /// What is left to say where the board is drawn.
    pub fn remark(&self, text: &Catalogue) -> String {
        if matches!(self.fate, Fate::Coach(_)) {
            return text.coach_thinking();
        }
        Event::say_all(self.events.iter().filter(|event| !event.is_drawn()), text)
    }
}

/// Reads the answer to a question of yes or no. Any other line leaves the question open.
pub fn read_yes_or_no(line: &str, text: &Catalogue) -> Option<bool> {
    let answer = Guess::parse(line, Lang::default()).ok()?;
    let is_among = |words: String| words.split(' ').any(|word| word == answer.small());
    if is_among(text.answers_yes()) {
        return Some(true);
    }
    (is_among(text.answers_no()) || Command::of(&answer) == Some(Command::Quit)).then_some(false)
}
