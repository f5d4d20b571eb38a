//! From what a terminal reports to messages, on any layout and on Windows' console.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::message::Message;

/// The keys that are shortcuts, each with what it types on the Cyrillic, Greek, Hebrew and Arabic layouts.
const SHORTCUTS: [(char, &str); 12] = [
    ('c', "сψבؤ"),
    ('d', "вδגي"),
    ('g', "пγעل"),
    ('h', "рηיا"),
    ('l', "дλךم"),
    ('m', "ьμצة"),
    ('q', "й;ض"),
    ('r', "кρרق"),
    ('s', "ыіσדس"),
    ('t', "еτאف"),
    ('u', "гθוع"),
    ('w', "цςص"),
];

/// A key as a shortcut: its small Latin letter, whatever the layout.
pub(super) fn as_shortcut(key: KeyCode) -> KeyCode {
    let Some(typed) = key.as_char().and_then(|typed| typed.to_lowercase().next()) else {
        return key;
    };
    let found = SHORTCUTS.iter().find(|(_, others)| others.contains(typed));
    KeyCode::Char(found.map_or(typed, |&(latin, _)| latin))
}

#[derive(Default)]
pub(super) struct Keys {
    /// How many characters are held down. Only Windows reports their release.
    held: usize,
    /// The one that repeats while it is held.
    repeating: Option<char>,
}

impl Keys {
    /// Waits for the next messages.
    pub(super) fn read(&mut self) -> io::Result<Vec<Message>> {
        let mut messages = Vec::from_iter(self.message(event::read()?));
        // Windows does not bracket a paste, so it is told from typing by coming all at once.
        while cfg!(windows) && event::poll(Duration::ZERO)? {
            messages.extend(self.message(event::read()?));
        }
        Ok(as_paste(&messages).map_or(messages, |paste| vec![paste]))
    }

    fn message(&mut self, event: Event) -> Option<Message> {
        let key = match event {
            Event::Paste(text) => return Some(Message::Paste(text)),
            Event::Resize(..) => return Some(Message::Resize),
            Event::Key(key) if self.is_typed(key) => key,
            _ => return None,
        };
        let has = |modifier: KeyModifiers| key.modifiers.contains(modifier);
        // Windows reports AltGr, which types many accented letters, as Ctrl with Alt.
        match (key.code, has(KeyModifiers::CONTROL), has(KeyModifiers::ALT)) {
            (KeyCode::Char(_), true, false) => Some(match as_shortcut(key.code).as_char()? {
                'h' => Message::Key(KeyCode::Backspace),
                'j' => Message::Key(KeyCode::Enter),
                letter => Message::Control(letter),
            }),
            (KeyCode::Char(_), false, true) if key.is_press() => None,
            (code, ..) => Some(Message::Key(code)),
        }
    }

    /// A letter that is typed by its Alt code comes as a release with no press before it.
    fn is_typed(&mut self, key: KeyEvent) -> bool {
        let is_release = key.kind == KeyEventKind::Release;
        let Some(typed) = key.code.as_char() else {
            return !is_release;
        };
        if !is_release {
            self.held += usize::from(self.repeating.replace(typed) != Some(typed));
            return true;
        }
        let is_alt_code = self.held == 0 && typed.is_alphabetic() && !typed.is_ascii();
        self.held = self.held.saturating_sub(1);
        let is_over =
            |own: &mut char| self.held == 0 || own.to_lowercase().eq(typed.to_lowercase());
        self.repeating.take_if(is_over);
        is_alt_code
    }
}

/// Letters that came together with an Enter.
fn as_paste(burst: &[Message]) -> Option<Message> {
    let character = |message: &Message| match message {
        Message::Key(KeyCode::Enter) => Some('\n'),
        Message::Key(KeyCode::Tab) => Some('\t'),
        Message::Key(key) => key.as_char(),
        _ => None,
    };
    let text: String = burst.iter().map(character).collect::<Option<_>>()?;
    (text.contains('\n') && !text.trim().is_empty()).then_some(Message::Paste(text))
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    fn messages(modifiers: KeyModifiers, events: &[(KeyEventKind, char)]) -> Vec<Message> {
        let mut keys = Keys::default();
        let message = |&(kind, typed): &(_, _)| {
            let key = KeyEvent::new_with_kind(KeyCode::Char(typed), modifiers, kind);
            keys.message(Event::Key(key))
        };
        events.iter().filter_map(message).collect()
    }

    fn typed(text: &str) -> Vec<Message> {
        let key = |typed| match typed {
            '\n' => KeyCode::Enter,
            _ => KeyCode::Char(typed),
        };
        text.chars().map(key).map(Message::Key).collect()
    }

    #[test]
    fn a_release_types_only_an_alt_code() {
        for (events, expected) in [
            (&[(Release, 'é')][..], "é"),
            (&[(Release, 'k')], ""),
            (&[(Press, 'ά'), (Release, 'α'), (Release, 'ñ')], "άñ"),
            (
                &[(Press, 'д'), (Press, 'А'), (Release, 'д'), (Release, 'а')],
                "дА",
            ),
            (
                &[(Press, 'ö'), (Press, 'ö'), (Release, 'ö'), (Release, 'ß')],
                "ööß",
            ),
            (
                &[
                    (Press, 'a'),
                    (Press, 'b'),
                    (Release, 'a'),
                    (Press, 'b'),
                    (Release, 'b'),
                    (Release, 'é'),
                ],
                "abbé",
            ),
        ] {
            assert_eq!(messages(KeyModifiers::NONE, events), typed(expected));
        }
    }

    #[test]
    fn altgr_types_a_letter_and_a_ctrl_key_is_the_same_under_caps_lock_or_in_cyrillic() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(messages(altgr, &[(Press, 'ł')]), typed("ł"));
        for (letter, latin) in "cCсвпдгц".chars().zip("cccdgluw".chars()) {
            assert_eq!(
                messages(KeyModifiers::CONTROL, &[(Press, letter)]),
                [Message::Control(latin)]
            );
        }
    }

    #[test]
    fn letters_that_come_at_once_with_an_enter_are_a_paste() {
        assert_eq!(
            as_paste(&typed("abbey\nother")),
            Some(Message::Paste("abbey\nother".into()))
        );
        for keys in ["\n", "\n\n", "ab"] {
            assert_eq!(as_paste(&typed(keys)), None);
        }
    }
}
