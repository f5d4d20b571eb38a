//! What a player says of a file overrules the reader.

use wordnook_reader::Encoding;

use super::*;

fn with(
    bytes: impl AsRef<[u8]>,
    sections: &[&str],
    columns: &[&str],
) -> Result<Reading, ListError> {
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    let choices = Choices {
        sections: owned(sections),
        columns: owned(columns),
        ..Choices::default()
    };
    Reading::of_file(bytes.as_ref(), &choices)
}

#[test]
fn a_section_is_a_heading_a_value_or_a_list_beside_others() {
    for text in [
        "Week 1\ncat\ndog\n\nWeek 2\nhen\ndog",
        "Week 1:\n1. cat\n2. dog\nWeek 2:\n1. hen\n2. dog",
        "Week 1: cat, dog\nWeek 2: hen, dog",
        "# Week 1\ncat\ndog\n# Week 2\nhen\ndog",
        "## Week 1\n- cat\n- dog\n## Week 2\n- hen\n- dog",
        "## Week 1\n|Word|\n|---|\n|cat|\n|dog|\n## Week 2\n|Word|\n|---|\n|hen|\n|dog|",
        "Week,Word\n1,cat\n1,dog\n2,hen\n2,dog",
        "Unit,Word\nWeek 1,cat\n,dog\nWeek 2,hen\n,dog",
        "Week 1,cat,dog,cat\nWeek 2,hen,dog,dog",
        "Week 1,Week 2\ncat,hen\ndog,dog",
        "Week 1,,Week 2,\nWord,Clue,Word,Clue\ncat,,hen,\ndog,,dog,",
        "#separator:tab\n#deck column:2\ncat\tWeek 1\ndog\tWeek 1\nhen\tWeek 2\ndog\tWeek 2",
        r#"{"Week 1": ["cat", "dog"], "Week 2": ["hen", "dog"]}"#,
        r#"[{"week": 1, "words": ["cat", "dog"]}, {"week": 2, "words": ["hen", "dog"]}]"#,
    ] {
        let second =
            with(text, &["week2"], &[]).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(summary(&second).trim_end_matches("|?"), "hen|dog", "{text}");
        assert_eq!(
            sections(&second).to_lowercase(),
            "week 1:2|week 2:2",
            "{text}"
        );
        assert_eq!(
            with(text, &["Week 1", "Week 2"], &[]).unwrap().list.len(),
            3,
            "{text}"
        );
    }
}

#[test]
fn a_sheet_is_a_section_even_if_it_looks_like_no_list() {
    let book = xlsx(&[
        &[vec!["Read this first of all"]],
        &[vec!["cat"], vec!["d0g"]],
        &[vec!["hen"]],
    ]);
    assert_eq!(summary(&read(&book).unwrap()), "cat|hen|!3|?");
    assert_eq!(summary(&with(&book, &["Sheet3"], &[]).unwrap()), "hen");
    assert_eq!(with(&book, &["Sheet1"], &[]).unwrap().list.len(), 1);
    assert_eq!(
        refusal(with(&book, &["Week 5"], &[])),
        "it has no section 'Week 5'; it has 'Sheet1', 'Sheet2' and 'Sheet3'"
    );
}

#[test]
fn columns_are_chosen_by_header_or_by_number() {
    let deck = "Spanish,English,Note\ngato,cat,pet\nvaca,cow,farm";
    for (text, columns, expected) in [
        (deck, &["english", "Spanish"][..], "cat=gato|cow=vaca"),
        (deck, &["2", "3"], "cat=pet|cow=farm"),
        (deck, &["Note"], "pet|farm"),
        ("go,went,gone\nsee,saw,seen", &["2", "1"], "went=go|saw=see"),
        ("mine,yours\ngato,cat", &["yours", "mine"], "cat=gato"),
        (
            "Word,Clue,Word,Clue\ncat,pet,cow,milk",
            &["Clue", "Word"],
            "pet=cat|milk=cow",
        ),
        ("gato - cat\nvaca - cow", &["2", "1"], "cat=gato|cow=vaca"),
    ] {
        assert_eq!(summary(&with(text, &[], columns).unwrap()), expected);
    }
    for columns in [&["French"][..], &["1", "4"], &["English", "French"], &["0"]] {
        assert!(
            refusal(with(deck, &[], columns)).ends_with("it has 'Spanish', 'English' and 'Note'")
        );
    }
}

#[test]
fn a_language_picks_its_column_and_decides_what_is_a_duplicate() {
    let choices = Choices {
        lang: "es".parse().unwrap(),
        ..Choices::default()
    };
    for (text, expected) in [
        ("English,Spanish\ncat,gato", "gato=cat"),
        ("árbol\narbol\naño\nano", "árbol|año|ano"),
        ("papa: potato\npapá: dad", "papa=potato|papá=dad"),
    ] {
        assert_eq!(
            summary(&Reading::of_file(text.as_bytes(), &choices).unwrap()),
            expected
        );
    }
}

#[test]
fn a_header_and_an_encoding_can_be_stated() {
    for (bytes, has_header, encoding, expected) in [
        (
            &b"word,meaning\ncat,pet"[..],
            Some(false),
            "",
            "word=meaning|cat=pet",
        ),
        (b"mine,yours\ncat,pet", Some(true), "", "cat=pet"),
        (b"caf\x8e\nni\x96o", None, "macintosh", "café|niño"),
        (b"c\0a\0t\0\n\0o\0x\0", None, "utf-16le", "cat|ox"),
        (b"caf\xe9\nox", None, "utf-8", "ox|!1|?"),
    ] {
        let encoding = Encoding::for_label(encoding.as_bytes());
        let choices = Choices {
            has_header,
            encoding,
            ..Choices::default()
        };
        assert_eq!(
            summary(&Reading::of_file(bytes, &choices).unwrap()),
            expected
        );
    }
}

#[test]
fn lists_side_by_side_keep_their_names() {
    for (text, expected) in [
        (
            "Red group,Blue group\ncat,ship\ndog,shop",
            "Red group:2|Blue group:2",
        ),
        (
            "Week 1,Week 2\ncat,hen\n\nWeek 3,Week 4\nfox,owl",
            "Week 1:1|Week 2:1|Week 3:1|Week 4:1",
        ),
    ] {
        let reading = read(text).unwrap();
        assert_eq!((reading.list.len(), &*sections(&reading)), (4, expected));
    }
}

#[test]
fn a_week_without_clues_is_read_beside_those_that_have_them() {
    let mut book = rust_xlsxwriter::Workbook::new();
    for (name, rows) in [
        ("Week 1", vec![vec!["Word", "Clue"], vec!["cat", "pet"]]),
        ("Week 2", vec![vec!["hen"]]),
        ("Pupils", vec![vec!["Olivia"]]),
    ] {
        book.add_worksheet()
            .set_name(name)
            .unwrap()
            .write_row_matrix(0, 0, rows)
            .unwrap();
    }
    let reading = read(book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(summary(&reading), "cat=pet|hen|?");
    assert!(warnings(&reading).contains("left out: 'Pupils'."));
}
