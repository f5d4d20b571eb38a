//! A player's own words in play: their clues, their articles and their spelling.

use super::*;

fn run(rules: Rules, lang: &str, lines: &str) -> Session {
    let list = List::from_lines(lines, lang.parse().unwrap_or_default()).unwrap();
    let lang = list.lang();
    let setup = Setup::new(rules, Secrets::List(list.into()), &Pack::english());
    begin(Setup {
        lang,
        seed: Some(1),
        ..setup
    })
}

#[test]
fn a_clue_has_a_blank_until_the_game_is_over() {
    let mut session = run(WORD_GUESS, "de", "der Teich\tIm Teich schwimmen Enten.");
    assert_eq!(
        view(&session).clue.unwrap(),
        "Clue: Im ___ schwimmen Enten."
    );
    say(&mut session, "/giveup");
    assert_eq!(
        view(&session).ending.unwrap().meaning.unwrap(),
        "Im Teich schwimmen Enten."
    );
    assert_eq!(
        afterword(&session, &TEXT)[0],
        "der Teich: Im Teich schwimmen Enten."
    );
}

#[test]
fn a_missed_word_is_named_as_its_list_spells_it() {
    let mut session = run(RELAXED, "", "February\nStraße");
    say(&mut session, "/giveup");
    session.next_round();
    say(&mut session, "/giveup");
    let summary = session.summary().unwrap().say(&TEXT);
    assert!(
        summary.contains("February") && summary.contains("Straße"),
        "{summary}"
    );
}
