//! What can happen to the screen.

use crossterm::event::KeyCode;
use wordnook_play::{Advice, Review};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    Key(KeyCode),
    /// A letter pressed with Ctrl.
    Control(char),
    Paste(String),
    Resize,
    /// It is time for the next step of an animation.
    Tick,
    /// The coach has answered the job with this number.
    Advised(u64, Advice),
    Reviewed(u64, Review),
}
