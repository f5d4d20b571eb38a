//! The generator of the built-in word data. `docs/words.md` gives the recipe.

mod blocked;
mod clue;
mod definition;
mod inflection;
mod notice;
mod scowl;
mod secrets;
mod wordnet;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use blocked::Blocked;
use definition::Definition;
use scowl::Scowl;
use secrets::Secret;
use wordnet::WordNet;

const ACCEPTED_LENGTHS: RangeInclusive<usize> = 3..=15;
const ACCEPTED_LEVEL: u8 = 80;

const INSTALL_DEBIAN: &str = "apt-get install scowl wordnet-base wordnet-sense-index";
const INSTALL_NPM: &str = "npm ci --prefix xtask";

/// Where the sources are installed.
#[derive(clap::Args)]
pub(crate) struct Sources {
    /// The folder that holds Debian's dict/scowl, wordnet and doc/scowl
    #[arg(long, value_name = "DIR", default_value = "/usr/share")]
    share: PathBuf,
}

pub(crate) fn rebuild(sources: &Sources) -> Result<()> {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    let npm = xtask.join("node_modules");
    let debian_help = || format!("a source is unusable; try `{INSTALL_DEBIAN}`");
    let scowl = Scowl::load(&sources.share.join("dict/scowl")).with_context(debian_help)?;
    let wordnet = WordNet::load(&sources.share.join("wordnet")).with_context(debian_help)?;
    let mut blocked = Blocked::published(&npm)
        .with_context(|| format!("a block list is unusable; try `{INSTALL_NPM}`"))?;
    blocked.extend(read_edits(&xtask.join("edits/block.txt"))?);

    let mut accepted: BTreeSet<String> = scowl.all_dialects(ACCEPTED_LEVEL).collect();
    accepted.extend(read_edits(&xtask.join("edits/accept.txt"))?);
    accepted.retain(|word| ACCEPTED_LENGTHS.contains(&word.len()));
    let secrets = secrets::choose(&scowl, &wordnet, &blocked);
    let easy = secrets.iter().filter(|secret| secret.is_easy);

    let files = [
        ("accepted.txt", by_length(accepted.iter())),
        ("secrets.txt", by_length(secrets.iter().map(|s| &s.word))),
        ("easy.txt", by_length(easy.map(|secret| &secret.word))),
        ("definitions.tsv", secrets.iter().map(entry).collect()),
        ("NOTICE", notice::compose(&sources.share, &npm)?),
    ];
    for (name, text) in files {
        let path = xtask.join("../crates/words/data").join(name);
        fs::write(&path, &text).with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(io::stdout(), "{name}: {} lines", text.lines().count())?;
    }
    Ok(())
}

/// Sorted by length and then by spelling, so that each length is a fixed-width array.
fn by_length<'a>(words: impl Iterator<Item = &'a String>) -> String {
    let mut words: Vec<&String> = words.collect();
    words.sort_by_key(|&word| (word.len(), word));
    words.into_iter().flat_map(|word| [word, "\n"]).collect()
}

/// A line of `definitions.tsv`. The clue is left out where nothing had to be masked.
fn entry(secret: &Secret) -> String {
    let (word, Definition { text, clue }) = (&secret.word, &secret.definition);
    if clue == text {
        format!("{word}\t{text}\n")
    } else {
        format!("{word}\t{text}\t{clue}\n")
    }
}

/// Reads one of the project's own lists: a word a line, and `#` comments.
fn read_edits(path: &Path) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for (index, line) in read(path)?.lines().map(str::trim).enumerate() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        anyhow::ensure!(
            is_a_to_z(line),
            "{}, line {}: {line:?} is not one word of the letters a to z",
            path.display(),
            index + 1
        );
        words.push(line.to_owned());
    }
    Ok(words)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn is_a_to_z(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
}
