//! From the model to the screen. Each part is a function that returns lines.

mod balloons;
mod frame;
mod game;
mod help;
mod keyboard;
mod menu;
mod page;
mod puzzle;
mod review;
mod stats;
mod text;
mod tiles;
mod word_guess;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::Text;

use super::model::Model;
use super::theme::Theme;
use text::{Lines, centre_vertically, paragraph};

const MIN_WIDTH: usize = 40;
const MIN_HEIGHT: usize = 12;

/// The room that a part may fill, and its colours.
#[derive(Clone, Copy)]
struct Room {
    width: usize,
    height: usize,
    theme: Theme,
}

impl Room {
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
    let room = Room {
        width: area.width.into(),
        height: area.height.into(),
        theme: model.theme,
    };
    let lines = match (&model.page, &model.game, &model.menu) {
        _ if room.width < MIN_WIDTH || room.height < MIN_HEIGHT => too_small(room),
        (Some((page, scroll)), ..) => page::draw(page, scroll, room),
        (None, Some(game), menu) => game::draw(game, menu.is_some(), room),
        (None, None, Some(menu)) => menu::draw(menu, room),
        (None, None, None) => Lines::new(),
    };
    frame.render_widget(Text::from(lines), area);
}

fn too_small(room: Room) -> Lines {
    let plea =
        format!("Please make the window larger: Wordnook needs {MIN_WIDTH} by {MIN_HEIGHT}.");
    centre_vertically(paragraph(&plea, Style::new(), room.width), room.height)
}
