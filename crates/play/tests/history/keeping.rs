//! What the history keeps of two windows or an import, and what it remembers for the next deal.

use std::collections::BTreeSet;

use super::*;

#[test]
fn a_guess_in_a_window_that_is_behind_is_not_played() {
    let player = Player::new(0);
    let (mut first, mut second) = (player.daily("03-01"), player.daily("03-01"));
    assert!(matches!(first.submit("soare").fate, Fate::Played));
    let turn = second.submit("roate");
    assert!(matches!(turn.fate, Fate::Overtaken));
    assert_eq!(turn.events[0], Event::Overtaken);
    assert_eq!(second.round().guesses(), first.round().guesses());
    first.request(Command::Hint);
    assert!(matches!(second.submit("roate").fate, Fate::Refused));
    assert!(matches!(second.submit("roate").fate, Fate::Played));
}

#[test]
fn the_record_that_got_further_wins_in_either_order() {
    let player = Player::new(0);
    let mut session = player.daily("03-01");
    play(&mut session, "soare");
    let early = player.export();
    play(&mut session, "roate");
    let late = player.export();
    for text in [format!("{early}{late}"), format!("{late}{early}")] {
        let other = Player::new(1);
        other.import(&text);
        assert_eq!(other.export(), late);
    }
}

#[test]
fn an_import_names_each_bad_line_and_keeps_the_good_ones() {
    let player = Player::new(0);
    play(&mut player.daily("03-01"), "soare|roate");
    let good = player.export();
    for (from, to, cause) in [
        ("\"unfinished\"", "\"won\"", "its outcome"),
        ("\"roate\"", "\"ro\"", "guess 2"),
        ("\"limit\":null", "\"limit\":1", "guess 2"),
        ("\"limit\":null", "\"limit\":0", "1 to 9999"),
        ("\"version\":1", "\"version\":3", "version 3"),
        (
            "\"version\":1",
            "\"version\":\"1\"",
            "its 'version' is not what",
        ),
        (
            "\"limit\":null",
            "\"limit\":-1",
            "its 'rules.limit' is not what",
        ),
        ("\"unfinished\"", "\"open\"", "its 'outcome' is not what"),
        ("\"secret\":\"", "\"secret\":\"4", "'4' is not a letter"),
        ("\"secret\"", "\"other\"", "its 'secret' is missing"),
        ("+01:00", "", "is not a time"),
        ("\"strict\":true", "\"strict\":false", "not strict"),
        ("}\n", "\n", "cut off or damaged"),
    ] {
        let other = Player::new(1);
        let imported = other.import(&format!("\r\n{}{good}", good.replace(from, to)));
        let [fault] = &imported.faults(&TEXT)[..] else {
            panic!("{to}: {imported:?}")
        };
        assert!(
            fault.starts_with("line 2 ") && fault.contains(cause),
            "{fault}"
        );
        assert_eq!(other.export(), good);
    }
}

#[test]
fn recent_secrets_are_not_dealt_again_unless_a_seed_decides() {
    let player = Player::new(0);
    let selection = Selection {
        level: Level::Easy,
        topic: Pack::english().topic("food"),
    };
    let setup = Setup {
        length: Some(6),
        ..Setup::new(
            Rules::WordGuess(Default::default()),
            Secrets::BuiltIn(selection),
            &Pack::english(),
        )
    };
    let deal = |seed: Option<u64>| {
        let mut session = Session::start(
            Setup {
                seed,
                ..setup.clone()
            },
            &player.profile,
        )
        .unwrap();
        play(&mut session, "/giveup");
        view(&session).ending.unwrap().word
    };
    let size = Pool::new(&Pack::english(), selection, Some(6))
        .unwrap()
        .words()
        .count();
    assert_eq!(
        BTreeSet::from_iter((0..size).map(|_| deal(None))).len(),
        size
    );
    assert_eq!(deal(Some(5)), deal(Some(5)));
}
