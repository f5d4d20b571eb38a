//! What a list keeps of its entries.

use wordnook_words::{Added, List};

fn list(lang: &str, entries: &[(&str, &str)]) -> (List, Vec<Added>) {
    let mut list = List::new(lang.parse().unwrap_or_default());
    let added = entries
        .iter()
        .map(|(word, clue)| list.add(word, clue).unwrap().1)
        .collect();
    (list, added)
}

#[test]
fn an_entry_keeps_the_spelling_that_came_first() {
    let (list, _) = list(
        "",
        &[
            ("February", ""),
            ("FEBRUARY", "a month"),
            (" New  York", ""),
            ("Cafe\u{301}", ""),
        ],
    );
    assert_eq!(list.to_lines(), "February\ta month\nNew York\nCafé\n");
    assert_eq!(list.get(0).unwrap().word, "february");
}

#[test]
fn no_clue_of_a_repeated_word_is_lost_unseen() {
    let long = "x".repeat(600);
    let entries = [
        ("papa", "potato"),
        ("papá", "dad"),
        ("papa", "pope"),
        ("papa", "pope"),
        ("papá", &long),
        ("papá", "pa"),
    ];
    let (list, added) = list("es", &entries);
    assert_eq!(
        list.to_lines(),
        format!("papa\tpotato; pope\npapá\tdad; {long}\n")
    );
    use Added::*;
    assert_eq!(added, [New, New, Joined, Repeated, Joined, Dropped]);
}

#[test]
fn a_stored_list_keeps_every_place() {
    let stored =
        List::from_lines("за\u{301}мок\nзамо\u{301}к\nдом\n", "ru".parse().unwrap()).unwrap();
    assert_eq!(stored.get(2).unwrap().word, "дом");
}
