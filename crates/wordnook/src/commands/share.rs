//! `--share`: the code of a game or a list, and those of the list's sections.

use std::path::Path;

use wordnook_play::{
    Catalogue, Profile, SAFE_LINK_CHARS, Say, Secrets, Setup, as_handed_out, code_of_setup,
    keep_list, tidy_label,
};
use wordnook_reader::Choices;

use crate::exit::{self, Result};
use crate::options::GameOptions;
use crate::{files, history, output};

/// A file with more sections than a year has weeks is no plan of lessons.
const MAX_SECTIONS: usize = 60;

/// Standard output gets the one code that was asked for, and nothing else.
pub(super) fn print(
    setup: &Setup,
    game: &GameOptions,
    notices: &[String],
    profile: &Profile,
    text: &Catalogue,
) -> Result<()> {
    // Which built-in word a code holds does not depend on the history. Which words need practice does.
    let unsaved = history::open(false)?;
    let code = code_of_setup(
        setup,
        if setup.count.is_some() {
            profile
        } else {
            &unsaved
        },
    );
    if let (Some(path), None) = (&game.pool.words, setup.count) {
        tell_sections(
            path,
            game.pool.reading.choices(setup.lang),
            setup,
            &unsaved,
            text,
        )?;
    }
    let code = code?;
    notices.iter().for_each(|notice| exit::warn(notice));
    if game.pool.dictionary.is_some() && setup.rules.is_strict() {
        exit::warn(&text.code_lacks_dictionary());
    }
    if code.len() > SAFE_LINK_CHARS {
        exit::warn(&text.link_long(code.len(), SAFE_LINK_CHARS));
    }
    keep_list(&as_handed_out(&code, setup)?, profile);
    if let Some(failure) = profile.take_failure() {
        exit::warn(&text.notice_list_not_kept(failure.say(text)));
    }
    output::lines([code])
}

/// Each gets the code that `--section` would give it without `--title`.
fn tell_sections(
    path: &Path,
    choices: Choices,
    setup: &Setup,
    profile: &Profile,
    text: &Catalogue,
) -> Result<()> {
    if !choices.sections.is_empty() || !path.is_file() {
        return Ok(());
    }
    let whole = files::read_list(path, choices.clone())?;
    let parts = whole.parts();
    if !(2..=MAX_SECTIONS).contains(&parts.len()) {
        return Ok(());
    }
    exit::warn(&text.share_sections(parts.len()));
    for name in parts {
        let sections = vec![name.to_owned()];
        let reading = files::read_list(
            path,
            Choices {
                sections,
                ..choices.clone()
            },
        )?;
        let part = Setup {
            title: reading.title.as_deref().and_then(tidy_label),
            secrets: Secrets::of_list(reading.list, setup.rules),
            ..setup.clone()
        };
        let code = code_of_setup(&part, profile).unwrap_or_else(|error| error.say(text));
        exit::warn(&text.share_section(name, code));
    }
    exit::warn(&text.share_whole());
    Ok(())
}
