//! The sources' notices, copied verbatim from their packages.

use std::path::Path;

use anyhow::Result;

use super::read;

const PREFACE: &str = "\
Wordnook's code is licensed under MIT OR Apache-2.0. Its English words and
definitions are selected and adapted from the works below, under their terms.

The accepted guesses include the UK Advanced Cryptics Dictionary:
Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
Its full notice is part of SCOWL's.
";

const NAUGHTY_WORDS: &str = "\
List of Dirty, Naughty, Obscene, and Otherwise Bad Words
© 2012–2020 Shutterstock, Inc.
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words

Used under the Creative Commons Attribution 4.0 International License, without
warranty: https://creativecommons.org/licenses/by/4.0/
";

pub(super) fn compose(share: &Path, node_modules: &Path) -> Result<String> {
    let sections = [
        (
            "SCOWL 2020.12.07: the secrets and the accepted guesses",
            read(&share.join("doc/scowl/copyright"))?,
        ),
        (
            "WordNet 3.0: the choice of secrets, and some definitions",
            wordnet_licence(&read(&share.join("wordnet/data.noun"))?),
        ),
        (
            "naughty-words 1.2.0: words to leave out",
            NAUGHTY_WORDS.to_owned(),
        ),
        (
            "cuss 2.2.0: words to leave out",
            read(&node_modules.join("cuss/license"))?,
        ),
    ];
    let mut notice = PREFACE.to_owned();
    for (title, text) in sections {
        let rule = "=".repeat(title.len());
        notice.push_str(&format!("\n\n{title}\n{rule}\n\n{}\n", text.trim_end()));
    }
    Ok(notice)
}

/// Each data file opens with the licence, on indented and numbered lines.
fn wordnet_licence(data: &str) -> String {
    data.lines()
        .take_while(|line| line.starts_with(' '))
        .map(|line| line.trim().trim_start_matches(|c: char| c.is_ascii_digit()))
        .flat_map(|line| [line.trim_start(), "\n"])
        .collect()
}
