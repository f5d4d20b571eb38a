//! Reviews on lists small enough to score by hand.

use serde_json::{Value, json};

use super::*;

const RHYMES: [&str; 4] = ["bat", "cat", "hat", "mat"];

/// The guesses may also be `bch`, which tells the rhymes apart.
fn reviewed(rules: Rules, words: &[&str], secret: &str, guesses: &str) -> (Value, ReviewView) {
    let mut setup = listed(rules, words);
    setup.dictionary = Dictionary::Own(
        List::from_lines("bch\nrat\n", Lang::default())
            .unwrap()
            .into(),
    );
    let guesses = Vec::from_iter(guesses.split_whitespace().map(str::to_owned));
    let review = Review::new(
        &Question::of_played(setup, secret, &guesses).unwrap(),
        &Stop::default(),
    );
    (
        serde_json::to_value(&review).unwrap(),
        ReviewView::new(&review, &TEXT),
    )
}

fn limited(rules: Rules, limit: usize) -> Rules {
    rules.with_limit(limit.try_into().ok())
}

#[test]
fn the_scores_follow_their_formulas() {
    let (review, shown) = reviewed(STRICT, &RHYMES, "hat", "mat bch hat");
    // MAT takes 10 guesses for 8, and three of four words leave as many. The last move left no choice.
    assert_eq!(shown.moves[0].scores, ["skill 49", "luck 37"]);
    assert_eq!(shown.moves[1].scores, ["skill 99", "luck 50"]);
    assert_eq!(shown.moves[2].scores, ["skill 99"]);
    assert_eq!(
        json!([review["skill"], review["luck"], review["coach"]]),
        json!([74, 44, ["bch", "hat"]])
    );
    assert_eq!(review["moves"][0]["words"], json!(["bat", "cat", "hat"]));
    let bars = |split: &SplitView| {
        Vec::from_iter(
            split
                .bars
                .iter()
                .map(|bar| ((bar.height * 3.0) as u8, bar.has_secret)),
        )
    };
    assert_eq!(bars(&shown.moves[0].splits[0]), [(3, true), (1, false)]);
    assert_eq!(
        bars(&shown.moves[0].splits[1])
            .iter()
            .filter(|bar| **bar == (1, false))
            .count(),
        3
    );
}

#[test]
fn each_move_is_told_what_it_did_well_or_missed() {
    for (rules, guesses, skill, lesson) in [
        (STRICT, "bch", 99, "A best choice"),
        (
            STRICT,
            "mat",
            49,
            "It could leave 3 words, where BCH leaves at most 1 and saves about 0.50",
        ),
        (STRICT, "rat", 0, "It could tell nothing new"),
        (STRICT, "bch hat", 99, "It was the only word left"),
        (
            STRICT,
            "bch cat",
            0,
            "The coach had only one word left, and would have played it: HAT.",
        ),
        (
            limited(STRICT, 2),
            "mat",
            36,
            "After it, 2 of the 4 words could not be found in time, but after BCH none.",
        ),
        (
            limited(STRICT, 2),
            "mat rat",
            0,
            "On the last turn only a word that fits could win",
        ),
        (
            limited(STRICT, 2),
            "bch cat",
            0,
            "would have played it: HAT.",
        ),
        (FORGIVING, "h a", 99, "It risked no more misses"),
        (FORGIVING, "z", 0, "It could tell nothing new"),
        (RELAXED, "hats", 0, "It could tell nothing new"),
    ] {
        let (review, shown) = reviewed(rules, &RHYMES, "hat", guesses);
        let last = shown.moves.len() - 1;
        assert!(
            shown.moves[last].lesson.contains(lesson),
            "{guesses}: {}",
            shown.moves[last].lesson
        );
        assert_eq!(review["moves"][last]["skill"], skill, "{guesses}");
    }
}

#[test]
fn as_the_turns_run_out_a_wasted_one_still_scores_nothing_and_a_poor_one_is_not_praised() {
    let mut session = start(WORD_GUESS, "planet");
    "z z q x j v v w u i"
        .split(' ')
        .for_each(|letter| drop(say(&mut session, letter)));
    let review = Review::new(&session.question(), &Stop::default());
    let (moves, shown) = (
        serde_json::to_value(&review).unwrap()["moves"].take(),
        ReviewView::new(&review, &TEXT).moves,
    );
    assert_eq!(
        (&moves[1]["skill"], &moves[6]["skill"]),
        (&json!(0), &json!(0))
    );
    for (index, shown) in shown.iter().enumerate() {
        assert!(
            moves[index]["skill"].as_u64().unwrap() < 50,
            "{}",
            shown.spoken
        );
        assert!(!shown.lesson.contains("choice"), "{}", shown.spoken);
    }
}

#[test]
fn only_the_best_guess_gets_the_top_skill() {
    for opener in ["slate", "trace", "crane", "least"] {
        let mut session = start(STRICT, "grape");
        say(&mut session, opener);
        let review =
            serde_json::to_value(Review::new(&session.question(), &Stop::default())).unwrap();
        let first = &review["moves"][0];
        assert_eq!(first["skill"] == 99, first["best"] == opener, "{first}");
        assert_eq!(review["coach"], json!([]), "the game is not over");
    }
}

#[test]
fn a_word_beyond_the_list_is_followed_there_or_called_unknown() {
    let (review, shown) = reviewed(STRICT, &RHYMES, "rat", "bch mat rat");
    assert_eq!(
        json!([review["moves"][1]["words"], review["coach"]]),
        json!([["rat"], ["bch", "mat", "rat"]])
    );
    assert!(
        shown
            .about_words
            .contains("The secret is not on that list. Where no word")
    );
    let (review, shown) = reviewed(STRICT, &RHYMES, "fat", "fat");
    assert_eq!(
        (&review["moves"][0]["remaining"], &review["skill"]),
        (&json!(1), &json!(null))
    );
    assert_eq!(
        shown.moves[0].lesson,
        "You found a word that the coach did not expect."
    );
    assert_eq!(shown.games[1].title, "The coach: does not know the word");
}

#[test]
fn without_hints_the_coach_says_the_same_whatever_the_length_of_the_secret() {
    let told = |secret| {
        let mut session = start(NO_HINTS, secret);
        ["/hint", "/hint", "able", "about", "/hint", "/hint"].map(|line| say(&mut session, line))
    };
    assert_eq!(told("planet"), told("otter"));
    assert_ne!(told("otter")[..2], told("otter")[4..]);
}

#[test]
fn a_very_long_game_is_judged_only_so_far() {
    let (review, _) = reviewed(RELAXED, &RHYMES, "hat", &"zzz ".repeat(150));
    let skills = [99, 100].map(|index| review["moves"][index]["skill"].clone());
    assert_eq!(
        (json!(skills), &review["moves"][149]["remaining"]),
        (json!([0, null]), &json!(4))
    );
}

#[test]
fn an_estimate_of_losses_is_not_told_as_a_fact() {
    let advice = |mut session: Session| ["/hint"; 2].map(|line| say(&mut session, line)).concat();
    assert!(advice(start(WORD_GUESS, "otter")).contains("By a first estimate, about"));
    assert!(
        advice(begin(listed(limited(STRICT, 2), &RHYMES))).contains("2 of them would not be found")
    );
}
