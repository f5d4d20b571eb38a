//! The board of Word Guess: the balloons, the word, the input and the wrong guesses.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use wordnook_play::{Mark, WordGuessBoard, printable};

use super::text::{Lines, blank, centre, centre_block, centre_vertically, paragraph};
use super::tiles::{Size, Tiler, letter_width};
use super::{Room, balloons};
use crate::screen::draft::Draft;
use crate::screen::game::Game;

/// From this height on there is room for large tiles and the whole picture.
const ROOMY: usize = 13;
const INPUT_WIDTH: usize = 22;

pub(super) fn draw(game: &Game, board: &WordGuessBoard, room: Room) -> Lines {
    let tiles = &board.tiles;
    let is_roomy = room.height >= ROOMY;
    let letter_width = letter_width(tiles.iter().chain(game.view().keys.iter().flatten()));
    let tiler = |size: Size| Tiler {
        size,
        letter_width,
        theme: room.theme,
    };
    let fitting = Size::ALL.into_iter().map(tiler).find(|tiler| {
        tiler.width(tiles.len()) <= room.width && (is_roomy || tiler.size != Size::Large)
    });
    let word = fitting
        .unwrap_or(tiler(Size::Tiny))
        .wrapped(tiles, None, room.width);
    let picture = if is_roomy {
        balloons::large
    } else {
        balloons::small
    };
    let input = match game.view().ending {
        Some(_) => Line::default(),
        None => centre(input(&game.draft, room), room.width),
    };
    let mut parts = vec![
        centre_block(picture(&board.balloons, room), room.width),
        centre_block(word, room.width),
        vec![input],
        misses(game, &board.wrong_words, room),
    ];
    // The misses and then the picture give way, since the keyboard and the heading repeat them.
    let height = |parts: &[Lines]| parts.iter().map(Vec::len).sum::<usize>();
    for lesser in [3, 0] {
        if height(&parts) > room.height {
            parts[lesser].clear();
        }
    }
    let gap = blank(usize::from(height(&parts) + parts.len() <= room.height));
    centre_vertically(parts.join(gap.as_slice()), room.height)
}

/// The text around the cursor, as much as fits.
fn input(draft: &Draft, room: Room) -> Line<'static> {
    let (before, after) = (printable(&draft.before), printable(&draft.after));
    let mut before = before.graphemes(true);
    while Span::raw(before.as_str()).width() >= INPUT_WIDTH {
        before.next();
    }
    let mut after = after.graphemes(true);
    let mut line = Line::from(vec![
        before.as_str().to_owned().bold(),
        after.next().unwrap_or(" ").to_owned().reversed(),
    ]);
    for letter in after {
        if line.width() < INPUT_WIDTH {
            line.push_span(letter.to_owned().bold());
        }
    }
    let rest = "_".repeat(INPUT_WIDTH.saturating_sub(line.width()));
    line.push_span(Span::styled(rest, room.theme.faint()));
    line.spans
        .insert(0, Span::raw(room.text.screen_your_guess()));
    line
}

fn misses(game: &Game, wrong_words: &[String], room: Room) -> Lines {
    let keys = game.view().keys.iter().flatten();
    let absent = keys.filter(|key| key.mark == Some(Mark::Absent));
    let mut misses: Vec<&str> = absent.map(|key| key.text.as_str()).collect();
    misses.sort_unstable();
    misses.extend(wrong_words.iter().map(String::as_str));
    match misses.is_empty() {
        true => blank(1),
        false => paragraph(
            &room.text.screen_misses(misses.join(" ")),
            Style::new(),
            room.width,
        ),
    }
}
