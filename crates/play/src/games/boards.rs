//! Many Boards: a strict puzzle in which each guess is played against several secrets.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;
use wordnook_coach::{Position, Words};
use wordnook_rules::{
    Guess, Hint, Knowledge, Letter, Limit, Mark, Outcome, PuzzleRules, Refusal, Secret, Strictness,
    Word,
};
use wordnook_text::{Catalogue, Say};

use super::{
    BoardView, Event, Flag, GameRules, Medium, Move, Play, PuzzleEvent, Rules, Tile, puzzle,
};

const COUNTS: RangeInclusive<usize> = 2..=32;
const OFFERED_COUNTS: [usize; 5] = [2, 4, 8, 16, 32];

/// The usual limit has so many guesses more than boards.
const SPARE_GUESSES: usize = 5;

/// A shared result has a row for each of so many boards, and beyond that a square.
const SHARED_ROWS: usize = 8;

/// The rules of a puzzle with 2 to 32 boards. It is read from that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardsRules {
    count: usize,
    limit: Option<Limit>,
}

/// It is no number of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardsError;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    rules: BoardsRules,
    secrets: Vec<Secret>,
    boards: Vec<puzzle::Game>,
    chosen: usize,
}

/// What only Many Boards says. A board has its number from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardsEvent {
    /// There are so many secrets, of so many letters, and so many guesses.
    Begun(usize, usize, usize),
    /// The hint of a board that stays open.
    Hint(usize, Hint),
    /// The guess was this board's secret.
    Solved(usize, Secret),
}

/// All the boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BoardsView {
    /// The number of letters in each secret.
    pub length: usize,
    /// In their order.
    pub boards: Vec<OneBoard>,
    /// The index of the board that the keyboard, the clue and the meaning speak of.
    pub chosen: usize,
    /// That of the nearest board before it which can be chosen.
    pub previous: usize,
    /// The same after it.
    pub next: usize,
}

/// One of several boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OneBoard {
    /// The guesses up to the one that solved it.
    pub rows: Vec<Vec<Tile>>,
    /// The secret as far as its letters are placed.
    pub placed: Vec<Tile>,
    /// The letters that it has somewhere else.
    pub elsewhere: Vec<Tile>,
    /// Whether its secret was guessed.
    pub is_solved: bool,
    /// The secret in capitals, once it is solved or the game is over.
    pub word: Option<String>,
    /// The board in one short sentence.
    pub spoken: String,
}

impl BoardsRules {
    /// Those of the menu, and of the second daily puzzle.
    pub const FOUR: Self = Self {
        count: 4,
        limit: None,
    };

    fn of_each(self) -> PuzzleRules {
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

impl Game {
    pub(super) fn new(rules: BoardsRules, secrets: &[Secret]) -> Self {
        let board = |secret: &Secret| puzzle::Game::new(rules.of_each(), secret.clone());
        Self {
            rules,
            secrets: secrets.to_vec(),
            boards: secrets.iter().map(board).collect(),
            chosen: 0,
        }
    }

    fn is_solved(&self, board: usize) -> bool {
        self.boards[board].outcome() == Some(Outcome::Won)
    }

    /// A board that has had every guess: an open one, or else the last that was solved.
    fn furthest(&self) -> &puzzle::Game {
        let progress =
            |board: &usize| (!self.is_solved(*board), self.boards[*board].guesses().len());
        &self.boards[(0..self.boards.len()).max_by_key(progress).unwrap_or(0)]
    }

    /// A solved board has nothing more to show until the game is over.
    fn can_be_chosen(&self, board: usize) -> bool {
        board < self.boards.len() && (!self.is_solved(board) || self.outcome().is_some())
    }

    /// The first board that can be chosen, in steps of so many from the chosen one.
    fn neighbour(&self, step: usize) -> usize {
        let count = self.boards.len();
        let mut around = (1..=count).map(|steps| (self.chosen + steps * step) % count);
        around
            .find(|&board| self.can_be_chosen(board))
            .unwrap_or(self.chosen)
    }

    /// What the guess of this index was told, on each board that it was played on.
    fn answers(&self, guess: usize) -> Vec<Event> {
        let answer = |(index, board): (usize, &puzzle::Game)| {
            let hint = board.hints().nth(guess)?;
            Some(Event::Boards(
                match hint.marks().all(|mark| mark == Mark::Right) {
                    true => BoardsEvent::Solved(index + 1, board.secret().clone()),
                    false => BoardsEvent::Hint(index + 1, hint.clone()),
                },
            ))
        };
        self.boards.iter().enumerate().filter_map(answer).collect()
    }

    /// The letters that are placed on a board, and those that it has somewhere else.
    fn found(&self, board: usize) -> (Vec<Tile>, Vec<Tile>) {
        let Some(known) = self.boards[board].knowledge() else {
            return Default::default();
        };
        let tile = |letter: &Letter, mark: Mark| Tile::new(letter.large(), Some(mark));
        let placed = known.places().iter().map(|place| {
            place
                .as_ref()
                .map_or_else(Tile::default, |letter| tile(letter, Mark::Right))
        });
        let loose = known
            .letters()
            .filter(|(letter, facts)| facts.at_least > known.placed(letter));
        (
            placed.collect(),
            loose
                .map(|(letter, _)| tile(letter, Mark::Elsewhere))
                .collect(),
        )
    }

    fn spoken(&self, board: usize, text: &Catalogue) -> String {
        let (number, secret) = (board + 1, &self.secrets[board]);
        let (placed, elsewhere) = self.found(board);
        let tiles = [placed, elsewhere].concat();
        match self.outcome() {
            _ if self.is_solved(board) => text.boards_solved(number, secret.large()),
            Some(_) => text.boards_missed(number, secret.large()),
            None if tiles.iter().all(|tile| tile.mark.is_none()) => {
                text.boards_nothing_found(number)
            }
            None => puzzle::spoken(text.boards_board(number), &tiles, text),
        }
    }

    fn begun(&self) -> Event {
        Event::Boards(BoardsEvent::Begun(
            self.boards.len(),
            self.secret().word().length(),
            self.rules.limit().unwrap_or_default(),
        ))
    }
}

impl Play for Game {
    fn rules(&self) -> Rules {
        Rules::Boards(self.rules)
    }

    fn secrets(&self) -> &[Secret] {
        &self.secrets
    }

    fn guesses(&self) -> &[Guess] {
        self.furthest().guesses()
    }

    fn guesses_left(&self) -> Option<usize> {
        self.furthest().guesses_left()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.furthest().outcome()
    }

    fn knowledge(&self) -> Option<&Knowledge> {
        self.boards[self.chosen].knowledge()
    }

    fn known(&self) -> Vec<Event> {
        let of_board = |board: usize| {
            let known = self.boards[board].known().into_iter();
            known.map(move |known| known.on_board(board, self.boards.len()))
        };
        match self.guesses() {
            [] => vec![self.begun()],
            _ => self.open_boards().into_iter().flat_map(of_board).collect(),
        }
    }

    fn play(
        &mut self,
        guess: &Guess,
        is_word: &dyn Fn(&Word) -> bool,
    ) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let played = self.guesses().len();
        for board in self.open_boards() {
            // Every board takes every secret, so that all accept a guess or the first refuses it.
            let is_secret = |word: &Word| self.secrets.iter().any(|secret| secret.word() == word);
            self.boards[board].play(guess, &|word| is_secret(word) || is_word(word))?;
        }
        if self.is_solved(self.chosen) {
            let open = self.open_boards();
            let later = open.iter().find(|&&board| board > self.chosen);
            self.chosen = later.or(open.first()).copied().unwrap_or(self.chosen);
        }
        Ok(self.answers(played))
    }

    fn give_up(&mut self) {
        self.boards.iter_mut().for_each(Play::give_up);
    }

    fn opening(&self, of_run: Vec<Event>) -> Vec<Event> {
        [
            vec![Event::Puzzle(PuzzleEvent::Welcome), self.begun()],
            of_run,
        ]
        .concat()
    }

    fn before_guess(&self) -> Option<Event> {
        None
    }

    fn recap(&self) -> Vec<Event> {
        let told = |(index, guess): (usize, &Guess)| {
            [vec![Event::Earlier(guess.clone())], self.answers(index)]
        };
        self.guesses()
            .iter()
            .enumerate()
            .flat_map(told)
            .flatten()
            .collect()
    }

    fn win(&self) -> Event {
        self.furthest().win()
    }

    fn spell_out(&self, answer: &Event, text: &Catalogue) -> Option<String> {
        match answer {
            Event::Boards(BoardsEvent::Hint(number, _)) => Some(self.spoken(number - 1, text)),
            _ => None,
        }
    }

    fn board(&self, text: &Catalogue) -> BoardView {
        let view = |(index, board): (usize, &puzzle::Game)| {
            let (placed, elsewhere) = self.found(index);
            OneBoard {
                rows: board.tiles(),
                placed,
                elsewhere,
                is_solved: self.is_solved(index),
                word: board.outcome().map(|_| board.secret().large()),
                spoken: self.spoken(index, text),
            }
        };
        BoardView::Boards(BoardsView {
            length: self.secret().word().length(),
            boards: self.boards.iter().enumerate().map(view).collect(),
            chosen: self.chosen,
            previous: self.neighbour(self.boards.len() - 1),
            next: self.neighbour(1),
        })
    }

    fn invitation(&self, text: &Catalogue) -> String {
        text.boards_invitation(self.secret().word().length())
    }

    fn note(&self, _: &Catalogue) -> Option<String> {
        None
    }

    fn score(&self) -> usize {
        self.guesses().len()
    }

    /// A board's row has a square for each guess: whether it solved the board, found a letter, or found none.
    fn shared_rows(&self, text: &Catalogue) -> Vec<(Vec<Mark>, String)> {
        let count = self.boards.len();
        if count > SHARED_ROWS {
            let mark = |board: usize| {
                if self.is_solved(board) {
                    Mark::Right
                } else {
                    Mark::Absent
                }
            };
            let marks = Vec::from_iter((0..count).map(mark));
            let mut rows = Vec::from_iter(
                marks
                    .chunks(SHARED_ROWS)
                    .map(|row| (row.to_vec(), String::new())),
            );
            rows[0].1 = text.share_boards_solved(count - self.open_boards().len(), count);
            return rows;
        }
        let square = |hint: &Hint| match (hint.marks().min(), hint.marks().max()) {
            (Some(Mark::Right), _) => Mark::Right,
            (_, Some(Mark::Absent)) => Mark::Absent,
            _ => Mark::Elsewhere,
        };
        let row = |(index, board): (usize, &puzzle::Game)| {
            let said = match self.is_solved(index) {
                true => text.share_board_solved(index + 1, board.guesses().len()),
                false => text.share_board_open(index + 1),
            };
            (board.hints().map(square).collect(), said)
        };
        self.boards.iter().enumerate().map(row).collect()
    }

    fn moves(&self, board: usize) -> Vec<Move> {
        self.boards[board].moves(0)
    }

    fn open_boards(&self) -> Vec<usize> {
        (0..self.boards.len())
            .filter(|&board| !self.is_solved(board))
            .collect()
    }

    fn chosen(&self) -> usize {
        self.chosen
    }

    fn choose(&mut self, board: usize) {
        if self.can_be_chosen(board) {
            self.chosen = board;
        }
    }
}

impl Say for BoardsEvent {
    fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Begun(count, length, limit) => text.boards_begun(count, *length, *limit),
            Self::Hint(number, hint) => text.on_board(number, hint.to_string()),
            Self::Solved(number, secret) => text.boards_solved(number, secret.large()),
        }
    }
}

impl Say for BoardsError {
    fn say(&self, text: &Catalogue) -> String {
        text.error_boards(COUNTS.start(), COUNTS.end())
    }
}
