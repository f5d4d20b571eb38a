//! From options, and the files that they name, to a set-up.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use wordnook_play::{Dictionary, Rules, Secrets, Setup, dictionary_notices, list_notices};

use crate::files::read_list;
use crate::options::PoolOptions;

/// Also returns what the player should know of the files.
pub(super) fn read(rules: Rules, pool: &PoolOptions) -> Result<(Setup, Vec<String>)> {
    let lang = pool.selection.lang.unwrap_or_default();
    let details = |path: &Path| format!("See: wordnook words {}", path.display());
    let mut setup = Setup {
        lang,
        length: pool.selection.length,
        ..Setup::new(rules, Secrets::BuiltIn(pool.selection.selection()))
    };
    let mut notices = Vec::new();
    if let Some(path) = &pool.words {
        let reading = read_list(path, lang)?;
        notices.extend(list_notices(&reading, rules, &details(path)));
        setup.secrets = Secrets::List(Arc::new(reading.list));
    }
    if let Some(path) = &pool.dictionary {
        let reading = read_list(path, lang)?;
        notices.extend(dictionary_notices(&reading, &details(path)));
        setup.dictionary = Dictionary::Own(Arc::new(reading.list));
    }
    Ok((setup, notices))
}
