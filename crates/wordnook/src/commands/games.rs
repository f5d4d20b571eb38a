//! The commands that start a game, in either terminal mode.

use std::path::Path;

use wordnook_play::{
    Arrival, Catalogue, Choices, CodeError, EvilRules, Lang, MAX_CODE_BYTES, Profile, Rules, Say,
    Secrets, Session, Setup, SetupError, Strictness, read_code,
};
use wordnook_reader::UTF_8;

use super::{plain_if, setup, share};
use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::options::{DailyOptions, GameOptions, PlayOptions, PoolOptions, SavingOptions};
use crate::screen::Start;
use crate::{files, history, language, plain, screen};

/// Room for the longest code in a link, in UTF-16.
const MAX_CODE_FILE_BYTES: usize = 4 * MAX_CODE_BYTES;

pub(crate) fn menu(
    lang: Option<Lang>,
    saving: &SavingOptions,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let profile = history::open(!saving.no_save)?;
    let text = &language::of_interface(text, display, &profile);
    let pack = language::pack_or_warning(language::of_words(lang, display, &profile), text);
    if display.is_full_screen() {
        return screen::play(
            Start::Menu,
            &profile.with_pack(&pack),
            display.has_colour,
            text,
        );
    }
    start(
        Choices::default().setup(&pack),
        None,
        Vec::new(),
        &profile,
        display,
        text,
    )
}

pub(crate) fn deal(
    rules: Rules,
    game: &GameOptions,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let rules = EvilRules::of(rules).filter(|_| game.evil).unwrap_or(rules);
    let profile = history::open(!game.saving.no_save)?;
    let display = plain_if(game.share, display);
    let text = &language::of_interface(text, display, &profile);
    let named = game.pool.selection.language.lang;
    let has_own_words = game.secret.is_some() || game.pool.words.is_some();
    let lang = match has_own_words {
        true => named,
        false => language::of_words(named, display, &profile),
    };
    let (mut setup, mut notices) = setup::read(rules, &game.pool, lang, has_own_words, text)?;
    notices.extend(idle_option(rules, &game.pool).map(|option| text.notice_not_strict(option)));
    (setup.seed, setup.count, setup.has_coach) = (game.seed, game.count, !game.no_coach);
    setup.title = game.title.clone().or(setup.title);
    if let Some(typed) = &game.secret {
        let secrets = Secrets::typed(typed, game.clue.clone(), rules, setup.lang);
        setup.secrets = secrets.map_err(|error| {
            Failure::usage(move |text: &Catalogue| match &error {
                SetupError::NoWord(word, cause) => text.error_secret_option(word, cause.say(text)),
                _ => error.say(text),
            })
        })?;
    }
    match game.share {
        true => share::print(&setup, game, &notices, &profile, text),
        false => start(setup, None, notices, &profile, display, text),
    }
}

/// An option that seems to check the guesses of a puzzle, and does not. It may still serve the coach or the clues.
fn idle_option(rules: Rules, pool: &PoolOptions) -> Option<&'static str> {
    let dictionary = pool.dictionary.as_ref().map(|_| "dictionary");
    let option = dictionary.or(pool.real_words.then_some("real-words"));
    option.filter(|_| rules.takes_only_words() && !rules.is_strict())
}

pub(crate) fn daily(options: &DailyOptions, display: Display, text: &Catalogue) -> Result<()> {
    let profile = history::open(!options.saving.no_save)?;
    let text = &language::of_interface(text, display, &profile);
    let (pack, notice) = language::pack(
        language::of_words(options.language.lang, display, &profile),
        text,
    );
    let today = profile.host.today();
    let date = options.day.map_or(today, |day| day.date(today));
    let strictness = Strictness::of_flags(true, options.hard, options.ultra);
    let setup = match options.boards {
        Some(boards) => Setup::daily_of(boards, date, &pack),
        None => Setup::daily(date, strictness, &pack),
    };
    start(setup, None, Vec::from_iter(notice), &profile, display, text)
}

pub(crate) fn shared(options: &PlayOptions, display: Display, text: &Catalogue) -> Result<()> {
    let (path, profile) = (
        Path::new(&options.code),
        history::open(!options.saving.no_save)?,
    );
    let setup = match read_code(&options.code.to_string_lossy(), &profile.pack) {
        Err(_) if path.exists() => {
            let bytes = files::read(
                path,
                MAX_CODE_FILE_BYTES,
                CodeError::TooLong(MAX_CODE_BYTES),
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
    let (count, player) = (options.count, options.name.as_deref());
    if count.is_some() && !matches!(setup.secrets, Secrets::List(_)) {
        return Err(Failure::usage(Catalogue::error_count_without_list));
    }
    if player.is_some() && matches!(setup.secrets, Secrets::Daily(_)) {
        return Err(Failure::usage(Catalogue::error_name_for_daily));
    }
    let of_run = count.map(|_| "count").or(player.map(|_| "name"));
    if let (Some(option), rules) = (of_run.filter(|_| !setup.rules.is_ordinary()), setup.rules) {
        return Err(Failure::usage(move |text: &Catalogue| {
            text.error_needs_ordinary_game(option, rules.name(text))
        }));
    }
    start(
        Setup { count, ..setup },
        player,
        Vec::new(),
        &profile,
        display,
        &language::of_interface(text, display, &profile),
    )
}

pub(crate) fn resume(saving: &SavingOptions, display: Display, text: &Catalogue) -> Result<()> {
    if saving.no_save {
        return Err(Failure::usage(Catalogue::error_resume_unsaved));
    }
    let session = Session::resume(&history::open(true)?)?;
    let text = &language::of_interface(text, display, session.profile());
    play(session, Vec::new(), display, text)
}

/// Plain mode starts afresh, as a script expects. The full screen offers to go on.
fn start(
    setup: Setup,
    player: Option<&str>,
    notices: Vec<String>,
    profile: &Profile,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let arrival = match display.is_full_screen() {
        true => Session::arrive(setup, player, profile)?,
        false => Arrival::Game(Box::new(Session::start(setup, profile)?)),
    };
    match arrival {
        Arrival::Game(mut session) => {
            session.sign(player.unwrap_or_default());
            play(*session, notices, display, text)
        }
        Arrival::List(key, run) => {
            let start = Start::List {
                key,
                run,
                player: player.map(str::to_owned),
                notices,
            };
            screen::play(start, profile, display.has_colour, text)
        }
    }
}

fn play(session: Session, notices: Vec<String>, display: Display, text: &Catalogue) -> Result<()> {
    if display.is_full_screen() {
        let profile = session.profile().clone();
        let start = Start::Game(Box::new(session), notices);
        return screen::play(start, &profile, display.has_colour, text);
    }
    notices.iter().for_each(|notice| exit::warn(notice));
    plain::play(session, display, text)
}
