//! What a screen asks of the model, and the model of the program.

use wordnook_play::{Catalogue, Session, SharedResult, code_for_friend};

use super::job::{Job, Ticket};
use super::lists::Lists;
use super::page::{Copied, Page};
use super::past::Past;

/// What the program must do in the world outside the model.
pub(super) enum Effect {
    Quit,
    Interrupt,
    Suspend,
    Redraw,
    Copy(String),
    Start(Box<Job>, Ticket),
}

/// What a screen asks of the model.
pub(super) enum Step {
    Play(Box<Session>),
    Open(Page),
    LookBack(Box<Past>),
    Lists(Box<Lists>),
    /// Open a page, and copy what it is mostly opened for.
    OpenAndCopy(Option<String>, Page),
    /// Ask for the name under which the game's run is handed in.
    HandIn,
    /// That name, and the result.
    HandedIn(String, String),
    Copy(String),
    Ask(Box<Job>),
    PlayMissed,
    SwitchColours,
    /// Change the language of the interface.
    Speak(Catalogue),
    /// Close the page, and no more.
    Close,
    /// Back to the screen beneath, or out of the program.
    Back,
    Quit,
}

impl Step {
    /// An unfinished game has nothing to share.
    pub(super) fn share(session: &Session, text: &Catalogue) -> Option<Self> {
        let result = SharedResult::new(session, text)?;
        let squares = Some(result.squares.clone());
        let page = Page::Share {
            result,
            code: code_for_friend(session),
            copied: Copied::Squares,
        };
        Some(Self::OpenAndCopy(squares, page))
    }
}
