//! The state of the screen during a game and at its end.

use std::cell::OnceCell;

use crossterm::event::KeyCode;
use wordnook_play::{
    BoardView, Catalogue, Command, Event, Fate, Next, PuzzleEvent, Say, Session, Tile, Turn, View,
};

use super::draft::Draft;
use super::job::Job;
use super::keys::as_shortcut;
use super::message::Message;
use super::page::Page;
use super::scroll::Scroll;
use super::step::Step;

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
    /// Made only to be drawn, since it holds every row and a burst of guesses needs none.
    view: OnceCell<View>,
    pub(super) draft: Draft,
    /// The answer to the last thing that the player did.
    pub(super) remark: String,
    /// What is wrong with a list or the history. It stays until the next line.
    pub(super) notices: Vec<String>,
    pub(super) reveal: Option<Reveal>,
    /// Lines back from the newest row.
    pub(super) scroll: Scroll,
    is_about_to_give_up: bool,
    pub(super) is_awaiting_coach: bool,
    text: Catalogue,
}

impl Game {
    pub(super) fn new(session: Session, notices: Vec<String>, text: &Catalogue) -> Self {
        let mut game = Self {
            view: OnceCell::new(),
            session,
            draft: Draft::default(),
            remark: String::new(),
            notices,
            reveal: None,
            scroll: Scroll::default(),
            is_about_to_give_up: false,
            is_awaiting_coach: false,
            text: text.clone(),
        };
        game.take_notices();
        game
    }

    pub(super) fn view(&self) -> &View {
        self.view
            .get_or_init(|| View::new(&self.session, &self.text))
    }

    /// The tiles of the draft. A command has none.
    pub(super) fn typed(&self) -> Vec<Tile> {
        match self.draft.is_command() {
            true => Vec::new(),
            false => self.session.round().draft(&self.draft.text()),
        }
    }

    pub(super) fn start_round(&mut self, deal: fn(&mut Session)) {
        deal(&mut self.session);
        (self.draft, self.scroll, self.reveal) = Default::default();
        self.notices.clear();
        self.show(String::new());
    }

    pub(super) fn update(&mut self, message: Message) -> Option<Step> {
        let is_over = self.session.round().ending().is_some();
        match message {
            Message::Tick => self.turn_tiles(),
            Message::Advised(_, advice) => {
                if std::mem::take(&mut self.is_awaiting_coach) {
                    self.remark = advice.say(&self.text);
                }
            }
            Message::Key(KeyCode::F(1)) => return self.request(Command::Help),
            Message::Key(
                key @ (KeyCode::Up | KeyCode::Down | KeyCode::PageUp | KeyCode::PageDown),
            ) => {
                self.scroll.update(key, -1);
            }
            Message::Key(key @ (KeyCode::Left | KeyCode::Right))
                if self.session.round().rules().boards() > 1 =>
            {
                self.choose_board(key == KeyCode::Right)
            }
            Message::Key(key) if is_over => return self.update_ending(key),
            _ if is_over => {}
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
            Message::Key(KeyCode::Tab) => return self.request(Command::Clue),
            Message::Control('t') => return self.request(Command::Hint),
            Message::Control('g') if is_sure => return self.request(Command::GiveUp),
            Message::Control('g') => {
                self.is_about_to_give_up = true;
                self.remark = self.text.screen_confirm_giving_up();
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
        match as_shortcut(key) {
            KeyCode::Enter if self.session.next() != Next::Nothing => {
                self.start_round(Session::next_round);
                None
            }
            KeyCode::Char('r') => Some(Step::Ask(Box::new(Job::Review(self.session.question())))),
            KeyCode::Char('s') => Step::share(&self.session, &self.text),
            KeyCode::Char('h') if self.view().ending.as_ref()?.is_to_hand_in => Some(Step::HandIn),
            KeyCode::Char('q') => Some(Step::Quit),
            _ => None,
        }
    }

    fn choose_board(&mut self, is_next: bool) {
        if let BoardView::Boards(boards) = &self.view().board {
            let board = if is_next {
                boards.next
            } else {
                boards.previous
            };
            self.session.choose_board(board);
            self.view = OnceCell::new();
        }
    }

    fn submit(&mut self) -> Option<Step> {
        let keys = View::keys(&self.session);
        let turn = self.session.submit(self.draft.text().as_str());
        match turn.fate {
            Fate::Blank => return None,
            Fate::Refused => {}
            _ => self.draft = Draft::default(),
        }
        let round = self.session.round();
        if let Fate::Played | Fate::Overtaken = turn.fate {
            let has_marks = |event: &Event| {
                matches!(
                    event,
                    Event::Puzzle(PuzzleEvent::Hint(_) | PuzzleEvent::Solved(_)) | Event::Boards(_)
                )
            };
            let is_marked = turn.events.iter().chain(&round.ending()).any(has_marks);
            self.reveal = is_marked.then(|| Reveal {
                turned: 0,
                length: round.length(),
                keys,
            });
        }
        self.notices.clear();
        self.follow(turn)
    }

    fn request(&mut self, command: Command) -> Option<Step> {
        let turn = self.session.request(command);
        self.follow(turn)
    }

    fn follow(&mut self, turn: Turn) -> Option<Step> {
        let remark = turn.remark(&self.text);
        match turn.fate {
            Fate::Help => {
                let round = self.session.round();
                Some(Step::Open(Page::Help(round.rules(), round.lang())))
            }
            Fate::Leave if self.session.untold_summary().is_some() => Some(Step::Back),
            Fate::Leave => Some(Step::Quit),
            Fate::Coach(request) => {
                self.show(remark);
                self.is_awaiting_coach = true;
                Some(Step::Ask(Box::new(Job::Hint(*request))))
            }
            _ => {
                self.show(remark);
                None
            }
        }
    }

    fn take_notices(&mut self) {
        let notices = self.session.take_notices();
        self.notices
            .extend(notices.iter().map(|notice| notice.say(&self.text)));
        if self.notices.is_empty() && self.session.profile().has_failed() {
            self.notices.push(self.text.screen_history_failed());
        }
    }

    fn show(&mut self, remark: String) {
        self.take_notices();
        (self.remark, self.view) = (remark, OnceCell::new());
        self.is_awaiting_coach = false;
    }

    fn turn_tiles(&mut self) {
        self.reveal = self.reveal.take().and_then(|mut reveal| {
            reveal.turned += reveal.length.div_ceil(REVEAL_STEPS);
            (reveal.turned < reveal.length).then_some(reveal)
        });
    }
}
