//! The state of the screen during a game and at its end.

use crossterm::event::KeyCode;
use wordnook_play::{Command, Field, Session, Tile, View, remark};

use super::draft::Draft;
use super::message::Message;
use super::model::{Page, Scroll, Step};

/// A long word turns several tiles at a time, so that no reveal takes more steps than this.
const REVEAL_STEPS: usize = 8;

/// The last row of a puzzle, while its tiles turn.
pub(super) struct Reveal {
    pub(super) turned: usize,
    length: usize,
    /// The keyboard from before the guess, which would otherwise spoil the moment.
    pub(super) keys: Vec<Vec<Tile>>,
}

pub(super) struct Game {
    pub(super) session: Session,
    pub(super) view: View,
    pub(super) draft: Draft,
    /// The answer to the last thing that the player did.
    pub(super) remark: String,
    pub(super) reveal: Option<Reveal>,
    /// Lines back from the newest row.
    pub(super) scroll: Scroll,
    is_about_to_give_up: bool,
}

impl Game {
    pub(super) fn new(session: Session) -> Self {
        Self {
            view: session.view(),
            remark: remark(session.round().notice().as_slice()),
            session,
            draft: Draft::default(),
            reveal: None,
            scroll: Scroll::default(),
            is_about_to_give_up: false,
        }
    }

    pub(super) fn update(&mut self, message: Message) -> Option<Step> {
        match message {
            Message::Tick => self.turn_tiles(),
            Message::Key(KeyCode::F(1)) => return self.apply(&Command::Help),
            Message::Key(
                key @ (KeyCode::Up | KeyCode::Down | KeyCode::PageUp | KeyCode::PageDown),
            ) => {
                self.scroll.update(key, -1);
            }
            Message::Key(key) if self.view.ending.is_some() => return self.update_ending(key),
            _ if self.view.ending.is_some() => {}
            _ => return self.update_play(message),
        }
        None
    }

    fn update_play(&mut self, message: Message) -> Option<Step> {
        self.scroll = Scroll::default();
        let is_sure = std::mem::take(&mut self.is_about_to_give_up);
        if is_sure {
            self.remark.clear();
        }
        match message {
            Message::Key(KeyCode::Enter) => return self.submit(),
            Message::Key(KeyCode::Tab) => return self.apply(&Command::Clue),
            Message::Control('g') if is_sure => return self.apply(&Command::GiveUp),
            Message::Control('g') => {
                self.is_about_to_give_up = true;
                self.remark = "Give up and see the word? Press Ctrl-G again.".to_owned();
            }
            Message::Control('u' | 'w') => self.draft = Draft::default(),
            Message::Key(key) => self.draft.edit(key),
            Message::Paste(text) => self.draft.paste(&text),
            _ => {}
        }
        None
    }

    fn update_ending(&mut self, key: KeyCode) -> Option<Step> {
        // An Enter too many must not sweep away a result that has not been seen.
        if self.reveal.take().is_some() {
            return None;
        }
        match key {
            KeyCode::Enter => {
                self.session.next_round();
                self.view = self.session.view();
                self.remark = remark(self.session.round().notice().as_slice());
                self.draft = Draft::default();
                self.scroll = Scroll::default();
                None
            }
            KeyCode::Char('q' | 'Q') => Some(Step::Quit),
            _ => None,
        }
    }

    fn submit(&mut self) -> Option<Step> {
        let command = Command::parse(&self.draft.text())?;
        let played = self.session.round().guesses().len();
        let keys = self.view.keys.clone();
        let step = self.apply(&command);
        let was_played = self.session.round().guesses().len() > played;
        if was_played || !matches!(command, Command::Guess(_)) {
            self.draft = Draft::default();
        }
        if let (
            true,
            &Field::Puzzle {
                length, ref rows, ..
            },
        ) = (was_played, &self.view.field)
        {
            let is_marked = rows.last()?.tiles.iter().any(|tile| tile.mark.is_some());
            self.reveal = is_marked.then_some(Reveal {
                turned: 0,
                length,
                keys,
            });
        }
        step
    }

    fn apply(&mut self, command: &Command) -> Option<Step> {
        match command {
            Command::Help => return Some(Step::Open(Page::Help(self.session.round().rules()))),
            Command::Quit => return Some(Step::Quit),
            _ => self.remark = remark(&self.session.round_mut().apply(command)),
        }
        self.view = self.session.view();
        None
    }

    fn turn_tiles(&mut self) {
        self.reveal = self.reveal.take().and_then(|mut reveal| {
            reveal.turned += reveal.length.div_ceil(REVEAL_STEPS);
            (reveal.turned < reveal.length).then_some(reveal)
        });
    }
}
