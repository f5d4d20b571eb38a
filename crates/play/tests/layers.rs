//! The folders of this crate import one way.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Each may import only those before it.
const ORDER: [&str; 13] = [
    "host", "games", "setup", "deal", "round", "lists", "format", "history", "coach", "session",
    "view", "menu", "class",
];

fn source(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_folder_imports_only_those_beneath_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let names = root
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let expected = ORDER.into_iter().chain(["lib.rs"]).map(str::to_owned);
    assert_eq!(BTreeSet::from_iter(names), BTreeSet::from_iter(expected));
    for (place, folder) in ORDER.into_iter().enumerate() {
        let source = source(&root.join(folder));
        assert!(!source.contains("super::super"), "{folder}");
        for path in source.split("crate::").skip(1) {
            let imported = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(
                ORDER[..=place].contains(&imported),
                "{folder} imports '{imported}'"
            );
        }
    }
}
