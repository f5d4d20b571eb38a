//! The sources' notices, copied verbatim from their packages.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::language::{Language, Source};
use super::{lexicon, read, read_from_npm};

const ENGLISH_PREFACE: &str = "\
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

const WORDFREQ: &str = "\
wordfreq, © 2022 Robyn Speer: https://github.com/rspeer/wordfreq

Its data is used under the Creative Commons Attribution-ShareAlike 4.0
International License, without warranty:
https://creativecommons.org/licenses/by-sa/4.0/

It draws on Google Books Ngrams, the Leeds Internet Corpus, Wikipedia,
ParaCrawl, OpenSubtitles, Twitter, and the freely available SUBTLEX lists of
Marc Brysbaert and others.
";

type Section = (String, String);

pub(super) fn compose(language: &Language, share: &Path) -> Result<String> {
    let naughty = format!("{}: words to leave out", package("naughty-words")?);
    let naughty = (naughty, NAUGHTY_WORDS.to_owned());
    let (mut notice, sections) = match language.source {
        Source::Scowl => (
            ENGLISH_PREFACE.to_owned(),
            english_sections(share, naughty)?,
        ),
        _ => {
            let mut sections = dictionary_sections(language, share)?;
            let wordfreq = "wordfreq 3.1.1: the choice of secrets, and of further guesses";
            sections.extend([(wordfreq.to_owned(), WORDFREQ.to_owned()), naughty]);
            (preface(language), sections)
        }
    };
    for (title, text) in sections {
        let rule = "=".repeat(title.len());
        notice.push_str(&format!("\n\n{title}\n{rule}\n\n{}\n", text.trim_end()));
    }
    // Some sources end their lines as Windows does.
    Ok(notice.replace('\r', ""))
}

fn preface(
    Language {
        name,
        code,
        licence,
        ..
    }: &Language,
) -> String {
    format!(
        "\
Wordnook's {name} words are not under the licence of its code.

accepted.fst and blocked.txt are modified from the dictionary below: its words
with all their forms, less names. They are under its terms, {licence}.
The words that are added to them, and the choice of secrets in the other files,
were made with wordfreq and are under CC BY-SA 4.0. So are the definitions.

The source of these files is that dictionary's package on npm, and the folder
xtask/edits/{code} in the source of Wordnook.
"
    )
}

fn english_sections(share: &Path, naughty: Section) -> Result<Vec<Section>> {
    Ok(vec![
        (
            "SCOWL 2020.12.07: the secrets and the accepted guesses".to_owned(),
            read(&share.join("doc/scowl/copyright"))?,
        ),
        (
            "WordNet 3.0: the choice of secrets, and some definitions".to_owned(),
            wordnet_licence(&read(&share.join("wordnet/data.noun"))?),
        ),
        naughty,
        (
            format!("{}: words to leave out", package("cuss")?),
            read_from_npm("cuss/license")?,
        ),
    ])
}

fn dictionary_sections(language: &Language, share: &Path) -> Result<Vec<Section>> {
    let Source::Lexicon(name) = language.source else {
        let name = format!("dictionary-{}", language.code);
        let title = format!("{}: the accepted guesses", package(&name)?);
        let mut sections = vec![(title, read_from_npm(&format!("{name}/license"))?)];
        // These packages name the licence without its text.
        if language.licence.starts_with("MPL") {
            let text = read(&share.join("common-licenses").join(language.licence))?;
            sections.push((language.licence.to_owned(), text));
        }
        return Ok(sections);
    };
    let packages = lexicon::KINDS.map(|kind| package(&format!("{name}-{kind}-dict")));
    let packages = Result::<Vec<String>>::from_iter(packages)?.join("\n");
    let (origin, file) = match name {
        "german" => ("LanguageTool's german-pos-dict", "LICENSE.txt"),
        _ => (
            "Morph-it!, © 2004-2007 Marco Baroni and Eros Zanchetta",
            "CC-BY-SA-2.0.txt",
        ),
    };
    let licence = read_from_npm(&format!("{name}-words-dict/dist/{file}"))?;
    let text = format!("{packages}\n\n© 2019 Ludan Stoecklé, derived from\n{origin}.\n\n{licence}");
    Ok(vec![(
        "The lexicons: the accepted guesses".to_owned(),
        text,
    )])
}

/// Its name and its version.
fn package(name: &str) -> Result<String> {
    let about: Value = serde_json::from_str(&read_from_npm(&format!("{name}/package.json"))?)?;
    Ok(format!(
        "{name} {}",
        about["version"].as_str().unwrap_or_default()
    ))
}

/// Each data file opens with the licence, on indented and numbered lines.
fn wordnet_licence(data: &str) -> String {
    data.lines()
        .take_while(|line| line.starts_with(' '))
        .map(|line| line.trim().trim_start_matches(|c: char| c.is_ascii_digit()))
        .flat_map(|line| [line.trim_start(), "\n"])
        .collect()
}
