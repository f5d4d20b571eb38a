//! The state of the menu.

use crossterm::event::KeyCode;
use wordnook_play::{Choices, Session, Setting};

use super::model::{Page, Step};

pub(super) enum Item {
    Setting(Setting),
    Colours,
}

pub(super) struct Menu {
    choices: Choices,
    pub(super) cursor: usize,
    /// Why the last choice led nowhere.
    pub(super) remark: Option<String>,
    seed: u64,
}

impl Menu {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            choices: Choices::default(),
            cursor: 0,
            remark: None,
            seed,
        }
    }

    pub(super) fn items(&self) -> Vec<Item> {
        let settings = self.choices.settings().into_iter().map(Item::Setting);
        settings.chain([Item::Colours]).collect()
    }

    pub(super) fn update(&mut self, key: KeyCode) -> Option<Step> {
        self.remark = None;
        let items = self.items();
        let next = |index: usize, count: usize| (index + 1) % count;
        let previous = |index: usize, count: usize| (index + count - 1) % count;
        match (key, items.get(self.cursor)?) {
            (KeyCode::Down | KeyCode::Tab, _) => self.cursor = next(self.cursor, items.len()),
            (KeyCode::Up | KeyCode::BackTab, _) => self.cursor = previous(self.cursor, items.len()),
            (KeyCode::Right | KeyCode::Char(' '), Item::Setting(setting)) => {
                self.choices = setting.choose(next(setting.chosen, setting.labels.len()))?;
            }
            (KeyCode::Left, Item::Setting(setting)) => {
                self.choices = setting.choose(previous(setting.chosen, setting.labels.len()))?;
            }
            (KeyCode::Left | KeyCode::Right | KeyCode::Char(' '), Item::Colours) => {
                return Some(Step::SwitchColours);
            }
            (KeyCode::Enter, _) => return self.play(),
            (KeyCode::F(1) | KeyCode::Char('?'), _) => {
                return Some(Step::Open(Page::Help(self.choices.rules())));
            }
            (KeyCode::Char('q' | 'Q'), _) => return Some(Step::Quit),
            _ => {}
        }
        None
    }

    fn play(&mut self) -> Option<Step> {
        self.seed = self.seed.wrapping_add(1);
        let started = Session::start(self.choices.setup(self.seed));
        let session = started.map_err(|error| self.remark = Some(error.to_string()));
        Some(Step::Play(Box::new(session.ok()?)))
    }
}
