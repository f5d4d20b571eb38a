//! What becomes of each line of a round.

use proptest::prelude::*;

use super::*;

/// The answer to the last of some lines.
fn answer(rules: Rules, secret: &str, lines: &str) -> String {
    let mut session = start(rules, secret);
    let mut answers = Vec::from_iter(lines.split(' ').map(|line| say(&mut session, line)));
    answers.pop().unwrap()
}

#[test]
fn a_refusal_names_its_cause() {
    for (rules, secret, lines, expected) in [
        (
            STRICT,
            "those",
            "zzzzz",
            "Sorry, zzzzz is not in the dictionary.",
        ),
        (
            STRICT,
            "those",
            "cafés",
            "Sorry, cafés is not in the dictionary.",
        ),
        (
            STRICT,
            "those",
            "ch0se",
            "Sorry, the guess must contain only letters.",
        ),
        (
            HARD,
            "cynic",
            "cecum candy",
            "Sorry, the guess must contain two Cs.",
        ),
        (HARD, "those", "chose shore", "Sorry, letter 4 must be S."),
        (
            HARD,
            "those",
            "stair train",
            "Sorry, the guess must contain S.",
        ),
        (
            ULTRA,
            "those",
            "earth ethos",
            "Sorry, letter 1 cannot be E.",
        ),
        (
            ULTRA,
            "those",
            "geese tense",
            "Sorry, the guess must contain only one E.",
        ),
        (
            ULTRA,
            "those",
            "geese goose",
            "Sorry, the guess cannot contain G.",
        ),
    ] {
        assert_eq!(answer(rules, secret, lines), expected);
    }
}

#[test]
fn refusals_and_commands_are_free() {
    let lines = "chose cat zzzzz ch0se shore /help /letters /CLUE /hint whose";
    assert_eq!(
        answer(HARD, "those", lines),
        "Your hint is: _ H O S E \n4 guesses left."
    );
    assert!(
        answer(WORD_GUESS, "llama", "/help /letters /clue /hint z").ends_with("\n9 guesses left.")
    );
}

#[test]
fn the_session_says_what_became_of_each_line() {
    let long = "a".repeat(MAX_LINE_BYTES + 1);
    for (rules, line, expected) in [
        (STRICT, " \u{200b}", "Blank"),
        (STRICT, "chose", "Played"),
        (STRICT, "zzzzz", "Refused"),
        (STRICT, &long, "Refused"),
        (RELAXED, "cat", "Played"),
        (WORD_GUESS, "5", "Played"),
        (FORGIVING, "5", "Answered"),
        (STRICT, "/clue", "Answered"),
        (STRICT, "/giveup", "Answered"),
        (STRICT, " /HELP", "Help"),
        (STRICT, "/hint", "Coach"),
        (STRICT, "/quit", "Leave"),
    ] {
        let mut session = start(rules, "those");
        let fate = format!("{:?}", session.submit(line).fate);
        assert_eq!(fate.split('(').next(), Some(expected), "{line}");
        assert_eq!(
            session.round().guesses().len(),
            usize::from(expected == "Played")
        );
    }
}

#[test]
fn a_line_that_only_resembles_a_command_is_a_guess() {
    assert_eq!(
        answer(RELAXED, "those", "/hose"),
        "Your hint is: _ H O S E "
    );
    assert_eq!(
        answer(WORD_GUESS, "llama", "/"),
        "/ is not a letter at all!\n9 guesses left."
    );
}

#[test]
fn a_strict_game_accepts_its_secret_and_ends_after_six_guesses() {
    let mut session = start(STRICT, "mosiah");
    say(&mut session, "MOSIAH");
    assert_eq!(
        session.round().ending().unwrap().say(&TEXT),
        "Congratulations! You guessed it!\nIt took you 1 guess."
    );

    let mut session = start(STRICT, "those");
    for _ in 0..6 {
        assert_eq!(session.round().ending(), None);
        say(&mut session, "chose");
    }
    assert_eq!(say(&mut session, "those"), "");
    assert_eq!(
        session.round().ending().unwrap().say(&TEXT),
        "Out of guesses: the secret word was THOSE."
    );
}

#[test]
fn a_strict_game_without_a_dictionary_accepts_any_letters_and_says_so() {
    for (secret, guess) in [
        ("straße", "zzzzzz"),
        ("ox", "zz"),
        ("abcdefghijklmnop", "zzzzzzzzzzzzzzzz"),
    ] {
        assert_eq!(start(STRICT, secret).take_notices(), [Notice::NoDictionary]);
        assert!(answer(STRICT, secret, guess).ends_with("\n5 guesses left."));
    }
    assert_eq!(start(STRICT, "those").take_notices(), []);
    assert_eq!(start(RELAXED, "straße").take_notices(), []);
}

#[test]
fn only_a_new_wrong_letter_or_word_costs_a_forgiving_turn() {
    let lines = "l l 5 b4ll q Q lemur LEMUR";
    assert_eq!(
        answer(FORGIVING, "llama", lines),
        "Sorry, the secret word is not LEMUR.\n8 guesses left."
    );
    assert_eq!(
        answer(WORD_GUESS, "llama", lines),
        "Sorry, the secret word is not LEMUR.\n2 guesses left."
    );
}

#[test]
fn letters_says_what_is_known_and_no_more() {
    for (rules, secret, lines, expected) in [
        (RELAXED, "a", "/letters", "The word has 1 letter."),
        (
            WORD_GUESS,
            "an x-ray",
            "/letters",
            "The word has 6 letters; it comes in parts of 2, 1 and 3 letters.",
        ),
        (
            RELAXED,
            "mosiah",
            "moroni /letters",
            "The word has 6 letters; letter 1 is M and letter 2 is O; I is in it, but not as letter 6; it has no N or R.",
        ),
        (
            RELAXED,
            "abbey",
            "eerie /letters",
            "The word has 5 letters; E is in it, but not as letter 1, 2 or 5; it has no I or R.",
        ),
        (
            STRICT,
            "abbey",
            "eerie /letters",
            "The word has 5 letters; E is in it, but not as letter 1, 2 or 5; it has only one E; it has no I or R.",
        ),
        (
            STRICT,
            "knoll",
            "alley /letters",
            "The word has 5 letters; two Ls are in it, but not as letter 2 or 3; it has no A, E or Y.",
        ),
        (
            STRICT,
            "cynic",
            "cecum /letters",
            "The word has 5 letters; letter 1 is C; another C is in it, but not as letter 3; it has no E, M or U.",
        ),
        (
            NO_HINTS,
            "mosiah",
            "moroni /letters",
            "This game gives no hints; the word is not moroni.",
        ),
        (
            WORD_GUESS,
            "llama",
            "l q lemur /letters",
            "The word has 5 letters; letter 1 is L and letter 2 is L; it has no Q; the word is not lemur.",
        ),
    ] {
        assert_eq!(answer(rules, secret, lines), expected);
    }
}

#[test]
fn the_clue_comes_on_request_and_the_definition_after_the_game() {
    let mut session = start(WORD_GUESS, "tiger");
    assert!(say(&mut session, "/clue").contains("stripes"));
    assert!(!afterword(&session, &TEXT).concat().contains("tiger"));
    say(&mut session, "tiger");
    assert!(afterword(&session, &TEXT)[0].starts_with("tiger: a"));
    assert_eq!(
        answer(RELAXED, "mosiah", "/clue"),
        "Sorry, this word has no clue."
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn no_lines_panic_print_controls_or_change_an_ending(
        rules in prop::sample::select(vec![RELAXED, STRICT, HARD, ULTRA, NO_HINTS, WORD_GUESS, FORGIVING]),
        secret in "[abßςר]{1,4}",
        lines in prop::collection::vec(
            prop_oneof![
                6 => "[abAẞσΣר4]{1,4}",
                2 => "(?s).{0,6}",
                1 => "[a\u{301}\u{200d}\u{1b}\u{9b}\u{202e}\t ]{0,80}",
                1 => "/(help|letters|letters|clue|hint|giveup|quit)",
            ],
            0..30,
        ),
    ) {
        let mut session = start(rules, &secret);
        for line in &lines {
            let ending = session.round().ending();
            let text = say(&mut session, line);
            let has_control = text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}');
            prop_assert!(!has_control, "{:?}", text);
            if ending.is_some() {
                prop_assert_eq!(session.round().ending(), ending);
            }
        }
    }
}
