//! The commands that start a game, in either terminal mode.

use std::ffi::OsStr;
use std::path::Path;

use wordnook_play::{
    Catalogue, Choices, CodeError, MAX_CODE_BYTES, Profile, Rules, Say, Secret, Secrets, Session,
    Setup, Strictness, code_of_setup, read_code,
};
use wordnook_reader::UTF_8;

use super::setup;
use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::options::{DailyOptions, GameOptions, SavingOptions};
use crate::screen::Start;
use crate::{files, history, output, plain, screen};

/// Room for the longest code in a link, in UTF-16.
const MAX_CODE_FILE_BYTES: usize = 4 * MAX_CODE_BYTES;

pub(crate) fn menu(saving: &SavingOptions, display: Display, text: &Catalogue) -> Result<()> {
    let profile = history::open(!saving.no_save)?;
    if display.is_full_screen() {
        return screen::play(Start::Menu, &profile, display.has_colour, text);
    }
    let setup = Choices::default().setup(&profile.pack);
    start(setup, Vec::new(), &profile, display, text)
}

pub(crate) fn deal(
    rules: Rules,
    game: &GameOptions,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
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
            &history::open(!game.saving.no_save)?,
            display,
            text,
        );
    }
    let code = code_of_setup(&setup, &history::open(false)?)?;
    notices.iter().for_each(|notice| exit::warn(notice));
    if game.pool.dictionary.is_some() && rules.is_strict() {
        exit::warn(&text.code_lacks_dictionary());
    }
    output::lines([code])
}

pub(crate) fn daily(options: &DailyOptions, display: Display, text: &Catalogue) -> Result<()> {
    let profile = history::open(!options.saving.no_save)?;
    let today = profile.host.today();
    let date = options.day.map_or(today, |day| day.date(today));
    let setup = Setup::daily(
        date,
        Strictness::of_flags(true, options.hard, options.ultra),
        &profile.pack,
    );
    start(setup, Vec::new(), &profile, display, text)
}

pub(crate) fn shared(
    argument: &OsStr,
    saving: &SavingOptions,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let (path, profile) = (Path::new(argument), history::open(!saving.no_save)?);
    let setup = match read_code(&argument.to_string_lossy(), &profile.pack) {
        Err(_) if path.exists() => {
            let bytes = files::read(
                path,
                MAX_CODE_FILE_BYTES,
                CodeError::TooLong(MAX_CODE_BYTES),
                |_| Ok(()),
            )?;
            read_code(&UTF_8.decode(&bytes).0, &profile.pack)
                .map_err(|error| files::refusal(path, error))?
        }
        Err(error @ CodeError::NotACode(_)) => {
            return Err(Failure::usage(move |text: &Catalogue| {
                text.error_no_file_or_code(error.say(text))
            }));
        }
        read => read?,
    };
    start(setup, Vec::new(), &profile, display, text)
}

pub(crate) fn resume(saving: &SavingOptions, display: Display, text: &Catalogue) -> Result<()> {
    if saving.no_save {
        return Err(Failure::usage(Catalogue::error_resume_unsaved));
    }
    let profile = history::open(true)?;
    let session = Session::resume(&profile)?;
    play(session, Vec::new(), &profile, display, text)
}

fn start(
    setup: Setup,
    notices: Vec<String>,
    profile: &Profile,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    play(
        Session::start(setup, profile)?,
        notices,
        profile,
        display,
        text,
    )
}

fn play(
    session: Session,
    notices: Vec<String>,
    profile: &Profile,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    if display.is_full_screen() {
        return screen::play(
            Start::Game(Box::new(session), notices),
            profile,
            display.has_colour,
            text,
        );
    }
    notices.iter().for_each(|notice| exit::warn(notice));
    plain::play(session, display, text)
}
