//! Lists as people save them.

use std::io::{Cursor, Write};
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use wordnook_reader::{ListError, Reading};
use wordnook_rules::Lang;
use wordnook_text::{Catalogue, Say};
use wordnook_words::List;

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ListError> {
    Reading::of_file(bytes.as_ref(), Lang::default())
}

/// `word=clue` for each entry, and then `!line` for each that was skipped.
fn summary(reading: &Reading) -> String {
    let entries = reading.list.entries().map(|entry| match entry.clue {
        Some(clue) => format!("{}={clue}", entry.word),
        None => entry.word.to_owned(),
    });
    let skipped = reading
        .skipped
        .iter()
        .map(|skipped| format!("!{}", skipped.line));
    Vec::from_iter(entries.chain(skipped)).join("|")
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let got = cases
        .iter()
        .map(|(text, expected)| (text, read(text).map(|r| summary(&r)), expected));
    let wrong = Vec::from_iter(got.filter(|(_, got, expected)| got.as_deref() != Ok(expected)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table table:name=\"One\">\
         {rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    );
    zip(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn ods_rows(rows: &[Vec<&str>]) -> String {
    let cell = |text: &&str| {
        format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |cells: &Vec<&str>| {
        format!(
            "<table:table-row>{}</table:table-row>",
            String::from_iter(cells.iter().map(cell))
        )
    };
    rows.iter().map(row).collect()
}

fn xlsx(sheets: &[&[Vec<&str>]]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    for rows in sheets {
        book.add_worksheet()
            .write_row_matrix(1, 1, rows.to_vec())
            .unwrap();
    }
    book.save_to_buffer().unwrap()
}

#[test]
fn every_sample_gives_its_expected_entry() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/lists");
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 15);
    for (name, expected) in expected.as_object().unwrap() {
        let reading = read(std::fs::read(folder.join(name)).unwrap()).unwrap();
        let entries = reading.list.entries();
        let or_none = |field: &str| expected.get(field).cloned().unwrap_or(json!([]));
        assert_eq!(
            Value::from_iter(entries.clone().map(|e| e.word)),
            expected["words"],
            "{name}"
        );
        assert_eq!(
            Value::from_iter(entries.filter_map(|e| e.clue)),
            or_none("clues"),
            "{name}"
        );
        assert_eq!(
            Value::from_iter(reading.skipped.iter().map(|s| s.line)),
            or_none("skipped_lines"),
            "{name}"
        );
    }
}

#[test]
fn typed_lists() {
    assert_reads(&[
        ("cat\rdog\r\n\r\nc0w\u{2028}hen", "cat|dog|hen|!4"),
        (
            "• cat\n-dog\n(3) cow\n4 - hen\n5\tpig\na) elk\n- [ ] fox\n3D",
            "cat|dog|cow|hen|pig|elk|fox|!8",
        ),
        (
            "cat, dog,\ncow, ice cream,\nhen.",
            "cat|dog|cow|ice cream|hen",
        ),
        ("cat; dog; cow", "cat|dog|cow"),
        ("cat, dog", "cat|dog"),
        ("1. cat, 2. dog, 3. cow", "cat|dog|cow"),
        ("\"cat\", 'dog', “cow”", "cat|dog|cow"),
        ("Week 12: cat, dog, cow", "cat|dog|cow"),
        (
            "question, answer, table\nchair, desk, pen",
            "question|answer|table|chair|desk|pen",
        ),
        ("cat\nword\ndog", "cat|word|dog"),
        ("word", "word"),
        ("```\nca\u{ad}t\0\n```", "cat"),
    ]);
}

#[test]
fn titles() {
    assert_reads(&[
        ("Animals\n\ncat\ndog", "cat|dog"),
        ("Animals:\ncat\ndog\n\nBirds:\nhen", "cat|dog|hen|!5"),
        ("Animals\n=======\ncat", "cat"),
        ("Animals\n\ncat\n\ndog", "cat|dog"),
        ("Spelling words\ncat\ndog", "cat|dog"),
        ("Words\ncat: pet\ndog: friend", "cat=pet|dog=friend"),
        (
            "Week 12, animals\n\ncat,pet\ndog,friend",
            "cat=pet|dog=friend",
        ),
        ("cat\n\ndog\n\ncow\n", "cat|dog|cow"),
        ("1. cat\n\n2. dog\n3. cow", "cat|dog|cow"),
        (
            "cat,pet\n\ndog,friend\ncow,milk",
            "cat=pet|dog=friend|cow=milk",
        ),
    ]);
    assert!(
        read("cat\n\ndog\ncow")
            .unwrap()
            .warnings(&Catalogue::english())[0]
            .contains("'cat', was taken for the title")
    );
}

#[test]
fn clues_and_tables() {
    assert_reads(&[
        (
            "x-ray - a picture: of bones\ncat: a pet, furry\ndog:\ncow – milk\nhen",
            "x-ray=a picture: of bones|cat=a pet, furry|dog|cow=milk|hen",
        ),
        (
            "cat,a pet: furry\ndog,a friend; loyal",
            "cat=a pet: furry|dog=a friend; loyal",
        ),
        (
            "cat, \"a pet, \"\"Tom\"\"\"\ndog, \"a\nfriend\"\nc0w,x",
            "cat=a pet, \"Tom\"|dog=a friend|!4",
        ),
        ("cat\t\"a pet\ndog\tfriend", "cat=\"a pet|dog=friend"),
        (
            "cat,a pet\ndog\ncow,it gives milk, and moos",
            "cat=a pet|dog|cow=it gives milk, and moos",
        ),
        ("gato\tcat\nperro\t\n\tthe cow", "gato=cat|perro|!3"),
        ("gato,cat,1\nperro,dog,2", "gato=cat|perro=dog"),
        ("1,gato,cat\n2,perro,dog", "gato=cat|perro=dog"),
        ("word,palabra\ncat,gato", "word=palabra|cat=gato"),
        ("Spanish,English\ngato,cat", "gato=cat"),
        ("sep=;\n#;Meaning;Term\n1;pet;cat\n2;lost;", "cat=pet|!4"),
        ("Clue,Word\nNote: a pet,cat", "cat=Note: a pet"),
        (
            "Word,Clue\ncat,a pet, furry\nWord,Clue\nTotal,2",
            "cat=a pet, furry|!4",
        ),
        ("Week 12\nBy,Ms Smith\nWord,Level\ncat,1\ndog,2", "cat|dog"),
        ("Animal,Clue\ncat,pet", "cat=pet"),
        ("Clue,Word\n\"a\npet\",cat", "cat=a pet"),
        ("Spelling\n\nWord\ncat\ndog", "cat|dog"),
        (
            "#separator:tab\n#tags column:3\ngato\tcat\tpets\nvaca\tcow\tfarm",
            "gato=cat|vaca=cow",
        ),
        (
            "#separator:tab\n#deck column:1\nSpanish\tgato\tcat",
            "gato=cat",
        ),
        ("| Word | Clue |\n|---|---|\n| cat | pet |", "cat=pet"),
        ("cat\nCat: pet\ncat: other", "cat=pet; other"),
    ]);
}

#[test]
fn worksheets_and_flash_cards() {
    assert_reads(&[
        ("1,cat,,3,cow\n2,dog,,4,hen", "cat|cow|dog|hen"),
        ("1. cat\t3. cow\n2. dog\t4. hen", "cat|cow|dog|hen"),
        ("1. cat    3. cow\n2. dog", "cat|cow|dog"),
        ("cat    a pet\ndog    a friend", "cat=a pet|dog=a friend"),
        (
            "Word,Clue,Word,Clue\ncat,pet,cow,milk\ndog,friend",
            "cat=pet|cow=milk|dog=friend",
        ),
        ("Week 1,Week 2\ncat,cow\n,hen", "cat|cow|hen"),
        (
            "Autumn - Year 2\nWeek,Pattern,Word 1,Word 2\n1,short a,cat,hat",
            "cat|hat",
        ),
        ("Week,Word\n1,cat\n1,dog", "cat|dog"),
        ("Word,Look,Say,Cover\ncat,,,\ndog", "cat|dog"),
        (
            "Our List\nName: ____\n\n1. cat\nThe cat sat.\nHard Ones\n2. ice cream",
            "cat|ice cream|!1|!2|!5|!6",
        ),
        ("Red group: cat, dog", "cat|dog"),
        ("o\tcat\no\tdog\n§\tcow", "cat|dog|cow"),
        (
            "el perro,dog,animals\nla niña,girl,people",
            "el perro=dog|la niña=girl",
        ),
        (
            "perro (m) - dog\n¿qué tal? - hello",
            "perro=dog|qué tal=hello",
        ),
        (
            "#separator:tab\n#html:true\nel&nbsp;año\tthe <b>year</b>[sound:a.mp3]",
            "el año=the year",
        ),
    ]);
    assert!(
        read("cat dog hat bat")
            .unwrap()
            .warnings(&Catalogue::english())[0]
            .contains("one long phrase")
    );
}

#[test]
fn dictionaries_lose_their_flags_and_possessives() {
    assert_reads(&[
        (
            "3\n\tabout\ncat/S\tpo:noun\ndog po:noun\ndog's\ncow/12,13",
            "cat|dog|cow",
        ),
        (
            "apple\napple's\nit\nit's\npear\npear's",
            "apple|it|it's|pear",
        ),
        ("dog\ndog's\ncat\ncat's", "dog|dog's|cat|cat's"),
    ]);
    let late_flags = format!("1001\nname \n{}cat/S", "name\n".repeat(999));
    assert_eq!(summary(&read(late_flags).unwrap()), "name|cat");
    assert!(read("1\ncat/S").unwrap().has_base_forms_only);
}

#[test]
fn legacy_encodings() {
    use encoding_rs::*;
    for (encoding, text) in [
        (WINDOWS_1252, "niño"),
        (WINDOWS_1252, "crème\ncœur\nfrère"),
        (WINDOWS_1252, "größe\nübung"),
        (WINDOWS_1252, "ação\navô\npão"),
        (WINDOWS_1252, "smørbrød\nblåbær"),
        (MACINTOSH, "café\nniño"),
        (WINDOWS_1250, "żółw\nksiążka\nłódź"),
        (WINDOWS_1250, "řeka\nčlověk\npříklad"),
        (WINDOWS_1251, "кошка\nсобака\nмолоко"),
        (KOI8_R, "кошка\nсобака\nмолоко"),
        (WINDOWS_1253, "θάλασσα\nλόγος\nσκύλος"),
        (WINDOWS_1254, "ışık\nöğretmen\nçocuk"),
        (SHIFT_JIS, "ねこ\nいぬ\nさかな\n学校\n先生\nありがとう"),
    ] {
        let reading = read(encoding.encode(text).0).unwrap();
        assert_eq!(
            summary(&reading),
            text.replace('\n', "|"),
            "{}",
            encoding.name()
        );
    }
    assert_eq!(summary(&read(b"caf\xc3\xa9\nni\xf1o").unwrap()), "café|!2");
}

#[test]
fn a_language_decides_what_is_a_duplicate() {
    let spanish =
        |text: &str| summary(&Reading::of_file(text.as_bytes(), "es".parse().unwrap()).unwrap());
    assert_eq!(spanish("árbol\narbol\naño\nano"), "árbol|año|ano");
    assert_eq!(spanish("papa: potato\npapá: dad"), "papa=potato|papá=dad");
    assert!(read("árbol").unwrap().wants_language);
}

#[test]
fn a_workbook_gives_the_sheet_with_the_list() {
    let notes = [vec!["Read this first, please."]];
    let reading = read(xlsx(&[
        &notes,
        &[vec!["cat", "a\npet"], vec!["d0g", "x"], vec!["cow"]],
    ]))
    .unwrap();
    assert_eq!(summary(&reading), "cat=a pet|cow|!3");
    assert!(reading.warnings(&Catalogue::english())[0].contains("Sheet2"));
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let repeated = ods_rows(&[vec!["cat"]])
        .replacen("row>", "row table:number-rows-repeated=\"1000000\">", 1)
        .replacen("cell ", "cell table:number-columns-repeated=\"90\" ", 1);
    let mut bomb = zip(&[("xl/workbook.xml", b"x")]);
    let directory = bomb
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    bomb[directory + 27] = 0x20;
    for (bytes, cause) in [
        (Vec::new(), "no words"),
        (b"# only\nWord,Clue\n".to_vec(), "no words"),
        (b"12\n3.5\n".to_vec(), "line 1"),
        (b"\x89PNG\r\n\x1a\n".to_vec(), "a picture"),
        (b"%PDF-1.4\nobj\nendobj".to_vec(), "PDF"),
        (b"{\\rtf1\ncat\n}".to_vec(), "RTF"),
        (vec![0; 100], "binary"),
        (zip(&[("word/document.xml", b"cat")]), "Word"),
        (xlsx(&[&[vec!["cat"]]])[..900].to_vec(), "damaged"),
        (bomb, "256 MiB"),
        (ods(&repeated), "256 MiB"),
    ] {
        let refusal = read(bytes).unwrap_err().say(&Catalogue::english());
        assert!(refusal.contains(cause), "{refusal} lacks {cause}");
    }
}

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
        _ => Ok(lines(&|_, word, _| format!("{word}, {word}, {word}"))),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_list_in_any_unambiguous_form_reads_back_the_same(
        entries in prop::collection::btree_map("[b-dñéжש]{2,6}([ '-][b-d]{2})?", "[b-d][b-d,;:\"é.-]{0,6}( [b-d,;\"]{1,4}){0,3}", 1..8),
        form in 0..10usize,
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
                _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            }
        });
        let expected = entries.iter().map(|(word, clue)| if form < 7 { format!("{word}={clue}") } else { word.clone() });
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
            (0..5000usize, any::<u8>()).prop_map(|(index, byte)| {
                let mut book = include_bytes!("cases/lists/title-and-header.xlsx").to_vec();
                let index = index % book.len();
                book[index] = byte;
                book
            }),
        ],
    ) {
        if let Ok(reading) = read(bytes) {
            prop_assert!(!reading.list.is_empty());
            prop_assert_eq!(reading.phrase_lines.len(), reading.list.entries().filter(|e| e.is_phrase).count());
        }
    }
}
