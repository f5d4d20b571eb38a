//! The state of the screen of kept lists: all of them, or one with what can be done with it.

use crossterm::event::KeyCode;
use wordnook_play::{Catalogue, Deed, HandOut, ListPage, ListRow, OpenError, Profile, Say};

use super::hand_in::HandIn;
use super::keys::as_shortcut;
use super::page::Page;
use super::step::Step;

pub(super) struct Lists {
    /// There are none to go back to where a link led straight to its list.
    pub(super) all: Vec<ListRow>,
    pub(super) opened: Option<ListPage>,
    pub(super) cursor: usize,
    /// Why the last key led nowhere, or what it asks.
    pub(super) remark: Option<String>,
    is_about_to_delete: bool,
    /// The name that came with the link.
    player: Option<String>,
    profile: Profile,
    text: Catalogue,
}

impl Lists {
    pub(super) fn new(profile: &Profile, text: &Catalogue) -> Self {
        Self::with(ListRow::all(profile, text), profile, text)
    }

    fn with(all: Vec<ListRow>, profile: &Profile, text: &Catalogue) -> Self {
        Self {
            all,
            opened: None,
            cursor: 0,
            remark: None,
            is_about_to_delete: false,
            player: None,
            profile: profile.clone(),
            text: text.clone(),
        }
    }

    pub(super) fn of_link(
        key: &str,
        run: &str,
        player: Option<String>,
        profile: &Profile,
        text: &Catalogue,
    ) -> Self {
        Self {
            opened: ListPage::new(key, Some(run), profile, text).ok(),
            player,
            ..Self::with(Vec::new(), profile, text)
        }
    }

    /// Catches up with the game that was just left, or with a deletion.
    pub(super) fn refresh(&mut self) {
        let (profile, text) = (&self.profile, &self.text);
        if !self.all.is_empty() {
            self.all = ListRow::all(profile, text);
        }
        self.opened = (self.opened.take())
            .and_then(|page| ListPage::new(&page.list.key, None, profile, text).ok());
        self.cursor = 0;
    }

    /// Goes back from one list to all, and returns whether it could.
    pub(super) fn close_list(&mut self) -> bool {
        let Some(page) = self.opened.take_if(|_| !self.all.is_empty()) else {
            return false;
        };
        self.cursor = self
            .all
            .iter()
            .position(|list| list.key == page.list.key)
            .unwrap_or(0);
        (self.remark, self.is_about_to_delete) = (None, false);
        true
    }

    /// The lines that the cursor moves through.
    pub(super) fn choices(&self) -> Vec<String> {
        let Some(page) = &self.opened else {
            let line = |list: &ListRow| self.text.state_of_game(&list.title, &list.state);
            return self.all.iter().map(line).collect();
        };
        page.choices(&self.text)
    }

    pub(super) fn update(&mut self, key: KeyCode) -> Option<Step> {
        let (count, is_sure) = (
            self.choices().len().max(1),
            std::mem::take(&mut self.is_about_to_delete),
        );
        self.remark = None;
        match as_shortcut(key) {
            KeyCode::Down | KeyCode::Tab => self.cursor = (self.cursor + 1) % count,
            KeyCode::Up | KeyCode::BackTab => self.cursor = (self.cursor + count - 1) % count,
            KeyCode::Left => self.change_count(-1),
            KeyCode::Right => self.change_count(1),
            KeyCode::Char('q') => return Some(Step::Back),
            KeyCode::Delete | KeyCode::Backspace if is_sure => {
                self.profile.delete_list(&self.opened.as_ref()?.list.key);
                self.refresh();
                return self.all.is_empty().then_some(Step::Back);
            }
            KeyCode::Enter => match self.follow() {
                Ok(step) => return step,
                Err(error) => self.remark = Some(error.apology(&self.text)),
            },
            _ => {}
        }
        None
    }

    pub(super) fn deed(&self) -> Option<Deed> {
        Some(self.opened.as_ref()?.deeds.get(self.cursor)?.0)
    }

    fn change_count(&mut self, change: isize) {
        if let (Some(Deed::Practise), Some(page)) = (self.deed(), &mut self.opened) {
            page.set_count(page.count.saturating_add_signed(change), &self.text);
        }
    }

    fn follow(&mut self) -> Result<Option<Step>, OpenError> {
        let (profile, text) = (&self.profile, &self.text);
        let (key, run) = match (&self.opened, self.deed()) {
            (Some(page), Some(Deed::Delete)) => {
                self.remark = Some(text.screen_confirm_deleting(&page.list.title));
                self.is_about_to_delete = true;
                return Ok(None);
            }
            (Some(page), Some(Deed::HandOut)) => {
                let made = HandOut::of_kept(&page.list.key, profile, text)?;
                return Ok(Some(Step::OpenAndCopy(
                    made.code.clone(),
                    Page::HandOut(made),
                )));
            }
            (Some(page), Some(deed)) => {
                let mut session = page.open(deed, profile)?;
                if let (None, Some(name)) = (session.player(), &self.player) {
                    session.sign(name);
                }
                return Ok(Some(match deed {
                    Deed::HandIn => Step::Open(Page::HandIn(Box::new(HandIn::new(session, text)))),
                    _ => Step::Play(Box::new(session)),
                }));
            }
            (Some(page), None) => (&page.list.key, page.run_at(self.cursor)),
            (None, _) => (
                &self.all.get(self.cursor).ok_or(OpenError::NoSuchList)?.key,
                None,
            ),
        };
        (self.opened, self.cursor) = (Some(ListPage::new(key, run, profile, text)?), 0);
        Ok(None)
    }
}
