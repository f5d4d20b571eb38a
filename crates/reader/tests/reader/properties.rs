//! What holds for any list, and for any bytes.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::json;
use wordnook_rules::Lang;
use wordnook_words::List;

use super::*;

/// The entries in one of the forms that have no other reading.
fn write(entries: &[(String, String)], form: usize) -> Result<String, Vec<u8>> {
    let lines = |line: &dyn Fn(usize, &str, &str) -> String| {
        String::from_iter(
            entries
                .iter()
                .zip(1..)
                .map(|((word, clue), n)| line(n, word, clue) + "\n"),
        )
    };
    let rows = entries
        .iter()
        .map(|(word, clue)| vec![&**clue, "7", &**word]);
    let rows = Vec::from_iter([vec!["Clue", "Level", "Word"]].into_iter().chain(rows));
    match form {
        0 => Ok(lines(&|_, word, clue| format!("{word}: {clue}"))),
        1 => Ok("Week 3\n\n".to_owned() + &lines(&|n, word, clue| format!("{n}. {word} - {clue}"))),
        2..=4 => {
            let mut writer = csv::WriterBuilder::new()
                .delimiter(b",;\t"[form - 2])
                .from_writer(Vec::new());
            rows.iter()
                .for_each(|row| writer.write_record(row).unwrap());
            Ok(String::from_utf8(writer.into_inner().unwrap()).unwrap())
        }
        5 => Err(xlsx(&[&rows])),
        6 => Err(ods(&ods_rows(&rows))),
        7 => Ok(lines(&|_, word, _| format!(" {word}\u{a0}"))),
        8 => {
            Ok("# words\n".to_owned() + &lines(&|_, word, _| format!("• {}", word.to_uppercase())))
        }
        9 => Ok(json!(Vec::from_iter(entries.iter().map(|(word, _)| word))).to_string()),
        10 => Ok(json!(BTreeMap::from_iter(entries.to_vec())).to_string()),
        11 => Ok(format!(
            "{:#}",
            json!({"words": Vec::from_iter(entries.iter().map(|(word, clue)| json!({"clue": clue, "word": word})))})
        )),
        12 => Ok("# List\n\n| Word | Clue |\n|---|---|\n".to_owned()
            + &lines(&|_, word, clue| format!("| {word} | {clue} |"))),
        13 => {
            Ok("## Week 1\n\n".to_owned()
                + &lines(&|_, word, clue| format!("- **{word}**: {clue}")))
        }
        14 => {
            Ok("# Glossary\n".to_owned() + &lines(&|_, word, clue| format!("\n{word}\n: {clue}")))
        }
        _ => Ok("#separator:tab\n#html:true\n#deck column:1\n".to_owned()
            + &lines(&|_, word, clue| {
                format!("Deck\t<b>{word}</b>\t{}", clue.replace('"', "&quot;"))
            })),
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_list_in_any_unambiguous_form_reads_back_the_same(
        entries in prop::sample::select(&["[b-dñé]{2,6}([ '-][b-d]{2})?", "[жш]{2,6}", "[שם]{2,6}"][..]).prop_flat_map(|word| {
            prop::collection::btree_map(word, "[b-d][b-d,;:\"é.-]{0,6}( [b-d,;\"]{1,4}){0,3}", 1..8)
        }),
        form in 0..16usize,
        line_end in "\n|\r\n|\r",
        encoding in 0..4,
    ) {
        let entries = Vec::from_iter(entries);
        let bytes = write(&entries, form).map_or_else(|bytes| bytes, |text| {
            let text = text.replace('\n', &line_end);
            match encoding {
                0 => text.into_bytes(),
                1 => format!("\u{feff}{text}").into_bytes(),
                2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            }
        });
        let expected = entries.iter().map(|(word, clue)| if !(7..10).contains(&form) { format!("{word}={clue}") } else { word.clone() });
        let reading = read(&bytes).unwrap();
        prop_assert_eq!(summary(&reading), Vec::from_iter(expected).join("|"));
        let stored = List::from_lines(&reading.list.to_lines(), Lang::default()).unwrap();
        prop_assert!(stored.entries().eq(reading.list.entries()));
    }

    #[test]
    fn no_bytes_make_the_reader_panic(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "(word|Clue|é|[ab1,;:\t\"'|/#.\n\r -]){0,40}".prop_map(String::into_bytes),
            "(\\[|\\]|\\{\"word\":|\\{\"a\":|\\}|,|\"é\"|1|null){0,16}".prop_map(String::into_bytes),
            "(#separator:tab\n|#html:true\n|#deck column:[0-3]\n){1,3}(<br>|<|>|&amp;|\\{\\{c1::|\\}\\}|\\[sound:|[aé\t\n\"]){0,20}".prop_map(String::into_bytes),
            "(\n## |\n- |\n1. |\n: |\\*\\*|\n\\|-\\|--\\|\n|```|[aé|\n (\\[]){0,25}".prop_map(String::into_bytes),
            (0..5000usize, any::<u8>()).prop_map(|(index, byte)| {
                let mut book = include_bytes!("../cases/lists/title-and-header.xlsx").to_vec();
                let index = index % book.len();
                book[index] = byte;
                book
            }),
        ],
    ) {
        if let Ok(reading) = read(bytes) {
            prop_assert!(!reading.list.is_empty());
            prop_assert!(!reading.layouts.is_empty());
        }
    }
}
