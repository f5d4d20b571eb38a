//! What can happen to the screen.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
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

impl Message {
    pub(super) fn from_event(event: Event) -> Option<Self> {
        let key = match event {
            Event::Paste(text) => return Some(Self::Paste(text)),
            Event::Resize(..) => return Some(Self::Resize),
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return None,
        };
        let has = |modifier: KeyModifiers| key.modifiers.contains(modifier);
        // Windows reports AltGr, which types many accented letters, as Ctrl with Alt.
        match (key.code, has(KeyModifiers::CONTROL), has(KeyModifiers::ALT)) {
            (KeyCode::Char('h'), true, false) => Some(Self::Key(KeyCode::Backspace)),
            (KeyCode::Char('j'), true, false) => Some(Self::Key(KeyCode::Enter)),
            (KeyCode::Char(letter), true, false) => Some(Self::Control(letter)),
            (KeyCode::Char(_), false, true) => None,
            (code, ..) => Some(Self::Key(code)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn a_release_is_no_key_and_altgr_types_a_letter() {
        let message = |modifiers, kind| {
            let key = KeyEvent::new_with_kind(KeyCode::Char('ł'), modifiers, kind);
            Message::from_event(Event::Key(key))
        };
        let typed = Some(Message::Key(KeyCode::Char('ł')));
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(message(KeyModifiers::NONE, KeyEventKind::Press), typed);
        assert_eq!(message(altgr, KeyEventKind::Press), typed);
        assert_eq!(message(KeyModifiers::NONE, KeyEventKind::Release), None);
    }
}
