//! The generator of the built-in word data. `docs/words.md` gives the recipe.

mod blocked;
mod clue;
mod edits;
mod english;
mod hunspell;
mod language;
mod lexicon;
mod notice;
mod pack;
mod written;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::generated::{Output, read};
use crate::program::in_project;
use edits::Edits;
use language::{LANGUAGES, Language, Source};

/// What to rebuild, and from where.
#[derive(clap::Args)]
pub(crate) struct Sources {
    /// The languages to rebuild, in place of all
    #[arg(value_parser = LANGUAGES.map(|language| language.code))]
    codes: Vec<String>,
    /// The folder that holds Debian's dict/scowl, wordnet, doc/scowl and common-licenses
    #[arg(long, value_name = "DIR", default_value = "/usr/share")]
    share: PathBuf,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|language| language.code)
}

pub(crate) fn folder(code: &str) -> PathBuf {
    in_project("crates/words/data").join(code)
}

pub(crate) fn rebuild(sources: &Sources) -> Result<()> {
    let is_wanted = |language: &&Language| {
        sources.codes.is_empty() || sources.codes.iter().any(|code| code == language.code)
    };
    for language in LANGUAGES.iter().filter(is_wanted) {
        sources
            .rebuild(language)
            .with_context(|| format!("cannot make the pack {}", language.code))?;
    }
    Ok(())
}

impl Sources {
    fn rebuild(&self, language: &Language) -> Result<()> {
        let folder = folder(language.code);
        let facts = pack::Facts::read(&folder, language)?;
        let edits = Edits::read(&in_project("xtask/edits").join(language.code))?;
        let draft = match language.source {
            Source::Scowl => english::draft(&self.share, &edits, &facts),
            Source::Hunspell => written::draft(hunspell::read, &edits, &facts),
            Source::Lexicon(name) => {
                written::draft(|_, entry| lexicon::read(name, entry), &edits, &facts)
            }
        }?;
        let (mut files, counts) = draft.into_files(&edits, &facts)?;
        files.push(("NOTICE", notice::compose(language, &self.share)?.into()));
        for (name, bytes) in files {
            self.output.put(&folder.join(name), &bytes, "words")?;
        }
        Ok(writeln!(io::stdout(), "{}: {counts}", language.code)?)
    }
}

fn read_from_npm(file: &str) -> Result<String> {
    read(&in_project("xtask/node_modules").join(file)).context("try `npm ci --prefix xtask`")
}
