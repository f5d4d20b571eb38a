//! The state of the page on which a player types a name, and gets a result to send.

use crossterm::event::KeyCode;
use wordnook_play::{Catalogue, Say, Session, hand_in};

use super::draft::Draft;
use super::message::Message;
use super::step::Step;

pub(super) struct HandIn {
    session: Session,
    pub(super) name: Draft,
    /// The result under that name or why there is none, once Enter was pressed.
    pub(super) result: Option<Result<String, String>>,
    text: Catalogue,
}

impl HandIn {
    pub(super) fn new(session: Session, text: &Catalogue) -> Self {
        let mut name = Draft::default();
        name.paste(session.player().unwrap_or_default());
        Self {
            session,
            name,
            result: None,
            text: text.clone(),
        }
    }

    pub(super) fn update(&mut self, message: &Message) -> Option<Step> {
        let name = self.name.text();
        match message {
            Message::Key(KeyCode::Enter) if self.session.sign(&name) => {
                let result = hand_in(&self.session, &self.text).transpose()?;
                self.result = Some(result.clone().map_err(|error| error.apology(&self.text)));
                return Some(Step::HandedIn(name, result.ok()?));
            }
            Message::Key(key) => self.name.edit(*key),
            Message::Paste(text) => self.name.paste(text),
            Message::Control('u' | 'w') => self.name = Draft::default(),
            _ => {}
        }
        self.result.take_if(|_| self.name.text() != name);
        None
    }
}
