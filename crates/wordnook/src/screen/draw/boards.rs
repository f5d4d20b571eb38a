//! Several boards side by side. Where they do not all fit, the solved ones fold away and the rest come in pages.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wordnook_play::{BoardsView, Lang, Mark, OneBoard, Standing, Tile};

use super::Room;
use super::text::{Lines, centre, centre_block, centre_vertically, padded, side_by_side};
use super::tiles::{brackets, letter_width};
use crate::screen::game::Game;

/// Tiles get narrower so that this many boards fit.
const WANTED_ACROSS: usize = 4;

/// Room for the title of a board of short words.
const MIN_WIDTH: usize = 6;
const LEAST_GAP: usize = 2;
const MOST_GAP: usize = 4;

/// How every board is drawn.
struct Layout<'a> {
    length: usize,
    lang: Lang,
    letter_width: usize,
    /// The columns of a tile beside its letter: two for brackets, or else a space or none.
    margin: usize,
    room: Room<'a>,
}

/// The rows that every board shows, by their indexes. That after the last guess is the one being typed.
struct Shown {
    rows: std::ops::Range<usize>,
    /// Whether some guesses are out of sight.
    is_cut: bool,
    typed: Vec<Tile>,
}

pub(super) fn draw(game: &Game, view: &BoardsView, room: Room) -> Lines {
    let (round, count) = (game.session.round(), view.boards.len());
    let typed = game.typed();
    let keys = game.view().keys.iter().flatten();
    let layout = Layout::new(view, round.lang(), letter_width(keys.chain(&typed)), room);
    let is_over = game.view().ending.is_some();
    let is_paged = count > layout.across();
    let is_listed = |&index: &usize| !is_paged || is_over || !view.boards[index].is_solved;
    let listed = Vec::from_iter((0..count).filter(is_listed));
    let first =
        listed.partition_point(|&index| index < view.chosen) / layout.across() * layout.across();
    let page = &listed[first..listed.len().min(first + layout.across())];

    let mut lines = Vec::from_iter(
        is_paged.then(|| overview(view, first, listed.len() - first - page.len(), room)),
    );
    let shown = Shown::new(game, typed, room.less(lines.len() + 1).height);
    let columns = page
        .iter()
        .map(|&index| layout.board(game, view, index, &shown));
    lines.extend(centre_block(layout.spread(columns.collect()), room.width));
    centre_vertically(lines, room.height)
}

/// How many boards are solved, and how many more there are to each side.
fn overview(view: &BoardsView, before: usize, after: usize, room: Room) -> Line<'static> {
    let solved = view.boards.iter().filter(|board| board.is_solved).count();
    let more = |arrow: &str, boards: usize| {
        (boards > 0).then(|| room.text.screen_more_rows(arrow, boards))
    };
    let parts = [
        more("←", before),
        Some(room.text.boards_solved_count(solved, view.boards.len())),
        more("→", after),
    ];
    let text = Vec::from_iter(parts.into_iter().flatten()).join("  ");
    centre(Span::styled(text, room.theme.faint()).into(), room.width)
}

impl Shown {
    /// The newest rows that fit, or older ones where the player has scrolled back.
    fn new(game: &Game, typed: Vec<Tile>, height: usize) -> Self {
        let view = game.view();
        let used = game.session.round().guesses().len() + usize::from(view.ending.is_none());
        let is_cut = used > height;
        let rows = match is_cut {
            false => 0..view.limit.unwrap_or(used).min(height),
            true => {
                // A line sums up what the other rows have found.
                let fitting = height.saturating_sub(1).max(1);
                let end = used - game.scroll.at_most(used - fitting);
                end - fitting..end
            }
        };
        Self {
            rows,
            is_cut,
            typed,
        }
    }
}

impl<'a> Layout<'a> {
    fn new(view: &BoardsView, lang: Lang, letter_width: usize, room: Room<'a>) -> Self {
        let with = |margin: usize| Self {
            length: view.length,
            lang,
            letter_width,
            margin,
            room,
        };
        let fits = |layout: &Self| layout.across() >= WANTED_ACROSS.min(view.boards.len());
        [2, 1].map(with).into_iter().find(fits).unwrap_or(with(0))
    }

    fn width(&self) -> usize {
        self.length * (self.letter_width + self.margin)
    }

    fn across(&self) -> usize {
        ((self.room.width + LEAST_GAP) / (self.width().max(MIN_WIDTH) + LEAST_GAP)).max(1)
    }

    fn spread(&self, columns: Vec<Lines>) -> Lines {
        let width = self.width().max(MIN_WIDTH);
        let spare = self.room.width.saturating_sub(columns.len() * width);
        let gap = (spare / columns.len().saturating_sub(1).max(1)).min(MOST_GAP);
        let centred = |column: Lines| column.into_iter().map(|line| centre(line, width)).collect();
        side_by_side(columns.into_iter().map(centred).collect(), width + gap)
    }

    fn board(&self, game: &Game, view: &BoardsView, index: usize, shown: &Shown) -> Lines {
        let board = &view.boards[index];
        let mut lines = vec![self.title(board, index + 1, index == view.chosen)];
        lines.extend(shown.is_cut.then(|| self.found(board)));
        let played = game.session.round().guesses().len();
        // A solved board keeps its last rows in sight.
        let behind = match shown.is_cut && board.is_solved {
            true => played
                .saturating_sub(board.rows.len())
                .min(shown.rows.start),
            false => 0,
        };
        for row in shown.rows.clone().map(|row| row - behind) {
            let turned = game.reveal.as_ref().filter(|_| row + 1 == played);
            lines.push(match board.rows.get(row) {
                Some(tiles) => {
                    self.played(tiles, turned.map_or(tiles.len(), |reveal| reveal.turned))
                }
                None if board.word.is_some() => Line::default(),
                None if row == played => self.draft(&shown.typed, &board.placed),
                None => self.draft(&[], &[]),
            });
        }
        lines
    }

    fn title(&self, board: &OneBoard, number: usize, is_chosen: bool) -> Line<'static> {
        let standing = if board.is_solved {
            Standing::Won
        } else {
            Standing::Lost
        };
        let mut title = number.to_string();
        if let Some(word) = &board.word {
            title = format!("{title} {}", standing.sign());
            let named = format!("{title} {word}");
            title = if Span::raw(&named).width() + 2 <= self.width() {
                named
            } else {
                title
            };
        }
        match is_chosen {
            true => Span::styled(format!("▸{title}◂"), Style::new().bold().reversed()).into(),
            false => Span::styled(format!(" {title} "), Style::new().bold()).into(),
        }
    }

    /// The letters that are elsewhere. The placed ones show in the row that is being typed.
    fn found(&self, board: &OneBoard) -> Line<'static> {
        let room_for = self.length - 1;
        let letters = board
            .elsewhere
            .iter()
            .take(room_for)
            .map(|tile| self.tile(tile));
        Line::from_iter(
            [Span::styled("↑", self.room.theme.faint())]
                .into_iter()
                .chain(letters),
        )
    }

    fn played(&self, tiles: &[Tile], turned: usize) -> Line<'static> {
        let tile = |(place, tile): (usize, &Tile)| {
            self.tile(&Tile::new(&tile.text, tile.mark.filter(|_| place < turned)))
        };
        tiles.iter().enumerate().map(tile).collect()
    }

    /// Where nothing is typed yet, a letter that is known for that place shows faintly.
    fn draft(&self, typed: &[Tile], placed: &[Tile]) -> Line<'static> {
        let tile = |place: usize| match typed.get(place) {
            Some(tile) => self.tile(tile),
            None => {
                let known = placed.get(place).map(|tile| tile.text.as_str());
                let text = known.filter(|text| !text.is_empty()).unwrap_or("_");
                Span::styled(self.framed(text, None), self.room.theme.faint())
            }
        };
        (0..self.length).map(tile).collect()
    }

    /// Without room for brackets a tile is written as in a hint, so that colour is never needed.
    fn tile(&self, tile: &Tile) -> Span<'static> {
        let style = tile
            .mark
            .map_or(Style::new().bold(), |mark| self.room.theme.marked(mark));
        let (text, style) = match tile.mark.filter(|_| self.margin < 2) {
            Some(Mark::Absent) => ("·".to_owned(), style),
            Some(Mark::Elsewhere) => (tile.small(self.lang), style),
            Some(Mark::Right) => (tile.text.clone(), style.underlined()),
            None => (tile.text.clone(), style),
        };
        Span::styled(self.framed(&text, tile.mark), style)
    }

    fn framed(&self, text: &str, mark: Option<Mark>) -> String {
        let letter = padded(text, self.letter_width);
        match (self.margin, brackets(mark)) {
            (2, (open, close)) => format!("{open}{letter}{close}"),
            (margin, _) => letter + &" ".repeat(margin),
        }
    }
}
