//! The sample files, with their right results.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::*;

fn case(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(path)
}

/// Each sample of a folder as it was read, with what is expected of it.
fn samples(folder: &str) -> Vec<(String, Reading, Value)> {
    let expected = fs::read(case(folder).join("expected.json")).unwrap();
    let expected: serde_json::Map<_, _> = serde_json::from_slice(&expected).unwrap();
    let sample = |(name, expected): (String, Value)| {
        let path = case(folder).join(&name);
        let choices = Choices {
            lang: expected["lang"]
                .as_str()
                .unwrap_or_default()
                .parse()
                .unwrap_or_default(),
            affixes: fs::read(path.with_extension("aff")).unwrap_or_default(),
            ..Choices::default()
        };
        (
            name,
            Reading::of_file(&fs::read(path).unwrap(), &choices).unwrap(),
            expected,
        )
    };
    expected.into_iter().map(sample).collect()
}

#[test]
fn every_simple_sample_gives_its_entries() {
    let samples = samples("lists");
    assert_eq!(samples.len(), 15);
    for (name, reading, expected) in samples {
        let entries = reading.list.entries();
        let got = [
            Value::from_iter(entries.clone().map(|entry| entry.word)),
            Value::from_iter(entries.filter_map(|entry| entry.clue)),
            Value::from_iter(reading.skipped.iter().map(|skipped| skipped.line)),
        ];
        let wanted = ["words", "clues", "skipped_lines"]
            .map(|field| expected.get(field).cloned().unwrap_or(json!([])));
        assert_eq!(got, wanted, "{name}");
        assert_eq!(
            warnings(&reading).is_empty(),
            name != "windows-1252.txt",
            "{name}"
        );
    }
}

#[test]
fn every_kept_list_gives_its_entries() {
    let samples = samples("kept-lists");
    assert_eq!(samples.len(), 28);
    for (name, reading, expected) in samples {
        let entries = reading.list.entries().map(|entry| (entry.word, entry.clue));
        assert_eq!(Value::from_iter(entries), expected["words"], "{name}");
        let is_doubtful =
            ["header-played.csv", "polish-1250.txt", "wide-table.txt"].contains(&name.as_str());
        assert_eq!(
            warnings(&reading).is_empty(),
            !is_doubtful,
            "{name}: {}",
            warnings(&reading)
        );
    }
}

#[test]
fn empty_cells_do_not_make_a_workbook_too_large() {
    let read = |name: &str| read(fs::read(case("accidents").join(name)).unwrap()).unwrap();
    assert_eq!(summary(&read("stray-cell.ods")), "cat|dog|hen|!1048576");
    assert!(sections(&read("far-cells.ods")).ends_with("S18:3|S19:3"));
    assert_eq!(
        read("far-column.xlsx").layouts[0].clues.first(),
        Some(&16384)
    );
}
