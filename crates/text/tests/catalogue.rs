//! The catalogue and the code agree, and a language brings its own plurals.

use std::fs;
use std::path::Path;

use wordnook_text::{CATALOGUES, Catalogue, ENGLISH, MESSAGES};

/// The product's Rust and TypeScript, without its tests.
fn source(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        match name {
            "tests" | "tests.rs" | "generated" | "node_modules" | "dist" => String::new(),
            _ if path.is_dir() => source(&path),
            _ if name.ends_with(".rs") || name.ends_with(".ts") => {
                fs::read_to_string(path).unwrap()
            }
            _ => String::new(),
        }
    };
    folder.read_dir().unwrap().map(read).collect()
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let source = source(&root.join("crates")) + &source(&root.join("web"));
    // A call may be broken before its dot.
    let source = String::from_iter(source.lines().map(str::trim));
    let is_used = |id: &str| {
        let name = id.replace('-', "_");
        let calls = [
            format!("text.{name}("),
            format!("self.{name}("),
            format!("say(\"{id}\""),
        ];
        let as_value = [")", ",", ";"].map(|end| format!("Catalogue::{name}{end}"));
        calls
            .iter()
            .chain(&as_value)
            .any(|usage| source.contains(usage))
    };
    let unused = MESSAGES.iter().map(|(id, _)| *id).filter(|id| !is_used(id));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

#[test]
fn every_catalogue_has_each_message_and_no_other() {
    for (language, source) in CATALOGUES {
        let text = Catalogue::new(source).unwrap();
        assert_eq!((text.check(), &*text.language_code()), (Ok(()), *language));
        let ids = source
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic));
        assert_eq!(ids.count(), MESSAGES.len(), "{language}");
    }
}

#[test]
fn a_missing_message_or_an_unknown_variable_is_named() {
    for (from, to, cause) in [
        (
            "list-or =",
            "list-nor =",
            "list-or is missing or is no Fluent",
        ),
        (
            "{ $others } or",
            "{ $others or",
            "list-or is missing or is no Fluent",
        ),
        (
            "{ $others } or",
            "{ $first } or",
            "list-or: Resolver error: Unknown variable: $first",
        ),
    ] {
        let catalogue = Catalogue::new(ENGLISH.replace(from, to).leak()).unwrap();
        let fault = catalogue.check().unwrap_err().to_string();
        assert!(fault.ends_with(cause), "{fault}");
    }
}

#[test]
fn polish_and_russian_count_1_2_5_and_21() {
    let counted = |code: &str, say: fn(&Catalogue, usize) -> String| {
        let text = Catalogue::of_language(code.parse().unwrap()).unwrap();
        [1, 2, 5, 21].map(|count| say(&text, count)).join(" ")
    };
    assert_eq!(
        counted("pl", Catalogue::list_size),
        "1 słowo 2 słowa 5 słów 21 słów"
    );
    assert_eq!(
        counted("ru", Catalogue::list_size),
        "1 слово 2 слова 5 слов 21 слово"
    );
    assert_eq!(
        counted("pl", Catalogue::guesses_left),
        "Została 1 próba. Zostały 2 próby. Zostało 5 prób. Zostało 21 prób."
    );
    assert_eq!(
        counted("ru", Catalogue::guesses_left),
        "Остался 1 ход. Осталось 2 хода. Осталось 5 ходов. Остался 21 ход."
    );
}

#[test]
fn no_answer_means_both_yes_and_no() {
    for text in Catalogue::all() {
        let (yes, no) = (text.answers_yes(), text.answers_no());
        assert!(
            !yes.split(' ')
                .any(|word| no.split(' ').any(|other| other == word)),
            "{yes}"
        );
    }
}
