//! The screen of any game: its board, what was said, and the keyboard or the result.

use ratatui::style::Style;
use wordnook_play::{BoardView, Catalogue, Ending, printable};

use super::frame::{self, Shortcut};
use super::text::{Lines, blank, centre_vertically, fill, paragraph, stack};
use super::{Room, boards, evil, keyboard, puzzle, word_guess};
use crate::screen::draft::PLACEHOLDER;
use crate::screen::game::Game;

/// The board keeps this many lines, however much there is to say.
const MIN_BOARD_HEIGHT: usize = 3;

/// On a taller screen the game stays together in the middle.
const MAX_HEIGHT: usize = 31;

/// `leaving` is what Esc does.
pub(super) fn draw(game: &Game, leaving: String, screen: Room) -> Lines {
    let room = Room {
        height: screen.height.min(MAX_HEIGHT),
        ..screen
    };
    let body = room.less(frame::HEIGHT);
    let ending = game
        .view()
        .ending
        .as_ref()
        .filter(|_| game.reveal.is_none());
    let keys = game
        .reveal
        .as_ref()
        .map_or(&game.view().keys, |reveal| &reveal.keys);
    let keyboard = keyboard::draw(
        keys,
        Room {
            height: body.height / 3,
            ..body
        },
    );
    // The size of the tiles must not change with what is said.
    let usual_height = body.height - keyboard.len() - 1;
    let gap = || blank(usize::from(room.height > 26));
    let least = keyboard.len() + 1 + gap().len();
    let mut panel = match ending {
        Some(ending) => centre_vertically_in(result(game, ending, body), least),
        None => stack([said(game, body), gap(), keyboard]),
    };
    panel.truncate(body.height - MIN_BOARD_HEIGHT);
    panel.extend(gap());
    let words_left = Vec::from_iter(
        game.view()
            .words_left
            .iter()
            .map(|left| evil::draw(left, body)),
    );
    let board_room = body.less(panel.len() + words_left.len());
    let board = match &game.view().board {
        BoardView::Puzzle(board) => puzzle::draw(game, board, usual_height, board_room),
        BoardView::WordGuess(board) => word_guess::draw(game, board, board_room),
        BoardView::Boards(view) => boards::draw(game, view, board_room),
    };
    let text = room.text;
    let leave = (text.key_escape(), leaving);
    let mut keys = [shortcuts(ending, game.view().has_coach, text), vec![leave]].concat();
    if matches!(game.view().board, BoardView::Boards(_)) {
        keys.insert(0, ("←→".into(), text.action_board()));
    }
    let heading = frame::heading(&game.view().heading, &game.view().status, room);
    let body = stack([words_left, fill(board, board_room.height), panel]);
    centre_vertically(frame::around(heading, body, &keys, room), screen.height)
}

fn centre_vertically_in(lines: Lines, least: usize) -> Lines {
    let height = least.max(lines.len());
    centre_vertically(lines, height)
}

fn shortcuts(ending: Option<&Ending>, has_coach: bool, text: &Catalogue) -> Vec<Shortcut> {
    let Some(ending) = ending else {
        let mut keys = vec![(text.key_tab(), text.action_clue())];
        keys.extend(has_coach.then(|| (text.key_control("T"), text.action_coach())));
        keys.extend([
            (text.key_enter(), text.action_guess()),
            (text.key_control("G"), text.action_give_up()),
            ("F1".into(), text.action_help()),
        ]);
        return keys;
    };
    let next = ending.next.clone().map(|next| (text.key_enter(), next));
    let others = [
        ("R".into(), text.action_review()),
        ("S".into(), text.action_share()),
    ];
    let hand_in = ending
        .is_to_hand_in
        .then(|| ("H".into(), text.action_hand_in()));
    next.into_iter().chain(others).chain(hand_in).collect()
}

/// The clue, and then a line or more that is always there so that the board does not jump.
fn said(game: &Game, room: Room) -> Lines {
    let (plain, faint) = (Style::new(), room.theme.faint());
    let draft = game.draft.text();
    let (text, style) = match &game.view().board {
        BoardView::Puzzle(_) | BoardView::Boards(_) if game.draft.is_command() => {
            (printable(&draft), plain.bold())
        }
        // No board has room for the further letters.
        BoardView::Boards(view) if game.session.round().draft(&draft).len() > view.length => (
            room.text
                .definition(printable(&draft), room.text.screen_too_long()),
            plain.bold(),
        ),
        _ if !game.remark.is_empty() => (game.remark.clone(), plain.bold()),
        BoardView::Puzzle(board) if board.holds_places && draft.contains(PLACEHOLDER) => {
            (room.text.screen_placeholders(), faint)
        }
        _ if game.session.round().guesses().is_empty() => (game.view().invitation.clone(), plain),
        _ if game.reveal.is_none() => (game.view().note.clone().unwrap_or(" ".to_owned()), plain),
        _ => (" ".to_owned(), plain),
    };
    let mut clue = paragraph(
        game.view().clue.as_deref().unwrap_or_default(),
        plain.italic(),
        room.width,
    );
    let text = [paragraph(&text, style, room.width), notices(game, room)].concat();
    clue.truncate(room.less(MIN_BOARD_HEIGHT + text.len()).height);
    [clue, text].concat()
}

fn result(game: &Game, ending: &Ending, room: Room) -> Lines {
    let bold = Style::new().bold();
    let banner = match ending.won {
        true => paragraph(&ending.result, room.theme.accent(), room.width),
        false => paragraph(&ending.result, bold, room.width),
    };
    let entry = ending
        .meaning
        .as_ref()
        .map(|meaning| room.text.definition(&ending.word, meaning));
    [
        banner,
        paragraph(&entry.unwrap_or_default(), Style::new(), room.width),
        paragraph(
            ending.afterword.as_deref().unwrap_or_default(),
            bold,
            room.width,
        ),
        notices(game, room),
    ]
    .concat()
}

fn notices(game: &Game, room: Room) -> Lines {
    paragraph(&game.notices.join(" "), Style::new().italic(), room.width)
}
