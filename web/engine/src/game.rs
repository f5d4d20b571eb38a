//! The game in play.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Command, Fate, Say, Session, SharedResult, Tile, Turn, View, announce, code_for_friend,
};

use crate::coach::{Task, words_of};
use crate::{Engine, each};

/// The game in play, and what has come up that its player should know.
#[derive(Serialize, Tsify)]
pub struct Scene {
    id: String,
    /// What opens this game again after a reload.
    bookmark: String,
    day: Option<String>,
    is_shared: bool,
    /// The language of its word, if that is known.
    lang: Option<String>,
    /// The code of its pack.
    words: String,
    length: usize,
    length_for_coach: Option<usize>,
    boards: usize,
    view: View,
    introduction: String,
    notices: String,
    /// How a run has gone, if leaving should tell of it.
    summary: Option<Summary>,
}

#[derive(Serialize, Tsify)]
struct Summary {
    text: String,
    has_missed: bool,
    is_to_hand_in: bool,
}

/// What became of a line, as [`Fate`] has it.
#[derive(Serialize, Tsify)]
#[serde(tag = "fate", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Answer {
    Blank,
    Played(Said),
    Overtaken(Said),
    Refused(Said),
    Answered(Said),
    Help,
    Coach { task: Task },
    Leave,
}

/// An answer as it is shown, and as a screen reader says it.
#[derive(Serialize, Tsify)]
pub struct Said {
    remark: String,
    announcement: String,
}

/// The result of a finished game, and a code for a friend.
#[derive(Serialize, Tsify)]
pub struct Shared {
    result: Option<SharedResult>,
    code: Option<String>,
}

#[wasm_bindgen]
impl Engine {
    /// Takes up what another tab has played of the game in play.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> Result<(), JsError> {
        self.session_mut().map(Session::catch_up)
    }

    /// The game in play. Each notice comes once.
    pub fn scene(&mut self) -> Result<Ts<Scene>, JsError> {
        let notices = self.session_mut()?.take_notices();
        let (session, text) = (self.session()?, &self.text);
        // A game opens only with its dictionary, so that no guess waits for a download.
        if let Some(length) = session.round().dictionary_length() {
            session.profile().pack.accepted(length);
        }
        let view = View::new(session, text);
        let scene = Scene {
            id: session.id().to_owned(),
            bookmark: session.bookmark(),
            lang: session.language().code().map(str::to_owned),
            words: words_of(session),
            length: session.round().length(),
            length_for_coach: session.length_for_coach(),
            boards: session.round().rules().boards(),
            day: session.day().map(|day| day.to_string()),
            is_shared: session.is_shared(),
            introduction: view.introduction(text),
            view,
            notices: Vec::from_iter(notices.iter().map(|notice| notice.say(text))).join(" "),
            summary: session.untold_summary().map(|summary| Summary {
                text: summary.say(text),
                has_missed: summary.has_missed(),
                is_to_hand_in: session.is_to_hand_in(),
            }),
        };
        Ok(scene.into_ts()?)
    }

    /// Hands the session a typed line.
    pub fn submit(&mut self, line: &str) -> Result<Ts<Answer>, JsError> {
        let turn = self.session_mut()?.submit(line);
        self.answer(&turn)
    }

    /// Hands the session the command of a button.
    pub fn request(&mut self, command: Ts<Command>) -> Result<Ts<Answer>, JsError> {
        let turn = self.session_mut()?.request(command.to_rust()?);
        self.answer(&turn)
    }

    /// Turns the keyboard and the clue to one of several boards.
    #[wasm_bindgen(js_name = chooseBoard)]
    pub fn choose_board(&mut self, board: usize) -> Result<(), JsError> {
        self.session_mut()
            .map(|session| session.choose_board(board))
    }

    /// Whether a line asks for the coach.
    #[wasm_bindgen(js_name = asksCoach)]
    pub fn asks_coach(&self, line: &str) -> bool {
        Command::of_line(line) == Some(Command::Hint)
    }

    /// The tiles of a guess that is being typed.
    pub fn draft(&self, text: &str) -> Result<Vec<Ts<Tile>>, JsError> {
        each(&self.session()?.round().draft(text))
    }

    /// Starts whatever follows a round.
    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&mut self) -> Result<(), JsError> {
        self.session_mut().map(Session::next_round)
    }

    /// Starts a run through the words that were missed.
    #[wasm_bindgen(js_name = playMissed)]
    pub fn play_missed(&mut self) -> Result<(), JsError> {
        self.session_mut().map(Session::play_missed)
    }

    /// What there is to share.
    pub fn share(&self) -> Result<Ts<Shared>, JsError> {
        let session = self.session()?;
        let (result, code) = (
            SharedResult::new(session, &self.text),
            code_for_friend(session),
        );
        Ok(Shared { result, code }.into_ts()?)
    }

    fn answer(&self, turn: &Turn) -> Result<Ts<Answer>, JsError> {
        let (session, text) = (self.session()?, &self.text);
        let said = || Said {
            remark: turn.remark(text),
            announcement: announce(session, turn, text),
        };
        let answer = match &turn.fate {
            Fate::Blank => Answer::Blank,
            Fate::Played => Answer::Played(said()),
            Fate::Overtaken => Answer::Overtaken(said()),
            Fate::Refused => Answer::Refused(said()),
            Fate::Answered => Answer::Answered(said()),
            Fate::Help => Answer::Help,
            Fate::Coach(request) => Answer::Coach {
                task: Task::new(session, request.wants_guess),
            },
            Fate::Leave => Answer::Leave,
        };
        Ok(answer.into_ts()?)
    }

    pub(crate) fn session(&self) -> Result<&Session, JsError> {
        self.session.as_ref().ok_or_else(no_game)
    }

    pub(crate) fn session_mut(&mut self) -> Result<&mut Session, JsError> {
        self.session.as_mut().ok_or_else(no_game)
    }
}

/// A fault of the page itself, which no player should meet.
fn no_game() -> JsError {
    JsError::new("no game is open")
}
