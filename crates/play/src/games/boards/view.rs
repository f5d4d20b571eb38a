//! The boards as they are drawn, spoken and shared.

use serde::Serialize;
use wordnook_rules::{Hint, Letter, Mark};
use wordnook_text::Catalogue;

use super::Game;
use crate::games::{Play, Tile, puzzle};

/// A shared result has a row for each of so many boards, and beyond that a square.
const SHARED_ROWS: usize = 8;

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

impl Game {
    pub(super) fn view(&self, text: &Catalogue) -> BoardsView {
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
        BoardsView {
            length: self.secret().word().length(),
            boards: self.boards.iter().enumerate().map(view).collect(),
            chosen: self.chosen,
            previous: self.neighbour(self.boards.len() - 1),
            next: self.neighbour(1),
        }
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

    pub(super) fn spoken(&self, board: usize, text: &Catalogue) -> String {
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

    /// A board's row has a square for each guess: whether it solved the board, found a letter, or found none.
    pub(super) fn squares(&self, text: &Catalogue) -> Vec<(Vec<Mark>, String)> {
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
}
