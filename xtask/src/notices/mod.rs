//! The notices of the code that the program and the page hold.

mod licence;
mod packages;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};

use anyhow::{Context, Result};
use textwrap::{Options, WordSplitter};

use crate::generated::{Output, read};
use crate::program::in_project;
use licence::Licences;
use packages::Package;

const WIDTH: usize = 80;

const RUST: &str = "Rust's standard library is copyright The Rust Project Developers, and is used\n\
under the same terms.";
const SQLITE: &str = "SQLite is in the public domain.";

/// The bindings of the static program's allocator keep the licence of its C code apart.
const OF_MIMALLOC: &str = "mimalloc/LICENSE";

/// Vite's file goes on with the packages within the tool, of which nothing reaches the page.
const OF_THE_TOOL: &str = "# Licenses of bundled dependencies";

pub(crate) fn write(output: &Output) -> Result<()> {
    let program = compose(&packages::of_program()?, &[RUST, SQLITE])?;
    // Few hosts name the encoding of a text file, and a browser then goes by this mark.
    let page = format!("\u{feff}{}", compose(&packages::of_page()?, &[RUST])?);
    for (path, text) in [
        ("crates/wordnook/NOTICE", program),
        ("web/public/licences.txt", page),
    ] {
        output.put(&in_project(path), text.as_bytes(), "notices")?;
    }
    Ok(())
}

/// Each text stands once, under all the packages that have it.
fn compose(packages: &[Package], others: &[&str]) -> Result<String> {
    let mut by_words: BTreeMap<String, (BTreeSet<&str>, String)> = BTreeMap::new();
    for package in packages {
        let name = &*package.name;
        for text in texts(package).with_context(|| format!("cannot ship {name}"))? {
            let words = String::from_iter(text.split_whitespace());
            by_words
                .entry(words)
                .or_insert((BTreeSet::new(), text))
                .0
                .insert(name);
        }
    }
    let own = read(&in_project("LICENSE-MIT"))?;
    let mut sections = vec![section(
        "Wordnook's code",
        &format!("{own}\n{}", others.join("\n")),
    )];
    let sorted = BTreeSet::from_iter(by_words.into_values());
    sections.extend(
        sorted
            .into_iter()
            .map(|(names, text)| section(&Vec::from_iter(names).join(", "), &text)),
    );
    writeln!(io::stdout(), "{} packages", packages.len())?;
    Ok(sections.join("\n\n"))
}

fn section(title: &str, text: &str) -> String {
    let whole_names = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    let title = textwrap::fill(title, whole_names);
    let lines = text
        .trim_end()
        .lines()
        .skip_while(|line| line.trim().is_empty());
    let text = Vec::from_iter(lines.map(str::trim_end)).join("\n");
    format!("{title}\n{}\n\n{text}\n", "=".repeat(WIDTH))
}

fn texts(package: &Package) -> Result<Vec<String>> {
    let licences = Licences::choose(&package.licence)?;
    let mut texts = Vec::new();
    let top = fs::read_dir(&package.folder).context("try `npm ci --prefix web`")?;
    let gathered = fs::read_dir(package.folder.join("LICENSES"));
    for entry in top.chain(gathered.into_iter().flatten()) {
        let path = entry?.path();
        if path.is_file() && licences.need(&path.strip_prefix(&package.folder)?.to_string_lossy()) {
            let text = read(&path)?;
            texts.extend(text.split(OF_THE_TOOL).next().map(str::to_owned));
        }
    }
    if texts.is_empty() {
        let usual = licences.taken.iter().map(|name| usual_text(name, package));
        texts = usual.collect::<Result<_>>()?;
    }
    if package.name == "libmimalloc-sys" {
        texts.push(read(&package.folder.join(OF_MIMALLOC))?);
    }
    Ok(texts)
}

/// For a package that was published without the text of its licence.
fn usual_text(licence: &str, package: &Package) -> Result<String> {
    let text = spdx::license_id(licence).context("no such licence")?.text();
    let holders = match package.authors.is_empty() {
        true => format!("the authors of {}", package.name),
        false => package.authors.join(", "),
    };
    Ok(text.replace("<year> <copyright holders>", &holders))
}
