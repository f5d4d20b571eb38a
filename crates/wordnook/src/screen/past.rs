//! The state of the two screens for looking back: the list of games, and the calendar.

use crossterm::event::KeyCode;
use jiff::{Span, ToSpan};
use wordnook_play::{
    Calendar, Catalogue, Choices, Date, OpenError, PastGames, Profile, Say, Session, StoreError,
};

use super::job::Job;
use super::keys::as_shortcut;
use super::step::Step;

/// So many games are kept read beyond the cursor, which fills any screen.
const READ_AHEAD: usize = 100;

const PAGE: isize = 10;

pub(super) enum Shown {
    /// With the place of the cursor.
    Games(PastGames, usize),
    Calendar(Calendar, Date),
}

pub(super) struct Past {
    pub(super) shown: Shown,
    /// Why the last key led nowhere.
    pub(super) remark: Option<String>,
    /// The rules for a day that is still unplayed.
    choices: Choices,
    profile: Profile,
    text: Catalogue,
}

impl Shown {
    pub(super) fn games(profile: &Profile, text: &Catalogue) -> Result<Self, StoreError> {
        Ok(Self::Games(PastGames::new(profile, READ_AHEAD, text)?, 0))
    }

    pub(super) fn calendar(
        day: Date,
        profile: &Profile,
        text: &Catalogue,
    ) -> Result<Self, StoreError> {
        let day = Calendar::nearest_day(day, profile);
        Ok(Self::Calendar(Calendar::new(day, profile, text)?, day))
    }
}

impl Past {
    pub(super) fn new(shown: Shown, choices: Choices, profile: &Profile, text: &Catalogue) -> Self {
        Self {
            shown,
            remark: None,
            choices,
            profile: profile.clone(),
            text: text.clone(),
        }
    }

    /// Catches up with the game that was just left, and puts the cursor on it.
    pub(super) fn refresh(&mut self, id: &str) {
        let (profile, text) = (&self.profile, &self.text);
        let shown = match &self.shown {
            Shown::Calendar(_, day) => Shown::calendar(*day, profile, text),
            Shown::Games(_, cursor) => {
                PastGames::new(profile, cursor + READ_AHEAD, text).map(|list| {
                    let cursor = list.games.iter().position(|game| game.id == id);
                    Shown::Games(list, cursor.unwrap_or(0))
                })
            }
        };
        match shown {
            Ok(shown) => self.shown = shown,
            Err(error) => self.remark = Some(error.apology(text)),
        }
    }

    pub(super) fn update(&mut self, key: KeyCode) -> Option<Step> {
        let step = self.follow(as_shortcut(key));
        self.remark = step.as_ref().err().map(|error| error.apology(&self.text));
        step.ok()?
    }

    fn follow(&mut self, key: KeyCode) -> Result<Option<Step>, OpenError> {
        let (profile, text) = (&self.profile, &self.text);
        match (key, &mut self.shown) {
            (KeyCode::Char('q'), _) => return Ok(Some(Step::Back)),
            (KeyCode::Enter | KeyCode::Char('r' | 's'), _) => return self.open(key),
            (KeyCode::Tab, Shown::Calendar(..)) => self.shown = Shown::games(profile, text)?,
            (KeyCode::Tab, _) => self.shown = Shown::calendar(profile.host.today(), profile, text)?,
            (_, Shown::Calendar(_, day)) => {
                self.shown = Shown::calendar(day.saturating_add(days_moved(key)), profile, text)?;
            }
            (_, Shown::Games(list, cursor)) => {
                *cursor = cursor
                    .saturating_add_signed(lines_moved(key))
                    .min(list.games.len().saturating_sub(1));
                if list.has_more && list.games.len() < *cursor + READ_AHEAD {
                    list.read_more(profile, READ_AHEAD, text)?;
                }
            }
        }
        Ok(None)
    }

    /// Opens, reviews or shares what the cursor is on.
    fn open(&self, key: KeyCode) -> Result<Option<Step>, OpenError> {
        let profile = &self.profile;
        let session = match &self.shown {
            Shown::Calendar(_, day) => {
                Session::start(self.choices.daily(*day, &profile.pack), profile)?
            }
            Shown::Games(list, cursor) => match list.games.get(*cursor) {
                Some(game) => Session::look_up(&game.id, profile)?,
                None => return Ok(None),
            },
        };
        Ok(match key {
            KeyCode::Char('r') => Some(Step::Ask(Box::new(Job::Review(
                session.question_for_review()?,
            )))),
            KeyCode::Char('s') => {
                Some(Step::share(&session, &self.text).ok_or(OpenError::Unfinished)?)
            }
            _ => Some(Step::Play(Box::new(session))),
        })
    }
}

fn lines_moved(key: KeyCode) -> isize {
    match key {
        KeyCode::Up => -1,
        KeyCode::Down => 1,
        KeyCode::PageUp => -PAGE,
        KeyCode::PageDown => PAGE,
        KeyCode::Home => isize::MIN,
        KeyCode::End => isize::MAX,
        _ => 0,
    }
}

fn days_moved(key: KeyCode) -> Span {
    match key {
        KeyCode::Left => -1.days(),
        KeyCode::Right => 1.days(),
        KeyCode::Up => -1.weeks(),
        KeyCode::Down => 1.weeks(),
        KeyCode::PageUp => -1.months(),
        KeyCode::PageDown => 1.months(),
        _ => Span::new(),
    }
}
