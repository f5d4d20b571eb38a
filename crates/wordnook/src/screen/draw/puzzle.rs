//! The rows of Word Puzzle, each with its hint beside it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wordnook_play::{PuzzleBoard, Row, Tile};

use super::Room;
use super::text::{Lines, blank, centre, centre_vertically, indent, spaces, stack, wrap};
use super::tiles::{Size, Tiler, letter_width};
use crate::screen::game::Game;

/// So many rows should show at once, and an unlimited game starts with as many.
const USUAL_ROWS: usize = 6;

/// Room for a few words in place of a hint.
const MIN_HINT_WIDTH: usize = 12;

/// Where the tiles and the hints stand.
struct Layout<'a> {
    tiler: Tiler,
    length: usize,
    margin: usize,
    /// The space before a hint, unless it must go below its row.
    beside: Option<usize>,
    room: Room<'a>,
}

pub(super) fn draw(game: &Game, board: &PuzzleBoard, usual_height: usize, room: Room) -> Lines {
    let (length, rows) = (board.length, &board.rows);
    let round = game.session.round();
    let typed = game.typed();
    let on_board = rows.iter().flat_map(|row| &row.tiles).chain(&typed);
    let widest = letter_width(on_board.chain(game.view().keys.iter().flatten()));
    let wanted = game
        .view()
        .limit
        .map_or(USUAL_ROWS, |limit| limit.min(USUAL_ROWS));
    // Brackets make a hint wider in a script without capitals.
    let hints = rows.iter().map(|row| Span::raw(&row.hint).width());
    let hint_width = hints.fold(MIN_HINT_WIDTH.max(length * (widest + 1) - 1), usize::max);
    let layout = Layout::new(length, widest, hint_width, usual_height / wanted, room);
    let is_spaced = layout.tiler.size != Size::Large && usual_height >= 2 * wanted;

    let mut blocks: Vec<Lines> = rows.iter().map(|row| layout.row(row, None)).collect();
    if let (Some(reveal), Some(block), Some(row)) = (&game.reveal, blocks.last_mut(), rows.last()) {
        *block = layout.row(&turning(row, reveal.turned), None);
    }
    if game.view().ending.is_none() {
        let cursor = round.draft(&game.draft.before).len().min(typed.len());
        blocks.push(layout.row(&unmarked(typed), Some(cursor)));
    }
    if is_spaced {
        blocks
            .iter_mut()
            .for_each(|block| block.insert(0, Line::default()));
    }
    let mut lines = blocks.concat();
    if lines.len() > room.height {
        return scrolled(&blocks, game, room);
    }
    let empty = [
        blank(is_spaced.into()),
        layout.row(&unmarked(Vec::new()), None),
    ]
    .concat();
    // The rows that a finished game did not need go blank, and the others stay where they are.
    let is_over = game.view().ending.is_some() && game.reveal.is_none();
    let empty = if is_over { blank(empty.len()) } else { empty };
    let to_come = game
        .view()
        .limit
        .unwrap_or(USUAL_ROWS)
        .saturating_sub(blocks.len());
    let fitting = (room.height - lines.len()) / empty.len();
    lines.extend(stack(vec![empty; to_come.min(fitting)]));
    match fitting < to_come {
        true => lines,
        false => centre_vertically(lines, room.height),
    }
}

/// The newest rows that fit, or older ones where the player has scrolled back.
fn scrolled(blocks: &[Lines], game: &Game, room: Room) -> Lines {
    let height = room.height.saturating_sub(1).max(1);
    // The row of a very long word scrolls in parts.
    let blocks: Vec<&[Line]> = blocks.iter().flat_map(|row| row.chunks(height)).collect();
    let fitting = |rows: &mut dyn Iterator<Item = &&[Line]>| {
        let mut used = 0;
        let fits = |row: &&&[Line]| {
            used += row.len();
            used <= height
        };
        rows.take_while(fits).count().max(1)
    };
    let later = game
        .scroll
        .at_most(blocks.len() - fitting(&mut blocks.iter()));
    let end = blocks.len() - later;
    let earlier = end - fitting(&mut blocks[..end].iter().rev());
    let more = [("↑", earlier), ("↓", later)]
        .into_iter()
        .filter(|&(_, rows)| rows > 0);
    let more: Vec<String> = more
        .map(|(arrow, rows)| room.text.screen_more_rows(arrow, rows))
        .collect();
    let sign = centre(
        Span::styled(more.join("   "), room.theme.faint()).into(),
        room.width,
    );
    [vec![sign], blocks[earlier..end].concat()].concat()
}

fn unmarked(tiles: Vec<Tile>) -> Row {
    Row {
        tiles,
        ..Row::default()
    }
}

/// A row whose first tiles show their marks.
fn turning(row: &Row, turned: usize) -> Row {
    let mut tiles = row.tiles.clone();
    tiles
        .iter_mut()
        .skip(turned)
        .for_each(|tile| tile.mark = None);
    unmarked(tiles)
}

impl<'a> Layout<'a> {
    /// The largest tiles that leave room for the hints.
    fn new(
        length: usize,
        letter_width: usize,
        hint_width: usize,
        row_height: usize,
        room: Room<'a>,
    ) -> Self {
        let tiler = |size: Size| Tiler {
            size,
            letter_width,
            theme: room.theme,
        };
        let fitting = Size::ALL.into_iter().map(tiler).find(|tiler| {
            tiler.size.height() <= row_height.max(1)
                && tiler.width(length) + hint_width < room.width
        });
        let tiler = fitting.unwrap_or(tiler(Size::Tiny));
        let spare = room.width.saturating_sub(tiler.width(length));
        let beside = fitting.map(|_| (spare - hint_width).min(3));
        // The tiles stand in the middle unless the hints need the room.
        let margin = (spare / 2).min(beside.map_or(spare, |gap| spare - hint_width - gap));
        Self {
            tiler,
            length,
            margin,
            beside,
            room,
        }
    }

    fn row(&self, row: &Row, cursor: Option<usize>) -> Lines {
        let mut tiles = row.tiles.clone();
        let extra = tiles.split_off(self.length.min(tiles.len()));
        tiles.resize(self.length, Tile::default());
        let mut lines = self.tiler.wrapped(&tiles, cursor, self.room.width);
        let extra = Tile::word(&extra);
        let overflow = if extra.is_empty() {
            extra
        } else {
            format!("+{extra}")
        };
        // Too long a guess shows its further letters, and then why it got no hint.
        let (first, second) = match (overflow.is_empty(), &row.note) {
            (true, note) => (row.hint.clone(), note.clone().unwrap_or_default()),
            (false, _) if row.hint.is_empty() => (overflow, self.room.text.screen_too_long()),
            (false, _) => (row.hint.clone(), overflow),
        };
        let second = Span::styled(second, self.room.theme.faint());
        match (self.beside, lines.as_mut_slice()) {
            (Some(gap), [_, middle, bottom]) => {
                middle.extend([spaces(gap), first.into()]);
                bottom.extend([spaces(gap), second]);
            }
            (Some(gap), [line]) => {
                line.extend([spaces(gap), first.into()]);
                if self.margin + line.width() + 2 + second.width() <= self.room.width {
                    line.extend([spaces(2), second]);
                }
            }
            _ => lines.extend(wrap(&first, Style::new(), self.room.width - self.margin)),
        }
        lines
            .into_iter()
            .map(|line| indent(line, self.margin))
            .collect()
    }
}
