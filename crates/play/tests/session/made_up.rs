//! A second pack, whose letters take two bytes and whose accents do not count, plays as English does.

use std::collections::BTreeSet;

use serde_json::json;
use wordnook_made_up::{catalogue, latin_words, pack, profile};

use super::*;

fn daily(profile: &Profile) -> Session {
    let setup = Setup::daily(profile.host.today(), Strictness::Strict, &profile.pack);
    Session::start(setup, profile).unwrap()
}

#[test]
fn its_daily_puzzle_has_its_dictionary_keyboard_coach_and_definition() {
    let profile = profile();
    let mut session = daily(&profile);
    assert_eq!(session.take_notices(), []);
    for (line, answer) in [
        ("crane", "Sorry, crane is not in the dictionary."),
        ("ααααα", "Sorry, ααααα is not in the dictionary."),
        ("/hint", "6 words are left. Ask again for a guess."),
        ("ΒΑΛΟΝ", "Your hint is: Β Α Λ Ο _ \n5 guesses left."),
        ("/hint", "1 word is left. Ask again for a guess."),
        (
            "/hint",
            "Try ΒΑΛΌΣ. No other word that the coach expects is left.",
        ),
        ("/clue", "Clue: κο φιρ ταμ"),
    ] {
        assert_eq!(say(&mut session, line), answer);
    }
    let mut session = Session::resume(&profile).unwrap();
    say(&mut session, "βαλοσ");
    let view = view(&session);
    let keys = view
        .keys
        .iter()
        .map(|row| String::from_iter(row.iter().map(|key| &*key.text)));
    assert_eq!(Vec::from_iter(keys), ["ΑΒΓΔΕΖΗΘ", "ΙΚΛΜΝΞΟΠ", "ΡΣΤΥΦΧΨΩ"]);
    assert_eq!(view.heading, ["Daily puzzle 2", "Βαλόν"]);
    let ending = view.ending.unwrap();
    assert_eq!(
        (ending.won, &*ending.word, ending.meaning.as_deref()),
        (true, "ΒΑΛΌΣ", Some("κο φιρ ταμ"))
    );

    let shared = read_code(&code_of_round(&session).unwrap(), &profile.pack).unwrap();
    let mut shared = Session::start(shared, &profile).unwrap();
    assert_eq!(
        say(&mut shared, "ααααα"),
        "Sorry, ααααα is not in the dictionary."
    );
}

#[test]
fn word_guess_deals_from_its_topic_and_finds_a_letter_under_its_accent() {
    let profile = profile();
    let selection = Selection {
        topic: profile.pack.topic("animals"),
        ..Selection::default()
    };
    let setup = Setup::new(
        Rules::WordGuess(Default::default()),
        Secrets::BuiltIn(selection),
        &profile.pack,
    );
    let mut session = Session::start(setup, &profile).unwrap();
    assert_eq!(say(&mut session, "/clue"), "Clue: ζου ρομ τα");
    say(&mut session, "α");
    say(&mut session, "σ");
    assert_eq!(
        session.round().before_guess().unwrap().say(&TEXT),
        "* Ά * * Σ"
    );
    say(&mut session, "ξαβος");
    assert_eq!(
        session.round().ending().unwrap().say(&TEXT),
        "Correct: the secret word is ΞΆΒΟΣ!"
    );
}

#[test]
fn lengths_are_counted_in_letters_and_no_word_comes_twice() {
    let profile = profile();
    let lengths = Setting::new(Subject::Length, &Choices::default(), &profile.pack, &TEXT);
    assert_eq!(lengths.labels, ["Usual", "4", "5", "6"]);
    let mut session =
        Session::start(lengths.choose(2).unwrap().setup(&profile.pack), &profile).unwrap();
    let dealt = BTreeSet::from_iter((0..6).map(|_| {
        session.request(Command::GiveUp);
        let word = view(&session).ending.unwrap().word;
        session.next_round();
        word
    }));
    assert_eq!(
        Vec::from_iter(dealt),
        ["ΒΑΛΌΣ", "ΔΈΡΠΑ", "ΖΟΜΆΣ", "ΚΆΛΦΙ", "ΜΌΡΤΙ", "ΞΆΒΟΣ"]
    );
}

#[test]
fn solve_names_its_other_accepted_words_but_no_blocked_one() {
    let setup = Setup::new(
        Rules::Puzzle(Default::default()),
        Secrets::BuiltIn(Selection::default()),
        &pack(),
    );
    let game = PlayedElsewhere {
        moves: vec!["βαλοψ=ΒΑΛΟ_".to_owned()],
        ..Default::default()
    };
    let solution = Solution::new(setup, &game, None).unwrap();
    let found = serde_json::to_value(&solution).unwrap();
    assert_eq!(
        (&found["words"], &found["others"]),
        (&json!(["βαλός"]), &json!(["βαλον"]))
    );
    assert_eq!(latin_words(&solution.say(&catalogue())), [""; 0]);
}

#[test]
fn the_made_up_catalogue_is_whole() {
    assert_eq!(catalogue().check(), Ok(()));
}
