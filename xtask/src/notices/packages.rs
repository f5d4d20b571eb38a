//! The packages of others that end up in the program and in the page.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::generated::read;
use crate::program::{cargo, in_project, output};

/// Every system for which the program is built or checked.
const SYSTEMS: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-unknown-linux-musl",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
];

const MODULES: [&str; 5] = [
    "wordnook-engine",
    "wordnook-qr",
    "wordnook-web-coach",
    "wordnook-web-reader",
    "wordnook-workbook",
];

/// A tool of the build, but it writes its loader of scripts into the page.
const BUNDLER: &str = "node_modules/vite";

pub(super) struct Package {
    pub(super) name: String,
    /// An SPDX expression.
    pub(super) licence: String,
    pub(super) authors: Vec<String>,
    pub(super) folder: PathBuf,
}

pub(super) fn of_program() -> Result<Vec<Package>> {
    crates(&["wordnook"], &SYSTEMS)
}

pub(super) fn of_page() -> Result<Vec<Package>> {
    let mut packages = crates(&MODULES, &["wasm32-unknown-unknown"])?;
    let lock: Value = serde_json::from_str(&read(&in_project("web/package-lock.json"))?)?;
    let locked = lock["packages"].as_object().context("no packages")?;
    let is_shipped = |(path, entry): &(&String, &Value)| {
        *path == BUNDLER || !path.is_empty() && entry["dev"].is_null()
    };
    packages.extend(
        locked
            .iter()
            .filter(is_shipped)
            .map(|(path, entry)| Package {
                name: path.replace("node_modules/", ""),
                licence: text(&entry["license"]),
                authors: Vec::new(),
                folder: in_project("web").join(path),
            }),
    );
    Ok(packages)
}

/// `cargo metadata` alone would count the features of the tests and the tools too.
fn crates(roots: &[&str], targets: &[&str]) -> Result<Vec<Package>> {
    let mut arguments = vec!["tree", "--edges=normal,no-proc-macro", "--prefix=none"];
    arguments.extend(roots.iter().flat_map(|root| ["--package", root]));
    arguments.extend(targets.iter().flat_map(|target| ["--target", target]));
    let tree = output(cargo().arg("--color=never").args(arguments))?;
    let linked = BTreeSet::from_iter(tree.lines());
    let metadata = output(cargo().args(["metadata", "--format-version=1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let is_linked = |entry: &&Value| {
        let line = format!("{} v{}", text(&entry["name"]), text(&entry["version"]));
        !entry["source"].is_null() && linked.contains(&*line)
    };
    let package = |entry: &Value| Package {
        name: text(&entry["name"]),
        licence: text(&entry["license"]),
        authors: Vec::from_iter(entry["authors"].as_array().into_iter().flatten().map(text)),
        folder: Path::new(&text(&entry["manifest_path"])).with_file_name(""),
    };
    let all = metadata["packages"].as_array().context("no packages")?;
    Ok(all.iter().filter(is_linked).map(package).collect())
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
