//! Something to read, on top of the menu or the game.

use crossterm::event::KeyCode;
use wordnook_play::{HandOut, Lang, ReviewView, Rules, Scorecard, SharedResult, Summary};

use super::hand_in::HandIn;
use super::keys::as_shortcut;
use super::message::Message;
use super::step::Step;

pub(super) enum Page {
    Help(Rules, Lang),
    Stats(Vec<Scorecard>),
    /// Why the history cannot be read.
    Fault(String),
    /// It is empty while the coach thinks.
    Review(Option<ReviewView>),
    Share {
        result: SharedResult,
        code: Option<String>,
        copied: Copied,
    },
    /// A run that the player is about to leave.
    Summary(Summary),
    HandIn(Box<HandIn>),
    HandOut(HandOut),
}

/// What was last sent to the clipboard.
#[derive(Clone, Copy)]
pub(super) enum Copied {
    Squares,
    Text,
    Code,
}

impl Page {
    pub(super) fn update(&mut self, message: &Message) -> Option<Step> {
        match (self, message) {
            (Self::HandIn(form), _) => form.update(message),
            (page, &Message::Key(key)) => page.follow(key),
            _ => None,
        }
    }

    fn follow(&mut self, key: KeyCode) -> Option<Step> {
        match (self, as_shortcut(key)) {
            (
                Self::Share {
                    result,
                    code,
                    copied,
                },
                KeyCode::Char(letter @ ('s' | 't' | 'c')),
            ) => {
                let (form, text) = match letter {
                    's' => (Copied::Squares, &result.squares),
                    't' => (Copied::Text, &result.spoken),
                    _ => (Copied::Code, code.as_ref()?),
                };
                *copied = form;
                Some(Step::Copy(text.clone()))
            }
            (Self::Summary(summary), KeyCode::Char('m')) if summary.has_missed() => {
                Some(Step::PlayMissed)
            }
            (Self::Summary(_), KeyCode::Char('h')) => Some(Step::HandIn),
            (Self::Summary(_), KeyCode::Enter) => Some(Step::Close),
            (_, KeyCode::Enter | KeyCode::F(1) | KeyCode::Char('q')) => Some(Step::Back),
            _ => None,
        }
    }
}
