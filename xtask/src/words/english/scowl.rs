//! SCOWL's word lists. A lower level holds commoner words.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::is_a_to_z;
use crate::words::read;

pub(super) struct Scowl(Vec<List>);

struct List {
    dialect: String,
    level: u8,
    text: String,
}

impl Scowl {
    pub(super) fn load(folder: &Path) -> Result<Self> {
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
        let mut lists = Vec::new();
        for entry in entries {
            let entry = entry?;
            let name = entry.file_name();
            let name = name.to_string_lossy();
            if let Some((dialect, level)) = name.split_once("-words.") {
                lists.push(List {
                    dialect: dialect.to_owned(),
                    level: level
                        .parse()
                        .with_context(|| format!("{name} has no level"))?,
                    text: read(&entry.path())?,
                });
            }
        }
        anyhow::ensure!(!lists.is_empty(), "{} has no word lists", folder.display());
        Ok(Self(lists))
    }

    /// The words of every dialect up to a level, without their accents.
    pub(super) fn all_dialects(&self, max_level: u8) -> impl Iterator<Item = String> {
        self.0
            .iter()
            .filter(move |list| list.level <= max_level)
            .flat_map(|list| list.text.lines())
            .map(|word| word.nfd().filter(|&c| !is_combining_mark(c)).collect())
            .filter(|word: &String| is_a_to_z(word))
    }

    /// The a-to-z words of American English up to a level, each with its lowest level.
    pub(super) fn american(&self, max_level: u8) -> BTreeMap<&str, u8> {
        let mut levels = BTreeMap::new();
        for list in &self.0 {
            if list.level <= max_level && matches!(&*list.dialect, "english" | "american") {
                for word in list.text.lines().filter(|word| is_a_to_z(word)) {
                    let level = levels.entry(word).or_insert(list.level);
                    *level = list.level.min(*level);
                }
            }
        }
        levels
    }
}
