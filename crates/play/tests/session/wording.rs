//! What the menu, the help and a screen reader say fits the game at hand.

use super::*;

/// The choices with an option of each subject, named by its label.
fn choose(options: &[(Subject, &str)]) -> Choices {
    options
        .iter()
        .fold(Choices::default(), |now, &(subject, label)| {
            let setting = setting(subject, &now);
            let index = setting.labels.iter().position(|other| other == label);
            setting.choose(index.unwrap()).unwrap()
        })
}

fn setting(subject: Subject, choices: &Choices) -> Setting {
    Setting::new(subject, choices, &Pack::english(), &TEXT)
}

#[test]
fn the_menu_promises_the_limit_that_is_chosen() {
    for (subject, label, meaning) in [
        (
            Subject::Rules,
            "Classic",
            "3 guesses, and any letters will do.",
        ),
        (Subject::Rules, "Strict", "3 guesses and real words only."),
        (
            Subject::Game,
            "Word Guess",
            "Reveal a hidden word letter by letter, in 3 turns.",
        ),
    ] {
        let choices = choose(&[(Subject::Limit, "3"), (subject, label)]);
        assert_eq!(setting(subject, &choices).meaning, meaning);
    }
}

#[test]
fn a_screen_reader_is_told_all_that_the_board_shows() {
    for (rules, line, told) in [
        (
            STRICT,
            "eerie",
            "eerie: E elsewhere. The word has only one E. 5 guesses left.",
        ),
        (
            WORD_GUESS,
            "y",
            "Good guess! There is 1 Y in the word. The word has 5 letters; letter 5 is Y. 9 guesses left.",
        ),
    ] {
        let mut session = start(rules, "abbey");
        let turn = session.submit(line);
        assert_eq!(announce(&session, &turn, &TEXT), told);
    }
}

#[test]
fn the_help_for_a_picture_speaks_of_colours_and_balloons() {
    let help = |rules: Rules| rules.explanation(Medium::Picture, &TEXT).join(" ");
    assert!(help(STRICT).contains("colour") && !help(STRICT).contains('_'));
    assert!(help(WORD_GUESS).contains("You have 10 guesses. The balloons"));
}

#[test]
fn the_help_tells_which_marked_letters_must_be_typed() {
    let letters = |code: &str| {
        let usual = RELAXED.explanation(Medium::Text, &TEXT).len();
        explain(RELAXED, code.parse().unwrap(), Medium::Text, &TEXT)[usual..].join(" ")
    };
    assert_eq!(letters("en"), "");
    assert_eq!(letters("de"), "Letters of their own: ä ö ü ß.");
    assert_eq!(letters("ru"), "Accents and other marks may be left out: ё.");
    assert_eq!(
        letters("es"),
        "Letters of their own: ñ. Accents and other marks may be left out: á é í ó ú ü."
    );
    let spanish = Pack::english().of_language("es".parse().unwrap()).unwrap();
    let mut session = begin(Choices::default().setup(&spanish));
    assert!(say(&mut session, "/help").contains("own: ñ."));
}

#[test]
fn each_game_is_offered_with_every_choice_that_applies_to_it() {
    let choices = choose(&[
        (Subject::Rules, "Ultra"),
        (Subject::Length, "7"),
        (Subject::Topic, "Animals"),
        (Subject::Limit, "3"),
    ]);
    let offered = GameOffer::all(&choices, &Pack::english(), &TEXT).into_iter();
    assert_eq!(
        Vec::from_iter(offered.map(|offer| offer.choices.join(", "))),
        [
            "ultra, 7 letters, animals, 3 guesses",
            "7 letters, animals, 3 guesses",
            "7 letters, animals",
            "7 letters, animals",
            "7 letters, animals"
        ]
    );
}
