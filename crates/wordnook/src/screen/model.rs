//! Which screen is up, and the moves between screens.

use std::cell::Cell;

use crossterm::event::KeyCode;
use wordnook_play::{Rules, Session};

use super::game::Game;
use super::menu::Menu;
use super::message::Message;
use super::theme::Theme;

/// What the program must do in the world outside the model.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Quit,
    Interrupt,
    Suspend,
    Redraw,
}

/// What a screen asks of the model.
pub(super) enum Step {
    Play(Box<Session>),
    Open(Page),
    SwitchColours,
    /// Back to the screen beneath, or out of the program.
    Back,
    Quit,
}

/// Something to read, on top of the menu or the game.
pub(super) enum Page {
    Help(Rules),
}

/// How many lines are scrolled away. Only drawing knows how many there are, so it clamps this.
#[derive(Default)]
pub(super) struct Scroll(Cell<usize>);

impl Scroll {
    const PAGE: isize = 8;

    /// Follows the keys that scroll. `down` is the change for one line down.
    pub(super) fn update(&self, key: KeyCode, down: isize) {
        let lines = match key {
            KeyCode::Up => -1,
            KeyCode::Down => 1,
            KeyCode::PageUp => -Self::PAGE,
            KeyCode::PageDown => Self::PAGE,
            _ => 0,
        };
        self.0.set(self.0.get().saturating_add_signed(lines * down));
    }

    pub(super) fn at_most(&self, lines: usize) -> usize {
        self.0.set(self.0.get().min(lines));
        self.0.get()
    }
}

/// The screens, from the bottom one up. The topmost that is there shows.
pub(super) struct Model {
    pub(super) menu: Option<Menu>,
    pub(super) game: Option<Game>,
    pub(super) page: Option<(Page, Scroll)>,
    pub(super) theme: Theme,
}

impl Model {
    pub(super) fn new(session: Option<Session>, theme: Theme, seed: u64) -> Self {
        Self {
            menu: session.is_none().then(|| Menu::new(seed)),
            game: session.map(Game::new),
            page: None,
            theme,
        }
    }

    pub(super) fn is_animated(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.reveal.is_some())
    }

    pub(super) fn update(&mut self, message: Message) -> Option<Effect> {
        let step = match message {
            Message::Control('c') => return Some(Effect::Interrupt),
            Message::Control('d') => return Some(Effect::Quit),
            Message::Control('l') => return Some(Effect::Redraw),
            Message::Control('z') => return Some(Effect::Suspend),
            Message::Key(KeyCode::F(2)) => Step::SwitchColours,
            Message::Key(KeyCode::Esc) => Step::Back,
            Message::Resize => return None,
            Message::Tick => self.game.as_mut()?.update(message)?,
            _ => self.update_topmost(message)?,
        };
        self.take(step)
    }

    fn update_topmost(&mut self, message: Message) -> Option<Step> {
        match (&self.page, &mut self.game, message) {
            (None, Some(game), message) => game.update(message),
            (None, None, Message::Key(key)) => self.menu.as_mut()?.update(key),
            (Some((_, scroll)), _, Message::Key(key)) => {
                scroll.update(key, 1);
                matches!(
                    key,
                    KeyCode::Enter | KeyCode::F(1) | KeyCode::Char('q' | 'Q')
                )
                .then_some(Step::Back)
            }
            _ => None,
        }
    }

    fn take(&mut self, step: Step) -> Option<Effect> {
        match step {
            Step::Play(session) => self.game = Some(Game::new(*session)),
            Step::Open(page) => self.page = Some((page, Scroll::default())),
            Step::SwitchColours => self.theme.is_high_contrast ^= true,
            Step::Back if self.page.is_some() => self.page = None,
            Step::Back if self.game.is_some() && self.menu.is_some() => self.game = None,
            Step::Back | Step::Quit => return Some(Effect::Quit),
        }
        None
    }
}
