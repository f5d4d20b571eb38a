//! Many Boards: a strict puzzle in which each guess is played against several secrets.

mod rules;
mod view;

use wordnook_rules::{Guess, Hint, Knowledge, Mark, Outcome, Refusal, Secret, Word};
use wordnook_text::{Catalogue, Say};

use super::{BoardView, Event, GameRules, Move, Play, PuzzleEvent, Rules, puzzle};
pub use rules::{BoardsError, BoardsRules};
pub use view::{BoardsView, OneBoard};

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
        BoardView::Boards(self.view(text))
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

    fn shared_rows(&self, text: &Catalogue) -> Vec<(Vec<Mark>, String)> {
        self.squares(text)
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
