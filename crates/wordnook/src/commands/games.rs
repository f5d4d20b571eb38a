//! The commands that start a game, in either terminal mode.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::Result;
use wordnook_play::{
    Choices, CodeError, History, MAX_CODE_BYTES, Rules, Secret, Secrets, Session, Setup,
    Strictness, decode_text,
};

use super::setup;
use crate::display::Display;
use crate::options::{CommonOptions, DailyOptions, GameOptions, UsageError};
use crate::{exit, files, history, output, plain, screen};

/// Room for the longest code in a link, in UTF-16.
const MAX_CODE_FILE_BYTES: usize = 4 * MAX_CODE_BYTES;

pub(crate) fn menu(common: &CommonOptions) -> Result<()> {
    let (history, display) = (history::open(!common.no_save)?, Display::new(common));
    match display.is_plain {
        true => start(Choices::default().setup(), Vec::new(), &history, common),
        false => screen::play(None, Vec::new(), &history, display.has_colour),
    }
}

pub(crate) fn deal(rules: Rules, game: &GameOptions) -> Result<()> {
    let (mut setup, notices) = setup::read(rules, &game.pool)?;
    setup.seed = game.seed;
    if let Some(text) = &game.secret {
        let secret = Secret::parse(text, setup.lang)
            .map_err(|error| UsageError(format!("--secret cannot be '{text}': {error}")))?;
        setup.secrets = Secrets::Chosen {
            secret,
            clue: game.clue.clone(),
        };
    }
    if !game.share {
        return start(
            setup,
            notices,
            &history::open(!game.common.no_save)?,
            &game.common,
        );
    }
    let code = setup.to_code(&history::open(false)?)?;
    notices.iter().for_each(|notice| exit::warn(notice));
    if game.pool.dictionary.is_some() && rules.is_strict() {
        exit::warn("A code cannot carry a dictionary, so its game accepts any letters.");
    }
    output::lines([code])
}

pub(crate) fn daily(options: &DailyOptions) -> Result<()> {
    let history = history::open(!options.common.no_save)?;
    let date = options.date.unwrap_or_else(|| history.today());
    let setup = Setup::daily(
        date,
        Strictness::of_flags(true, options.hard, options.ultra),
    );
    start(setup, Vec::new(), &history, &options.common)
}

pub(crate) fn shared(argument: &OsStr, common: &CommonOptions) -> Result<()> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    let setup = match Setup::from_code(&text) {
        Err(_) if path.exists() => {
            let bytes = files::read(
                path,
                MAX_CODE_FILE_BYTES,
                &CodeError::TooLong.to_string(),
                |_| Ok(()),
            )?;
            Setup::from_code(&decode_text(&bytes)).map_err(|error| files::refusal(path, error))?
        }
        Err(error @ CodeError::NotACode) => {
            return Err(UsageError(format!("there is no such file, and {error}")).into());
        }
        read => read?,
    };
    start(setup, Vec::new(), &history::open(!common.no_save)?, common)
}

pub(crate) fn resume(common: &CommonOptions) -> Result<()> {
    if common.no_save {
        return Err(UsageError(
            "resume needs the history, which --no-save leaves unread; leave the option out"
                .to_owned(),
        )
        .into());
    }
    let history = history::open(true)?;
    let session = Session::resume(&history)?;
    play(session, Vec::new(), &history, common)
}

fn start(
    setup: Setup,
    notices: Vec<String>,
    history: &History,
    common: &CommonOptions,
) -> Result<()> {
    play(Session::start(setup, history)?, notices, history, common)
}

fn play(
    session: Session,
    notices: Vec<String>,
    history: &History,
    common: &CommonOptions,
) -> Result<()> {
    let display = Display::new(common);
    if !display.is_plain {
        return screen::play(Some(session), notices, history, display.has_colour);
    }
    notices.iter().for_each(|notice| exit::warn(notice));
    plain::play(session, history, display)
}
