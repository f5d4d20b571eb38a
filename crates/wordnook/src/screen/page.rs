//! Something to read, on top of the menu or the game.

use crossterm::event::KeyCode;
use wordnook_play::{Review, Rules, Scorecard, SharedResult, Summary};

use super::model::Step;

pub(super) enum Page {
    Help(Rules),
    Stats(Vec<Scorecard>),
    /// It is empty while the coach thinks.
    Review(Option<Review>),
    Share {
        grid: SharedResult,
        code: Option<String>,
        /// What was last sent to the clipboard.
        copied: &'static str,
    },
    /// A run that the player is about to leave.
    Summary(Summary),
}

impl Page {
    pub(super) fn update(&mut self, key: KeyCode) -> Option<Step> {
        let key = key
            .as_char()
            .map_or(key, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
        match (self, key) {
            (Self::Share { grid, code, copied }, KeyCode::Char(letter @ ('s' | 't' | 'c'))) => {
                let (name, text) = match letter {
                    's' => ("squares", &grid.squares),
                    't' => ("text", &grid.spoken),
                    _ => ("code", code.as_ref()?),
                };
                *copied = name;
                Some(Step::Copy(text.clone()))
            }
            (Self::Summary(summary), KeyCode::Char('m')) if summary.has_missed() => {
                Some(Step::PlayMissed)
            }
            (Self::Summary(_), KeyCode::Enter) => Some(Step::Close),
            (_, KeyCode::Enter | KeyCode::F(1) | KeyCode::Char('q')) => Some(Step::Back),
            _ => None,
        }
    }
}
