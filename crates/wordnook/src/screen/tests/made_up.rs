//! With another pack and another catalogue, no English is left on any screen.

use wordnook_made_up::{catalogue, latin_words, pack, translate};
use wordnook_play::{List, Secret, code_for_friend};

use super::*;
use crate::screen::page::Page;

/// Looks at the screen, large and small, after every key. Returns all that it saw.
fn watch(setup: Option<Setup>, keys: &str) -> String {
    let profile = profile_with(&pack());
    let session = setup.map(|setup| Session::start(setup, &profile).unwrap());
    let mut model = Model::new(
        start(session),
        Theme::new(Depth::Many),
        &profile,
        &catalogue(),
    );
    let mut seen = String::new();
    for key in keys.chars() {
        model = pressed(model, &key.to_string());
        let code = model
            .game
            .as_ref()
            .and_then(|game| code_for_friend(&game.session))
            .unwrap_or_default();
        for (width, height) in [(100, 30), (40, 12), (39, 12)] {
            let text = text(&model, width, height);
            let mut english = latin_words(&text);
            // A code is Latin in any language.
            let shows_code = matches!(model.page, Some((Page::Share { .. }, _)));
            // So is an id.
            english.retain(|word| model.past.is_none() || word.contains(|sign| sign > 'f'));
            english.retain(|word| !(shows_code && code.contains(word)));
            assert!(english.is_empty(), "{english:?} in\n{text}");
            seen += &text;
        }
    }
    seen += &model.parting_words().unwrap_or_default();
    seen
}

#[track_caller]
fn assert_saw(seen: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert!(seen.contains(&translate(sentence)), "{sentence}");
    }
}

#[test]
fn the_menu_and_every_option_of_it() {
    let seen = watch(None, "→①⎋↓→→↑←↓→→→→→↓→→→→↓→→↓→→↓↓↓→→↓↓\n⎋");
    assert_saw(
        &seen,
        &[
            "Forgiving",
            "Only words of the topic animals.",
            "How to play",
            "Statistics",
            "window larger",
        ],
    );
}

#[test]
fn the_other_games_with_their_coach() {
    let after_starting = "\nβαλοσ\n①⎋\tⓉⓉⒼⒼr⎋s";
    let seen = ["→→", "←←", "←"].map(|game| watch(None, &format!("{game}{after_starting}")));
    assert_saw(
        &seen.concat(),
        &[
            "Many Boards",
            "Board ",
            "words left",
            "a sure win takes",
            "How to play",
        ],
    );
}

#[test]
fn the_daily_puzzle_and_the_pages_after_it() {
    let seen = watch(
        None,
        "↑↑↑↑\nααααα\n⌫⌫?⌫⌫⌫⌫ⓉⓉβαλον\n\tⒼβαλοσ\nsTC⎋r⎋⎋↓↓\n⎋↓\n\t←r⇞",
    );
    assert_saw(
        &seen,
        &[
            "is not in the dictionary",
            "Try ",
            "Clue: ",
            "Press Ctrl-G again",
            "You guessed it!",
            "code copied",
            "Skill",
            "1 day in a row",
            "Past games",
            "February 2026",
            "not finished",
        ],
    );
}

#[test]
fn a_long_puzzle_with_guesses_of_the_wrong_length() {
    let secrets = Secrets::one(Secret::parse("βάλο", pack().letters()).unwrap(), None);
    let seen = watch(
        Some(Setup::new(RELAXED, secrets, &pack())),
        &format!("αβγδε\n{}↑ⒼⒼ", "α\n".repeat(9)),
    );
    assert_saw(
        &seen,
        &["too long", "wrong length", " more", "The secret word was"],
    );
}

#[test]
fn a_run_of_word_guess() {
    let list = List::from_lines("μπα\tρο\nντε λι\tκα\n", pack().letters()).unwrap();
    let setup = Setup {
        seed: Some(1),
        ..Setup::new(WORD_GUESS, Secrets::List(list.into()), &pack())
    };
    let seen = watch(Some(setup), "ψ\nψ\n5\nψψ\nⓉⓉⒼⒼ\n⎋\nμπα\nντελι\n");
    assert_saw(
        &seen,
        &[
            "Word 1 of 2",
            "Missed: ",
            "You already guessed",
            "Your list so far",
            "Correct: ",
            "You found 1 of 2 words.",
        ],
    );
}
