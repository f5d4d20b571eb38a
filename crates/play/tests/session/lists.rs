//! A player's own words in play: their clues, their articles and their spelling.

use super::*;

fn run(rules: Rules, lang: &str, lines: &str) -> Session {
    let list = List::from_lines(lines, lang.parse().unwrap_or_default()).unwrap();
    let lang = list.lang();
    let setup = Setup::new(rules, Secrets::of_list(list, rules), &Pack::english());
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

#[test]
fn word_puzzle_plays_the_noun_or_verb_and_shows_the_rest_beside_the_clue() {
    for (lang, entry, word, clue) in [
        ("es", "el perro\tdog", "perro", "Clue: dog (el ___)"),
        ("fr", "L’eau", "eau", "Clue: L’___"),
        ("en", "to wander\troam", "wander", "Clue: roam (to ___)"),
    ] {
        let mut session = run(RELAXED, lang, &format!("el perro caliente\n{entry}"));
        assert_eq!(view(&session).clue.unwrap(), clue);
        say(&mut session, word);
        assert!(view(&session).ending.unwrap().won, "{word}");
    }
    assert_eq!(run(WORD_GUESS, "es", "el perro").round().length(), 7);
}

#[test]
fn an_english_list_gets_the_built_in_clues_and_no_other_does() {
    for (lang, words, has_clue) in [
        ("", "tiger", true),
        ("en", "tiger", true),
        ("", "tiger\nbecause\nhopped\nthrough", true),
        ("", "tiger\nhund\nkatze\nvogel", false),
        ("de", "tiger", false),
    ] {
        let mut session = run(WORD_GUESS, lang, words);
        let clues = String::from_iter(words.lines().map(|_| {
            assert_eq!(view(&session).clue, None);
            let clue = say(&mut session, "/clue");
            say(&mut session, "/giveup");
            session.next_round();
            clue
        }));
        assert_eq!(clues.contains("stripes"), has_clue, "{words}");
    }
}
