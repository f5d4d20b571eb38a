//! Which screen is up, and the moves between screens.

use crossterm::event::KeyCode;
use wordnook_play::{
    Catalogue, Choices, Profile, ReviewView, Session, hand_in, holds_results, parting_words,
};

use super::Start;
use super::game::Game;
use super::hand_in::HandIn;
use super::job::{Job, Ticket};
use super::lists::Lists;
use super::menu::Menu;
use super::message::Message;
use super::page::Page;
use super::past::{Past, Shown};
use super::scroll::Scroll;
use super::step::{Effect, Step};
use super::theme::Theme;

/// The screens, from the bottom one up. The topmost that is there shows.
pub(super) struct Model {
    pub(super) menu: Option<Menu>,
    pub(super) past: Option<Past>,
    pub(super) lists: Option<Lists>,
    pub(super) game: Option<Game>,
    pub(super) page: Option<(Page, Scroll)>,
    pub(super) theme: Theme,
    pub(super) text: Catalogue,
    profile: Profile,
    /// That of the latest job.
    ticket: Ticket,
    /// What the next game must say of the files that led to a kept list.
    untold: Vec<String>,
    /// The last result that was made, which stays on the terminal.
    pub(super) handed_in: Option<String>,
}

impl Model {
    pub(super) fn new(start: Start, theme: Theme, profile: &Profile, text: &Catalogue) -> Self {
        let (mut menu, mut past, mut lists, mut game) = (None, None, None, None);
        let mut untold = Vec::new();
        match start {
            Start::Menu => menu = Some(Menu::new(profile, text)),
            Start::Games(list) => {
                past = Some(Past::new(
                    Shown::Games(list, 0),
                    Choices::default(),
                    profile,
                    text,
                ))
            }
            Start::List {
                key,
                run,
                player,
                notices,
            } => {
                lists = Some(Lists::of_link(&key, &run, player, profile, text));
                untold = notices;
            }
            Start::Game(session, notices) => game = Some(Game::new(*session, notices, text)),
        }
        Self {
            menu,
            past,
            lists,
            game,
            page: None,
            theme,
            text: text.clone(),
            profile: profile.clone(),
            ticket: Ticket::default(),
            handed_in: None,
            untold,
        }
    }

    pub(super) fn parting_words(&self) -> Option<String> {
        let of_game = self
            .game
            .as_ref()
            .and_then(|game| parting_words(&game.session, &self.text));
        match (&self.handed_in, of_game) {
            (Some(result), Some(words)) if !holds_results(&words) => {
                Some(format!("{result}\n\n{words}"))
            }
            (result, words) => words.or(result.clone()),
        }
    }

    pub(super) fn is_animated(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.reveal.is_some())
    }

    pub(super) fn update(&mut self, message: Message) -> Option<Effect> {
        let effect = self.follow(message);
        let is_awaited = matches!(self.page, Some((Page::Review(None), _)))
            || self
                .game
                .as_ref()
                .is_some_and(|game| game.is_awaiting_coach);
        if !is_awaited {
            self.ticket.stop.pull();
        }
        effect
    }

    fn follow(&mut self, message: Message) -> Option<Effect> {
        let step = match message {
            Message::Control('c') => return Some(Effect::Interrupt),
            Message::Control('d') => return Some(Effect::Quit),
            Message::Control('l') => return Some(Effect::Redraw),
            Message::Control('z') => return Some(Effect::Suspend),
            Message::Key(KeyCode::F(2)) => Step::SwitchColours,
            Message::Key(KeyCode::Esc) => Step::Back,
            Message::Resize => return None,
            Message::Advised(job, _) | Message::Reviewed(job, _) if job != self.ticket.number => {
                return None;
            }
            Message::Reviewed(_, review) => {
                if let Some((Page::Review(awaited), _)) = &mut self.page {
                    *awaited = Some(ReviewView::new(&review, &self.text));
                }
                return None;
            }
            Message::Tick | Message::Advised(..) => self.game.as_mut()?.update(message)?,
            _ => self.update_topmost(message)?,
        };
        self.take(step)
    }

    fn update_topmost(&mut self, message: Message) -> Option<Step> {
        match (&mut self.page, &mut self.game, message) {
            (None, Some(game), message) => game.update(message),
            (None, None, Message::Key(key)) => match (&mut self.past, &mut self.lists) {
                (Some(past), _) => past.update(key),
                (None, Some(lists)) => lists.update(key),
                (None, None) => self.menu.as_mut()?.update(key),
            },
            (Some((page, scroll)), _, message) => {
                if let Message::Key(key) = message {
                    scroll.update(key, 1);
                }
                page.update(&message)
            }
            _ => None,
        }
    }

    fn take(&mut self, step: Step) -> Option<Effect> {
        match step {
            Step::Play(session) => {
                self.game = Some(Game::new(
                    *session,
                    std::mem::take(&mut self.untold),
                    &self.text,
                ))
            }
            Step::Open(page) => self.open(page),
            Step::LookBack(past) => self.past = Some(*past),
            Step::Lists(lists) => self.lists = Some(*lists),
            Step::OpenAndCopy(text, page) => {
                self.open(page);
                return text.map(Effect::Copy);
            }
            Step::HandIn => {
                let form = HandIn::new(self.game.as_ref()?.session.clone(), &self.text);
                self.open(Page::HandIn(Box::new(form)));
            }
            Step::HandedIn(name, result) => {
                if let Some(game) = &mut self.game {
                    game.session.sign(&name);
                }
                self.handed_in = Some(result.clone());
                return Some(Effect::Copy(result));
            }
            Step::Copy(text) => return Some(Effect::Copy(text)),
            Step::Ask(job) => {
                if matches!(*job, Job::Review(_)) {
                    self.open(Page::Review(None));
                }
                self.ticket = self.ticket.next();
                return Some(Effect::Start(job, self.ticket.clone()));
            }
            Step::PlayMissed => {
                self.page = None;
                self.game.as_mut()?.start_round(Session::play_missed);
            }
            Step::SwitchColours => {
                self.theme.is_high_contrast ^= true;
                self.profile
                    .preferences
                    .set_high_contrast(self.theme.is_high_contrast);
            }
            Step::Speak(text) => self.text = text,
            Step::Close => self.page = None,
            Step::Back => return self.go_back(),
            Step::Quit => return Some(Effect::Quit),
        }
        None
    }

    fn open(&mut self, page: Page) {
        self.page = Some((page, Scroll::default()));
    }

    fn go_back(&mut self) -> Option<Effect> {
        match (
            self.page.take(),
            self.game
                .as_ref()
                .and_then(|game| game.session.untold_summary()),
        ) {
            (None, Some(summary)) => self.open(Page::Summary(summary)),
            (None | Some((Page::Summary(_), _)), _) => return self.close_topmost(),
            (Some(_), _) => {}
        }
        None
    }

    /// The last screen is kept, since the program's parting words come from it.
    fn close_topmost(&mut self) -> Option<Effect> {
        if self.game.is_none() && self.lists.as_mut().is_some_and(Lists::close_list) {
            return None;
        }
        let screens = [
            self.menu.is_some(),
            self.past.is_some(),
            self.lists.is_some(),
            self.game.is_some(),
        ];
        if screens.into_iter().filter(|&is_there| is_there).count() < 2 {
            return Some(Effect::Quit);
        }
        let game = self.game.take();
        if let Some(Ok(Some(result))) = game.as_ref().map(|game| hand_in(&game.session, &self.text))
        {
            self.handed_in = Some(result);
        }
        match (game, &mut self.past, &mut self.lists) {
            (Some(game), Some(past), _) => past.refresh(game.session.id()),
            (Some(_), None, Some(lists)) => lists.refresh(),
            _ => {
                (self.past, self.lists) = (None, None);
                self.menu.as_mut()?.refresh();
            }
        }
        None
    }
}
