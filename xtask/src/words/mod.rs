//! The generator of the built-in word data. `docs/words.md` gives the recipe.

mod blocked;
mod clue;
mod definition;
mod edits;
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
use edits::Edits;
use scowl::Scowl;
use wordnet::WordNet;
use wordnook_rules::{Lang, count_letters};
use wordnook_words::compile_accepted;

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
    /// Write nothing, and fail if the committed data differs
    #[arg(long)]
    check: bool,
}

pub(crate) fn rebuild(sources: &Sources) -> Result<()> {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    let npm = xtask.join("node_modules");
    let debian_help = || format!("a source is unusable; try `{INSTALL_DEBIAN}`");
    let scowl = Scowl::load(&sources.share.join("dict/scowl")).with_context(debian_help)?;
    let wordnet = WordNet::load(&sources.share.join("wordnet")).with_context(debian_help)?;
    let mut blocked = Blocked::published(&npm)
        .with_context(|| format!("a block list is unusable; try `{INSTALL_NPM}`"))?;
    let edits = Edits::read(&xtask.join("edits/en"))?;
    blocked.extend(edits.block.clone());

    let secrets = edits.apply(secrets::choose(&scowl, &wordnet, &blocked), &blocked)?;
    let mut accepted: BTreeSet<String> = scowl.all_dialects(ACCEPTED_LEVEL).collect();
    accepted.extend(edits.accept.iter().chain(secrets.keys()).cloned());
    accepted.retain(|word| ACCEPTED_LENGTHS.contains(&letters(word)));
    let is_secret = |word: &&String| secrets.contains_key(*word);
    // Pudding only looks like an inflection of a blocked word.
    let is_blocked = |word: &&String| blocked.occurs_in(word) && !is_secret(word);
    let mut topics = String::new();
    for (topic, words) in &edits.topics {
        for (word, text) in words.iter().filter(|(word, _)| is_secret(word)) {
            let definition = definition::own(word, text, &blocked)?;
            topics.extend([topic, "\t", &entry((word, &definition))]);
        }
    }

    let files = [
        ("blocked.txt", by_length(accepted.iter().filter(is_blocked))),
        ("secrets.txt", by_length(secrets.keys())),
        ("easy.txt", by_length(edits.easy.iter().filter(is_secret))),
        ("definitions.tsv", secrets.iter().map(entry).collect()),
        ("topics.tsv", topics),
        ("NOTICE", notice::compose(&sources.share, &npm)?),
    ];
    let folder = xtask.join("../crates/words/data/en");
    for (name, text) in files {
        sources.put(&folder.join(name), text.as_bytes())?;
        writeln!(io::stdout(), "{name}: {} lines", text.lines().count())?;
    }
    writeln!(io::stdout(), "accepted.fst: {} words", accepted.len())?;
    let keys = accepted.into_iter().map(|word| (letters(&word), word));
    sources.put(&folder.join("accepted.fst"), &compile_accepted(keys))
}

impl Sources {
    fn put(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let name = path.display();
        if !self.check {
            return fs::write(path, bytes).with_context(|| format!("cannot write {name}"));
        }
        anyhow::ensure!(
            fs::read(path).is_ok_and(|stored| stored == bytes),
            "{name} is out of date: run `cargo xtask words`"
        );
        Ok(())
    }
}

fn letters(word: &str) -> usize {
    count_letters(word, Lang::default())
}

/// Sorted by length and then by spelling, as a pack searches them.
fn by_length<'a>(words: impl Iterator<Item = &'a String>) -> String {
    let mut words: Vec<&String> = words.collect();
    words.sort_by_cached_key(|&word| (letters(word), word));
    words.into_iter().flat_map(|word| [word, "\n"]).collect()
}

/// A line of `definitions.tsv`. The clue is left out where nothing had to be masked.
fn entry((word, Definition { text, clue }): (&String, &Definition)) -> String {
    if clue == text {
        format!("{word}\t{text}\n")
    } else {
        format!("{word}\t{text}\t{clue}\n")
    }
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn is_a_to_z(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
}
