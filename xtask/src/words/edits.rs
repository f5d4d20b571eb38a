//! The review: a language's files in `xtask/edits/`, and how they change what the recipe proposes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::blocked::Blocked;
use super::clue::Definition;
use super::pack::Facts;
use super::read;

/// Words, each with a definition.
type Entries = BTreeMap<String, String>;

#[derive(Default)]
pub(super) struct Edits {
    pub(super) accept: Vec<String>,
    pub(super) allow: Vec<String>,
    pub(super) block: Vec<String>,
    pub(super) easy: Vec<String>,
    pub(super) topics: BTreeMap<String, Entries>,
    define: Entries,
    drop: Vec<String>,
}

impl Edits {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let words = |name: &str| -> Result<Vec<String>> {
            Ok(read_file(&folder.join(name))?.into_keys().collect())
        };
        let mut define = BTreeMap::new();
        for (word, text) in read_folder(&folder.join("define"))?.into_values().flatten() {
            ensure!(!define.contains_key(&word), "{word} is defined twice");
            define.insert(word, text);
        }
        Ok(Self {
            accept: words("accept.txt")?,
            allow: words("allow.txt")?,
            block: words("block.txt")?,
            easy: words("easy.txt")?,
            topics: read_folder(&folder.join("topics"))?,
            define,
            // Only English has a recipe that proposes secrets.
            drop: match folder.ends_with("en") {
                true => words("drop.txt")?,
                false => Vec::new(),
            },
        })
    }

    /// Blocking or dropping a word overrules every other line about it, so one line is enough.
    pub(super) fn apply(
        &self,
        mut secrets: BTreeMap<String, Definition>,
        blocked: &Blocked,
        facts: &Facts,
    ) -> Result<BTreeMap<String, Definition>> {
        let is_kept = |word: &String| {
            self.drop.binary_search(word).is_err() && !blocked.lists(&facts.compared(word))
        };
        let mut written = self.define.clone();
        for (word, text) in self.topics.values().flatten() {
            if !secrets.contains_key(word) {
                written.entry(word.clone()).or_insert_with(|| text.clone());
            }
        }
        for word in self.easy.iter().filter(|word| is_kept(word)) {
            let is_secret = secrets.contains_key(word) || written.contains_key(word);
            ensure!(
                is_secret,
                "{word} is in easy.txt but is no secret: give it a line in define/"
            );
        }
        secrets.retain(|word, _| is_kept(word));
        let mut faults = Vec::new();
        for (word, text) in written.into_iter().filter(|(word, _)| is_kept(word)) {
            match Definition::own(&word, &text, blocked, facts) {
                Ok(definition) => drop(secrets.insert(word, definition)),
                Err(fault) => faults.push(fault.to_string()),
            }
        }
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        let mut by_key = BTreeMap::new();
        for word in secrets.keys() {
            if let Some(twin) = by_key.insert(facts.secret_key(word)?, word) {
                bail!("{twin} and {word} have the same letters, so only one can be a secret");
            }
        }
        Ok(secrets)
    }
}

/// Each file of a folder, by its name without the extension.
fn read_folder(folder: &Path) -> Result<BTreeMap<String, Entries>> {
    let mut files = BTreeMap::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        ensure!(
            name.bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()),
            "{} needs a name of the letters a to z, or a number",
            path.display()
        );
        files.insert(name.into_owned(), read_file(&path)?);
    }
    Ok(files)
}

fn read_file(path: &Path) -> Result<Entries> {
    let has_definitions = path.extension().is_some_and(|extension| extension == "tsv");
    parse(&read(path)?, has_definitions).with_context(|| format!("in {}", path.display()))
}

/// A word a line in alphabetical order, each with a tab and a definition or none, and `#` comments.
fn parse(text: &str, has_definitions: bool) -> Result<Entries> {
    let mut entries = Entries::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (word, definition) = line.split_once('\t').unwrap_or((line, ""));
        ensure!(
            word.trim_matches('*').chars().all(char::is_lowercase),
            "line {number}: {word:?} is not one word in lower case"
        );
        ensure!(
            definition.is_empty() != has_definitions && !definition.contains('\t'),
            "line {number}: a .txt file takes a word, and a .tsv file a word, a tab and a definition"
        );
        let is_in_order = entries
            .last_key_value()
            .is_none_or(|(last, _)| last.as_str() < word);
        ensure!(
            is_in_order,
            "line {number}: {word} is repeated or out of alphabetical order"
        );
        entries.insert(word.to_owned(), definition.to_owned());
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_line_is_named() {
        for (text, cause) in [
            ("b\tx\na\tx", "line 2: a is repeated or out of"),
            ("a\tx\na\ty", "line 2: a is repeated"),
            ("# note\nword", "line 2: a .txt file"),
            ("two words\tx", "line 1: \"two words\""),
        ] {
            let error = parse(text, true).unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }

    #[test]
    fn one_line_adds_or_removes_a_word() {
        let entries = |text| parse(text, true).unwrap();
        let edits = Edits {
            define: entries("dull\tnot lively\nrude\tnot polite\nsushi\tsushi rice with fish"),
            drop: vec!["dull".into()],
            ..Edits::default()
        };
        let facts = Facts::of("en");
        let apply = |word| {
            edits.apply(
                BTreeMap::new(),
                &Blocked::of(["rude", word], &[], &facts),
                &facts,
            )
        };
        let secrets = apply("vile").unwrap();
        assert_eq!(Vec::from_iter(secrets.keys()), ["sushi"]);
        assert_eq!(secrets["sushi"].clue, "___ rice with fish");
        assert!(apply("fish").is_err());
    }
}
