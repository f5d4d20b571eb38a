//! The commands that start a game, in either terminal mode.

use std::ffi::OsStr;
use std::path::Path;

use wordnook_play::{
    Catalogue, Choices, CodeError, History, MAX_CODE_BYTES, Rules, Say, Secret, Secrets, Session,
    Setup, Strictness,
};
use wordnook_reader::decode_text;

use super::setup;
use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::options::{CommonOptions, DailyOptions, GameOptions};
use crate::{files, history, output, plain, screen};

/// Room for the longest code in a link, in UTF-16.
const MAX_CODE_FILE_BYTES: usize = 4 * MAX_CODE_BYTES;

pub(crate) fn menu(common: &CommonOptions, text: &Catalogue) -> Result<()> {
    let (history, display) = (history::open(!common.no_save)?, Display::new(common));
    match display.is_plain {
        true => start(
            Choices::default().setup(history.pack()),
            Vec::new(),
            &history,
            common,
            text,
        ),
        false => screen::play(None, Vec::new(), &history, display.has_colour, text),
    }
}

pub(crate) fn deal(rules: Rules, game: &GameOptions, text: &Catalogue) -> Result<()> {
    let (mut setup, notices) = setup::read(rules, &game.pool, text)?;
    setup.seed = game.seed;
    if let Some(typed) = game.secret.clone() {
        let secret = Secret::parse(&typed, setup.lang).map_err(|error| {
            Failure::usage(move |text: &Catalogue| {
                text.error_secret_option(&typed, error.say(text))
            })
        })?;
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
            text,
        );
    }
    let code = setup.to_code(&history::open(false)?)?;
    notices.iter().for_each(|notice| exit::warn(notice));
    if game.pool.dictionary.is_some() && rules.is_strict() {
        exit::warn(&text.code_lacks_dictionary());
    }
    output::lines([code])
}

pub(crate) fn daily(options: &DailyOptions, text: &Catalogue) -> Result<()> {
    let history = history::open(!options.common.no_save)?;
    let date = options.date.unwrap_or_else(|| history.today());
    let setup = Setup::daily(
        date,
        Strictness::of_flags(true, options.hard, options.ultra),
        history.pack(),
    );
    start(setup, Vec::new(), &history, &options.common, text)
}

pub(crate) fn shared(argument: &OsStr, common: &CommonOptions, text: &Catalogue) -> Result<()> {
    let (path, history) = (Path::new(argument), history::open(!common.no_save)?);
    let setup = match Setup::from_code(&argument.to_string_lossy(), history.pack()) {
        Err(_) if path.exists() => {
            let bytes = files::read(path, MAX_CODE_FILE_BYTES, CodeError::TooLong, |_| Ok(()))?;
            Setup::from_code(&decode_text(&bytes), history.pack())
                .map_err(|error| files::refusal(path, error))?
        }
        Err(error @ CodeError::NotACode) => {
            return Err(Failure::usage(move |text: &Catalogue| {
                text.error_no_file_or_code(error.say(text))
            }));
        }
        read => read?,
    };
    start(setup, Vec::new(), &history, common, text)
}

pub(crate) fn resume(common: &CommonOptions, text: &Catalogue) -> Result<()> {
    if common.no_save {
        return Err(Failure::usage(Catalogue::error_resume_unsaved));
    }
    let history = history::open(true)?;
    let session = Session::resume(&history)?;
    play(session, Vec::new(), &history, common, text)
}

fn start(
    setup: Setup,
    notices: Vec<String>,
    history: &History,
    common: &CommonOptions,
    text: &Catalogue,
) -> Result<()> {
    play(
        Session::start(setup, history)?,
        notices,
        history,
        common,
        text,
    )
}

fn play(
    session: Session,
    notices: Vec<String>,
    history: &History,
    common: &CommonOptions,
    text: &Catalogue,
) -> Result<()> {
    let display = Display::new(common);
    if !display.is_plain {
        return screen::play(Some(session), notices, history, display.has_colour, text);
    }
    notices.iter().for_each(|notice| exit::warn(notice));
    plain::play(session, display, text)
}
