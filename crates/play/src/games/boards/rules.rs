//! How many boards there are, and how many guesses.

use std::ops::RangeInclusive;
use std::str::FromStr;

use wordnook_coach::{Position, Words};
use wordnook_rules::{Limit, PuzzleRules, Strictness};
use wordnook_text::{Catalogue, Say};

use crate::games::{Flag, GameRules, Medium, Rules};

const COUNTS: RangeInclusive<usize> = 2..=32;
const OFFERED_COUNTS: [usize; 5] = [2, 4, 8, 16, 32];

/// The usual limit has so many guesses more than boards.
const SPARE_GUESSES: usize = 5;

/// The rules of a puzzle with 2 to 32 boards. It is read from that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardsRules {
    count: usize,
    limit: Option<Limit>,
}

/// It is no number of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardsError;

impl BoardsRules {
    /// Those of the menu, and of the second daily puzzle.
    pub const FOUR: Self = Self {
        count: 4,
        limit: None,
    };

    pub(super) fn of_each(self) -> PuzzleRules {
        PuzzleRules {
            strictness: Strictness::Strict,
            no_hints: false,
            limit: self.limit.or((self.count + SPARE_GUESSES).try_into().ok()),
        }
    }
}

impl TryFrom<usize> for BoardsRules {
    type Error = BoardsError;

    fn try_from(count: usize) -> Result<Self, BoardsError> {
        COUNTS
            .contains(&count)
            .then_some(Self { count, limit: None })
            .ok_or(BoardsError)
    }
}

impl FromStr for BoardsRules {
    type Err = BoardsError;

    fn from_str(text: &str) -> Result<Self, BoardsError> {
        text.parse::<usize>().map_err(|_| BoardsError)?.try_into()
    }
}

impl GameRules for BoardsRules {
    fn name(&self, text: &Catalogue) -> String {
        text.boards_name()
    }

    fn summary(&self, text: &Catalogue) -> String {
        text.boards_summary()
    }

    fn explanation(&self, medium: Medium, text: &Catalogue) -> Vec<String> {
        let mut lines = self.of_each().explanation(medium, text);
        lines[0] = text.boards_help(self.count, self.limit().unwrap_or_default());
        lines.extend((medium == Medium::Picture).then(|| text.boards_help_choosing()));
        lines
    }

    fn rule_sets(&self, text: &Catalogue) -> Vec<(Rules, String, String)> {
        let offer = |count: usize| {
            // A limit suits only the number of boards that it was chosen for.
            let limit = self.limit.filter(|_| count == self.count);
            let rules = Rules::Boards(Self { count, limit });
            let about = text.about_boards(count, rules.limit().unwrap_or_default());
            (rules, Flag::Boards(count).say(text), about)
        };
        OFFERED_COUNTS.map(offer).into()
    }

    fn flags(&self) -> Vec<Flag> {
        vec![Flag::Boards(self.count)]
    }

    fn chosen_limit(&self) -> Option<Limit> {
        self.limit
    }

    fn with_limit(&self, limit: Option<Limit>) -> Rules {
        Rules::Boards(Self { limit, ..*self })
    }

    fn limit(&self) -> Option<usize> {
        self.of_each().limit()
    }

    fn usual_lengths(&self) -> RangeInclusive<usize> {
        self.of_each().usual_lengths()
    }

    fn takes_only_words(&self) -> bool {
        true
    }

    fn is_strict(&self) -> bool {
        true
    }

    fn shows_hints(&self) -> bool {
        true
    }

    fn position<'a>(&self, words: &'a Words, secrets: u32) -> Position<'a> {
        self.of_each().position(words, secrets)
    }

    fn boards(&self) -> usize {
        self.count
    }
}

impl Say for BoardsError {
    fn say(&self, text: &Catalogue) -> String {
        text.error_boards(COUNTS.start(), COUNTS.end())
    }
}
