//! The grammar of a cell.

use super::*;

#[test]
fn a_cell_gives_its_first_form_without_notes() {
    for (cell, word) in [
        ("rojo/a", "rojo"),
        ("amigo(a)", "amigo"),
        ("Lehrer/in", "Lehrer"),
        ("el coche / el carro", "el coche"),
        ("el/la estudiante", "el estudiante"),
        ("laufen; rennen", "laufen"),
        ("die Wolke, -n", "die Wolke"),
        ("die Wohnung -en", "die Wohnung"),
        ("der Apfel ¨-", "der Apfel"),
        ("gehen, ging, ist gegangen", "gehen"),
        ("silva f.", "silva"),
        ("rosa, rosae f.", "rosa"),
        ("wander (v)", "wander"),
        ("(sich) freuen", "freuen"),
        ("cueillir [qch]", "cueillir"),
        ("rely + on", "rely"),
        ("an|rufen", "anrufen"),
        ("auf/stehen", "aufstehen"),
        ("an/aus", "an"),
        ("ein/einen", "ein"),
        ("jdm. etw. schenken", "schenken"),
        ("jmdn/etw grüßen", "grüßen"),
        ("die Biene-n", "die Biene"),
        ("die Nacht-¨e", "die Nacht"),
        ("der Ball ⸚e", "der Ball"),
        ("die U-Bahn", "die U-Bahn"),
        ("das Obst, kein Pl.", "das Obst"),
        ("abate •", "abate"),
        ("vitamin C", "vitamin C"),
        ("¿Qué tal, amigo?", "Qué tal amigo"),
        ("日本[にほん]語[ご]", "日本語"),
        ("Hola 👋", "Hola"),
    ] {
        for text in [
            format!("{cell}\tone\nsol\ttwo"),
            format!("{cell} - one\nsol - two"),
            format!("\"{cell}\",one\nsol,two"),
        ] {
            let reading = read(&text).unwrap();
            let first = reading.list.get(0).unwrap();
            assert_eq!((first.spelling, first.clue), (word, Some("one")), "{text}");
        }
    }
}

#[test]
fn a_number_is_dropped_only_where_most_lines_have_one() {
    assert_reads(&[
        ("24 hours\ncat\ndog", "cat|dog|!1"),
        ("1 hours\n2 cat\n3 dog", "hours|cat|dog"),
        ("nube 90210\nweek 12\nice cream 7", "nube|week|ice cream"),
        ("cat\nroute 66\ndog", "cat|dog|!2"),
    ]);
}

#[test]
fn each_gap_of_a_sentence_is_a_word() {
    assert_reads(&[
        (
            "A {{c1::cat::pet}} and a {{c2::dog}}.",
            "cat=A cat and a dog.|dog=A cat and a dog.",
        ),
        ("{{c1::gato}}\tcat", "gato=cat"),
    ]);
}

#[test]
fn a_word_that_stands_twice_keeps_both_clues_and_says_so() {
    let reading = read("bank: for money\nbank: of a river").unwrap();
    assert_eq!(summary(&reading), "bank=for money; of a river");
    let notes = reading.describe_entries("", &Catalogue::english());
    assert!(notes[1].contains("played once, with both. The first is on line 2"));
}

#[test]
fn a_dash_within_a_cell_starts_another_form() {
    let cards = "der Zug – die Züge\ttrain\nder Hund - die Hunde\tdog";
    let list = read(cards).unwrap().list;
    assert!(
        list.entries()
            .map(|entry| entry.spelling)
            .eq(["der Zug", "der Hund"])
    );
}
