//! Each format on its way to a table.

use super::*;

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
            text.replace('\n', "|") + "|?",
            "{}",
            encoding.name()
        );
    }
    assert!(warnings(&read(b"caf\xc3\xa9\nni\xf1o").unwrap()).contains("--encoding"));
}

#[test]
fn a_workbook_gives_the_sheet_with_the_list() {
    let notes = [vec!["Read this first, please."]];
    let reading = read(xlsx(&[
        &notes,
        &[vec!["cat", "a\npet"], vec!["d0g", "x"], vec!["cow"]],
    ]))
    .unwrap();
    assert_eq!(summary(&reading), "cat=a pet|cow|!3|?");
    assert!(warnings(&reading).contains("was left out: 'Sheet1'"));
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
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
        (b"[\"cat\", \"dog".to_vec(), "not whole JSON"),
    ] {
        let refusal = refusal(read(bytes));
        assert!(refusal.contains(cause), "{refusal} lacks {cause}");
    }
}

#[test]
fn the_affixes_tell_which_stems_are_no_words() {
    for (affixes, dic) in [
        (
            &b"FORBIDDENWORD !\nNEEDAFFIX X"[..],
            &b"3\ncat/S\nkat/S!\nox/X"[..],
        ),
        (b"FLAG long\nONLYINCOMPOUND Sa", b"2\ncat/aSab\nox/abSa"),
        (b"FLAG num\nPSEUDOROOT 1", b"2\ncat/11,21\nox/2,1"),
        (b"NEEDAFFIX X\nAF 2\nAF S\nAF SX", b"2\ncat/1\nox/2"),
        (b"SET ISO8859-2\nNEEDAFFIX \xb3", b"2\ncat/S\nox/\xb3"),
    ] {
        let choices = Choices {
            affixes: affixes.to_vec(),
            ..Choices::default()
        };
        assert_eq!(summary(&Reading::of_file(dic, &choices).unwrap()), "cat");
    }
}

#[test]
fn json_in_its_usual_shapes() {
    assert_reads(&[
        (r#"{"version": 2, "words": ["cat", "dog"]}"#, "cat|dog"),
        (
            r#"{"gato": "cat", "perro": ["dog", "hound"]}"#,
            "gato=cat|perro=dog; hound",
        ),
        (
            r#"[{"gato": "cat"}, {"perro": "dog"}]"#,
            "gato=cat|perro=dog",
        ),
        ("const words = [\"cat\", \"dog\"];", "cat|dog"),
        (
            r#"[["gato", "cat"], ["perro", "dog"]]"#,
            "gato=cat|perro=dog",
        ),
        (
            r#"[{"id": 1, "meaning": "pet", "word": "cat", "uses": [{"a": "b"}]}, {"word": "dog"}]"#,
            "cat=pet|dog",
        ),
        (
            "{\"word\": \"cat\", \"hint\": \"pet\"}\n{\"word\": \"d0g\", \"hint\": null}",
            "cat=pet|!2",
        ),
        (
            r#"{"gato": {"en": "cat"}, "perro": {"en": "dog"}}"#,
            "gato=cat|perro=dog",
        ),
        (
            r#"{"pets": ["cat", "dog"], "food": ["jam", "egg"]}"#,
            "cat|dog|jam|egg",
        ),
        (
            r#"[{"groups": ["oo", "ew", "ue", "odd"], "words": ["moon", "new"]}]"#,
            "moon|new",
        ),
        (
            r#"{"pets": {"gato": "cat", "perro": "dog"}}"#,
            "gato=cat|perro=dog",
        ),
    ]);
}

#[test]
fn markdown_in_its_usual_shapes() {
    assert_reads(&[
        (
            "## Pets\n\n- **cat** a *small* pet\n- **dog**: a friend\n- [ ] `hen` - eggs",
            "cat=a small pet|dog=a friend|hen=eggs",
        ),
        (
            "---\ntitle: Mine\n---\n# Words\n\n## cat\n\nA pet that purrs a lot.\n\n## dog\n\nA pet that barks a lot.",
            "cat=A pet that purrs a lot.|dog=A pet that barks a lot.",
        ),
        (
            "## A\n- abate/减少\n- abide `v.` 忍受",
            "abate=减少|abide=忍受",
        ),
        (
            "Word | Clue\n--- | ---\ncat | a pet<br>furry\n| d0g | x",
            "cat=a pet; furry|!4",
        ),
        (
            "# Mine\n\n- Pets\n  - cat\n  - dog\n- Farm\n  - c0w\n  - hen",
            "cat|dog|hen|!3|!6|!7|?",
        ),
        (
            "# Greens\n- sedano (celery)\n- pera (pear)\n- aglio (garlic)\n- pepe (pepper)",
            "sedano=celery|pera=pear|aglio=garlic|pepe=pepper",
        ),
    ]);
}

#[test]
fn anki_says_what_its_columns_are() {
    assert_reads(&[
        (
            "#separator:tab\n#tags column:3\nSpanish\tEnglish\ngato\tcat\tpets",
            "gato=cat",
        ),
        (
            "#separator:Semicolon\n#columns:English;Word\ncat;gato",
            "gato=cat",
        ),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\nab\tBasic\tgato\t<div>a &lt; b</div><div>c</div>\ncd\tBasic\tg4to\tx",
            "gato=a < b; c|!6",
        ),
        (
            "#separator:tab\n#html:false\ncat\t<b> &amp;<br>",
            "cat=<b> &amp;<br>",
        ),
        (
            "gato[sound:g.mp3]\tcat<br />pet\nperro\t1 < 2",
            "gato=cat; pet|perro=1 < 2",
        ),
        ("#separator:tab\ngato;cat\nperro;dog", "gato=cat|perro=dog"),
        ("#separator:tab\ngato,cat\nperro,dog", "gato=cat|perro=dog"),
        (
            "#separator:tab\n#html:true\ngato&nbsp;\nperro&nbsp;",
            "gato|perro",
        ),
    ]);
}

#[test]
fn a_cell_reads_as_the_spreadsheet_shows_it() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let date = rust_xlsxwriter::Format::new().set_num_format("yyyy-mm-dd");
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["Word", "Clue", "Week"]).unwrap();
    sheet.write_row(1, 0, ["Christmas", "a feast"]).unwrap();
    sheet.write_with_format(1, 2, 46381, &date).unwrap();
    book.add_worksheet()
        .set_hidden(true)
        .write(0, 0, "hidden")
        .unwrap();
    let reading = read(book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(
        (&*summary(&reading), &*sections(&reading)),
        ("christmas=a feast", "2026-12-25:1")
    );

    let cells = "<table:table-row table:number-rows-repeated=\"1000000\"><table:table-cell>\
        <office:annotation><text:p>note</text:p></office:annotation><text:p>ice<text:s/>cream</text:p></table:table-cell>\
        <table:table-cell office:value=\"0.5\"><text:p>50% milk &amp; more</text:p></table:table-cell></table:table-row>";
    let reading = read(ods(
        &(cells.to_owned() + &ods_rows(&[vec!["b4ll", "round"]]))
    ))
    .unwrap();
    assert_eq!(summary(&reading), "ice cream=50% milk & more|!1000001");
}

#[test]
fn the_links_and_the_front_matter_of_notes_are_markup() {
    assert_reads(&[
        (
            "- [[kalt]] - cold, cool\n- [[Wärme|warm]] - warm",
            "kalt=cold, cool|warm=warm",
        ),
        (
            "# Mine\n[[kalt]] - cold\n[[nass]] - wet",
            "kalt=cold|nass=wet",
        ),
        (
            "+++\ntitle = 'Mine'\n+++\n\n- kalt : cold\n- nass : wet",
            "kalt=cold|nass=wet",
        ),
        (
            "---\ntitle: Mine\n---\n\n- kalt : cold\n- nass : wet",
            "kalt=cold|nass=wet",
        ),
    ]);
}

#[test]
fn a_comma_in_a_sentence_on_top_is_no_delimiter() {
    let text = "Learn all of these by Friday, and then bring your book.\n\nvia, viae, f. - road\nrex, regis, m. - king\nsed - but, yet";
    assert!(summary(&read(text).unwrap()).contains("via=road|rex=king|sed=but, yet"));
}
