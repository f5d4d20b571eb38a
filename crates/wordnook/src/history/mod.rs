//! The history of this player on this machine: its folder, its clock and its randomness.

mod aside;
mod clock;
mod database;
mod fault;
mod patience;
mod rows;
mod salvage;
mod seal;
mod sqlite;
mod version;

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use wordnook_play::{Catalogue, Host, Lang, Pack, Profile, Store};

use crate::display::Display;
use crate::exit::{Failure, Result};
use crate::language;
use sqlite::Sqlite;

/// Nothing is opened or made until a game is read or written.
pub(crate) fn open(is_saved: bool) -> Result<Profile> {
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy).map_err(|error| {
        Failure::of_system(|text, cause| text.error_randomness(cause), error.into())
    })?;
    let store = is_saved.then(|| Box::new(Sqlite::new(folder().as_deref())) as Box<dyn Store>);
    Ok(Profile::new(
        store,
        Host::new(clock::now, entropy),
        &Pack::english(),
    ))
}

/// The history with the words whose daily puzzles a command speaks of.
pub(crate) fn with_words(
    named: Option<Lang>,
    display: Display,
    text: &Catalogue,
) -> Result<Profile> {
    let profile = open(true)?;
    let lang = language::of_words(named, display, &profile);
    Ok(profile.with_pack(&language::pack_or_warning(lang, text)))
}

fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("WORDNOOK_HOME").filter(|folder| !folder.is_empty());
    let usual = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("wordnook"),
        )
    };
    chosen.map(PathBuf::from).or_else(usual)
}
