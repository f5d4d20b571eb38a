//! From the model to the screen. Each part is a function that returns lines.

mod balloons;
mod boards;
mod evil;
mod frame;
mod game;
mod help;
mod keyboard;
mod lists;
mod menu;
mod page;
mod past;
mod puzzle;
mod review;
mod stats;
mod text;
mod tiles;
mod word_guess;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Text;

use super::model::Model;
use super::theme::Theme;
use text::{Lines, centre_vertically, paragraph};
use wordnook_play::Catalogue;

const MIN_WIDTH: usize = 40;
const MIN_HEIGHT: usize = 12;

/// The room that a part may fill, its colours and its words.
#[derive(Clone, Copy)]
struct Room<'a> {
    width: usize,
    height: usize,
    theme: Theme,
    text: &'a Catalogue,
}

impl Room<'_> {
    /// What is left when some lines are taken.
    fn less(self, lines: usize) -> Self {
        Self {
            height: self.height.saturating_sub(lines),
            ..self
        }
    }
}

pub(super) fn screen(model: &Model, frame: &mut Frame) {
    let area = frame.area();
    frame.render_widget(Text::from(lines(model, area)), area);
}

pub(super) fn lines(model: &Model, area: Rect) -> Lines {
    let room = Room {
        width: area.width.into(),
        height: area.height.into(),
        theme: model.theme,
        text: &model.text,
    };
    let leaving = || match model.menu {
        Some(_) => room.text.action_menu(),
        None => room.text.action_quit(),
    };
    let is_opened = model.past.is_some() || model.lists.is_some();
    match (
        &model.page,
        &model.game,
        &model.past,
        &model.lists,
        &model.menu,
    ) {
        _ if room.width < MIN_WIDTH || room.height < MIN_HEIGHT => too_small(room),
        (Some((page, scroll)), ..) => page::draw(page, scroll, room),
        (_, Some(game), ..) if is_opened => game::draw(game, room.text.action_back(), room),
        (_, Some(game), ..) => game::draw(game, leaving(), room),
        (_, _, Some(past), ..) => past::draw(past, leaving(), room),
        (.., Some(lists), _) => lists::draw(lists, leaving(), room),
        (.., Some(menu)) => menu::draw(menu, room),
        (.., None) => Lines::new(),
    }
}

fn too_small(room: Room) -> Lines {
    let plea = room.text.screen_too_small(MIN_WIDTH, MIN_HEIGHT);
    centre_vertically(paragraph(&plea, Style::new(), room.width), room.height)
}
