//! The state of the menu.

use crossterm::event::KeyCode;
use wordnook_play::{
    BoardsRules, Catalogue, Choices, Destination, GameRules, OpenError, Profile, Say, Scorecard,
    Session, Setting, Setup, Shortcut, Subject, shortcuts,
};

use super::job::Job;
use super::keys::as_shortcut;
use super::lists::Lists;
use super::page::Page;
use super::past::{Past, Shown};
use super::step::Step;

pub(super) enum Item {
    Setting(Setting),
    /// Only the chosen language is named, since opening all would slow the first screen.
    Words(&'static str),
    Interface,
    Colours,
    Shortcut(Shortcut),
}

/// From an index and the number of options to the index beside it.
type Turn = fn(usize, usize) -> usize;

pub(super) struct Menu {
    choices: Choices,
    shortcuts: Vec<Shortcut>,
    pub(super) cursor: usize,
    /// Why the last choice led nowhere, or why the history is missing.
    pub(super) remark: Option<String>,
    profile: Profile,
    text: Catalogue,
}

impl Menu {
    pub(super) fn new(profile: &Profile, text: &Catalogue) -> Self {
        Self {
            choices: Choices::recall(profile),
            shortcuts: shortcuts(profile, text),
            cursor: 0,
            remark: state_of_history(profile, text),
            profile: profile.clone(),
            text: text.clone(),
        }
    }

    /// Catches up with the game that was just left.
    pub(super) fn refresh(&mut self) {
        // A line above the cursor may come or go, and the cursor stays with its own.
        let first = self.items().len() - self.shortcuts.len();
        let chosen = self
            .cursor
            .checked_sub(first)
            .map(|index| self.shortcuts[index].destination);
        self.shortcuts = shortcuts(&self.profile, &self.text);
        self.remark = state_of_history(&self.profile, &self.text);
        let index = self
            .shortcuts
            .iter()
            .position(|shortcut| Some(shortcut.destination) == chosen);
        self.cursor = index
            .map_or(self.cursor, |index| first + index)
            .min(self.items().len() - 1);
    }

    pub(super) fn items(&self) -> Vec<Item> {
        let setting =
            |subject| Setting::new(subject, &self.choices, &self.profile.pack, &self.text);
        Subject::USUAL
            .into_iter()
            .map(setting)
            .map(Item::Setting)
            .chain([
                Item::Words(self.profile.pack.name()),
                Item::Interface,
                Item::Colours,
            ])
            .chain(self.shortcuts.iter().cloned().map(Item::Shortcut))
            .collect()
    }

    fn turn_words(&mut self, turn: Turn) -> Option<()> {
        let (packs, now) = (self.profile.pack.all(), self.profile.pack.language());
        let chosen = packs.iter().position(|pack| pack.language() == now)?;
        let pack = &packs[turn(chosen, packs.len())];
        (self.choices, self.profile) = (self.choices.in_pack(pack), self.profile.with_pack(pack));
        self.profile.preferences.set_words(pack.language());
        self.refresh();
        Some(())
    }

    fn turn_interface(&mut self, turn: Turn) -> Option<Step> {
        let (all, now) = (Catalogue::all(), self.text.language_code());
        let chosen = all.iter().position(|text| text.language_code() == now)?;
        self.text = all[turn(chosen, all.len())].clone();
        self.profile
            .preferences
            .set_interface(&self.text.language_code());
        self.refresh();
        Some(Step::Speak(self.text.clone()))
    }

    pub(super) fn update(&mut self, key: KeyCode) -> Option<Step> {
        self.remark = None;
        let items = self.items();
        let next = |index: usize, count: usize| (index + 1) % count;
        let previous = |index: usize, count: usize| (index + count - 1) % count;
        match (as_shortcut(key), items.get(self.cursor)?) {
            (KeyCode::Down | KeyCode::Tab, _) => self.cursor = next(self.cursor, items.len()),
            (KeyCode::Up | KeyCode::BackTab, _) => self.cursor = previous(self.cursor, items.len()),
            (key @ (KeyCode::Left | KeyCode::Right | KeyCode::Char(' ')), item) => {
                let turn: Turn = if key == KeyCode::Left { previous } else { next };
                match item {
                    Item::Setting(setting) => {
                        self.choices =
                            setting.choose(turn(setting.chosen, setting.labels.len()))?;
                    }
                    Item::Words(_) => self.turn_words(turn)?,
                    Item::Interface => return self.turn_interface(turn),
                    Item::Colours => return Some(Step::SwitchColours),
                    Item::Shortcut(_) => {}
                }
            }
            (KeyCode::Enter, item) => {
                match self.follow(item) {
                    Ok(step) => return Some(step),
                    // Its advice is too long for the menu.
                    Err(error @ OpenError::Store(_)) => {
                        return Some(Step::Open(Page::Fault(error.apology(&self.text))));
                    }
                    Err(error) => self.remark = Some(error.apology(&self.text)),
                }
            }
            (KeyCode::F(1) | KeyCode::Char('?'), _) => {
                return Some(Step::Open(Page::Help(
                    self.choices.rules(),
                    self.profile.pack.letters(),
                )));
            }
            (KeyCode::Char('q'), _) => return Some(Step::Quit),
            _ => {}
        }
        None
    }

    fn follow(&self, item: &Item) -> Result<Step, OpenError> {
        let profile = &self.profile;
        let Item::Shortcut(shortcut) = item else {
            self.choices.remember(profile);
            return Ok(Step::Play(Box::new(Session::start(
                self.choices.setup(&profile.pack),
                profile,
            )?)));
        };
        Ok(match shortcut.destination {
            Destination::Daily => Step::Play(Box::new(Session::start(
                self.choices.daily(profile.host.today(), &profile.pack),
                profile,
            )?)),
            Destination::DailyBoards => Step::Play(Box::new(Session::start(
                Setup::daily_of(
                    BoardsRules::FOUR.boards(),
                    profile.host.today(),
                    &profile.pack,
                ),
                profile,
            )?)),
            Destination::Resume => Step::Play(Box::new(Session::resume(profile)?)),
            Destination::Lists => Step::Lists(Box::new(Lists::new(profile, &self.text))),
            Destination::Review => Step::Ask(Box::new(Job::Review(
                Session::last_finished(profile)?.question(),
            ))),
            Destination::Stats => Step::Open(Page::Stats(Scorecard::of_stats(
                &profile.stats()?,
                &profile.pack,
                &self.text,
            ))),
            Destination::Games => self.look_back(Shown::games(profile, &self.text)?),
            Destination::Calendar => {
                self.look_back(Shown::calendar(profile.host.today(), profile, &self.text)?)
            }
        })
    }

    fn look_back(&self, shown: Shown) -> Step {
        Step::LookBack(Box::new(Past::new(
            shown,
            self.choices.clone(),
            &self.profile,
            &self.text,
        )))
    }
}

fn state_of_history(profile: &Profile, text: &Catalogue) -> Option<String> {
    let failed = profile.has_failed().then(|| text.screen_history_failed());
    failed.or_else(|| profile.is_locked().then(|| text.screen_history_locked()))
}
