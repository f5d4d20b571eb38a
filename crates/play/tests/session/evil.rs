//! A secret that dodges.

use super::*;

fn evil(rules: Rules) -> Rules {
    EvilRules::of(rules).unwrap()
}

fn built_in(rules: Rules, length: usize) -> Session {
    let usual = Setup::new(
        evil(rules),
        Secrets::BuiltIn(Default::default()),
        &Pack::english(),
    );
    begin(Setup {
        length: Some(length),
        ..usual
    })
}

/// What a word would answer, with a capital for a letter in place and a small one for a letter elsewhere.
fn naive_answer(rules: Rules, guess: &str, word: &str) -> String {
    let (tried, letters) = (Vec::from_iter(guess.chars()), Vec::from_iter(word.chars()));
    let is_hinted = rules.shows_hints() && tried.len() == letters.len();
    let mark = |place: usize| {
        let letter = tried[place];
        let is_unplaced = |&at: &usize| tried[at] != letters[at];
        let spare = (0..letters.len())
            .filter(is_unplaced)
            .filter(|&at| letters[at] == letter);
        let used = (0..place)
            .filter(is_unplaced)
            .filter(|&at| tried[at] == letter);
        match rules.is_strict() {
            _ if letters[place] == letter => 'R',
            true if spare.count() > used.count() => 'e',
            false if letters.contains(&letter) => 'e',
            _ => '_',
        }
    };
    match tried[..] {
        _ if guess == word => "R".repeat(letters.len()),
        [letter] if !rules.takes_only_words() => letters
            .iter()
            .map(|&own| if own == letter { 'R' } else { '_' })
            .collect(),
        _ if is_hinted => (0..letters.len()).map(mark).collect(),
        _ => String::new(),
    }
}

/// The words that stay after a guess, by the rule as it is written.
fn naive_dodge(rules: Rules, guess: &str, words: &[String]) -> Vec<String> {
    let rank = |word: &&String| {
        let answer = naive_answer(rules, guess, word);
        let alike = words
            .iter()
            .filter(|other| naive_answer(rules, guess, other) == answer);
        (
            -(alike.count() as i64),
            answer.matches('R').count(),
            answer.matches('e').count(),
            word.to_string(),
        )
    };
    let answer = naive_answer(rules, guess, words.iter().min_by_key(rank).unwrap());
    words
        .iter()
        .filter(|word| naive_answer(rules, guess, word) == answer)
        .cloned()
        .collect()
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn the_answers_are_those_of_a_naive_model_and_fit_every_word_that_is_left(
        rules in prop::sample::select(vec![RELAXED, STRICT, HARD, ULTRA, FORGIVING]),
        mut words in similar_words(1..25),
        guesses in prop::collection::vec("[abcñ]{3}|[abcñz4]|[ab4]{2,4}", 1..12),
    ) {
        let mut session = begin(listed(evil(rules), &words));
        let ordinary = if rules == FORGIVING { rules } else { rules.with_limit(99.try_into().ok()) };
        let mut told = Vec::new();
        for guess in &guesses {
            let (before, turn) = (session.round().guesses().len(), session.submit(guess.as_str()));
            if session.round().guesses().len() > before {
                words = naive_dodge(rules, guess, &words);
            }
            let answers = turn.events.iter().filter(|event| !matches!(event, Event::Evil(_) | Event::GuessesLeft(_)));
            told.push((guess, Event::say_all(answers, &TEXT)));
            prop_assert_eq!(view(&session).words_left.unwrap().label, TEXT.evil_count(words.len()));
        }
        say(&mut session, "/giveup");
        let ending = view(&session).ending.unwrap();
        prop_assert!(words.contains(&ending.word.to_lowercase()));
        prop_assert!(!ending.won || words.len() == 1);
        for word in &words {
            let setup = Setup::new(ordinary, chosen(word), &Pack::english());
            let mut fixed = begin(Setup { dictionary: Dictionary::AnyLetters, ..setup });
            for (guess, said) in &told {
                let events = fixed.submit(guess.as_str()).events;
                let answers = events.iter().filter(|event| !matches!(event, Event::GuessesLeft(_)));
                prop_assert_eq!(&Event::say_all(answers, &TEXT), said, "{} for {}", guess, word);
            }
        }
    }

    #[test]
    fn a_win_that_the_coach_calls_sure_takes_no_longer_than_it_says(
        rules in prop::sample::select(vec![RELAXED, STRICT, HARD, ULTRA, FORGIVING]),
        words in similar_words(2..25),
    ) {
        let mut session = begin(listed(evil(rules), &words));
        say(&mut session, "/hint");
        let advice = say(&mut session, "/hint");
        say(&mut session, advice["Try ".len()..].split('.').next().unwrap());
        let guesses = 1 + follow_coach(&mut session).len();
        prop_assert!(view(&session).ending.unwrap().won);
        prop_assert!(advice.ends_with(&format!("a sure win takes {guesses} guesses from here.")), "{} took {}", advice, guesses);
    }
}

#[test]
fn a_strict_puzzle_has_no_limit_unless_one_is_chosen_and_a_refusal_rules_out_nothing() {
    let mut session = built_in(STRICT, 5);
    assert_eq!(
        say(&mut session, "aeiou"),
        "Sorry, aeiou is not in the dictionary."
    );
    assert_eq!(view(&session).words_left.unwrap().label, "2047 words left");
    for _ in 0..7 {
        assert_eq!(
            say(&mut session, "crane"),
            "Your hint is: _ _ _ _ _ \n233 words are left."
        );
    }
    let mut limited = built_in(STRICT.with_limit(1.try_into().ok()), 5);
    say(&mut limited, "crane");
    let ending = view(&limited).ending.unwrap();
    assert_eq!(ending.result, "Out of guesses: the secret word was BLIMP.");
    assert!(ending.meaning.is_some());
    let review = ReviewView::new(&Review::new(&limited.question(), &Stop::default()), &TEXT);
    assert!(
        review.about_words.contains("no sure win")
            && review.moves[0].lesson.starts_with("A fine choice")
    );
}

#[test]
fn there_is_no_clue_until_one_word_is_left() {
    let mut session = begin(listed(
        evil(WORD_GUESS),
        &["cat\ta pet", "cow\tit moos", "horse\tit neighs", "a bc"],
    ));
    assert_eq!(
        say(&mut session, "/clue"),
        "Sorry, there is no clue until one word is left."
    );
    assert_eq!(view(&session).clue, None);
    assert_eq!(
        say(&mut session, "cat"),
        "Sorry, the secret word is not cat.\n1 word is left.\n9 guesses left."
    );
    assert_eq!(view(&session).clue.unwrap(), "Clue: it moos");
    say(&mut session, "cow");
    assert_eq!(
        (view(&session).ending.unwrap().won, session.summary()),
        (true, None)
    );
}

#[test]
fn the_coach_wins_on_the_built_in_words_and_reviews_by_the_shortest_sure_win() {
    assert_eq!(follow_coach(&mut built_in(STRICT, 5)).len(), 4);
    let mut session = built_in(WORD_GUESS, 9);
    say(&mut session, "q");
    let guesses = follow_coach(&mut session);
    let review = ReviewView::new(&Review::new(&session.question(), &Stop::default()), &TEXT);
    let skills = Vec::from_iter(review.moves.iter().map(|shown| shown.scores.concat()));
    assert_eq!(
        skills,
        [vec!["skill 84"], vec!["skill 99"; guesses.len()]].concat()
    );
    assert_eq!(
        review.games[1].spoken,
        "The coach: won in 6 (E, A, O, I, G, hindsight)."
    );
}

#[test]
fn the_menu_keeps_the_two_games_first_and_offers_only_fair_lengths() {
    let (pack, choices) = (Pack::english(), Choices::default());
    let setting = |subject, choices: &Choices| Setting::new(subject, choices, &pack, &TEXT);
    assert_eq!(
        setting(Subject::Game, &choices).labels,
        [
            "Word Puzzle",
            "Word Guess",
            "Many Boards",
            "Evil Puzzle",
            "Evil Guess"
        ]
    );
    let short = setting(Subject::Length, &choices).choose(1).unwrap();
    assert_eq!(short.setup(&pack).length, Some(3));
    assert_eq!(short.with_game(4).setup(&pack).length, None);
    assert_eq!(
        setting(Subject::Length, &short.with_game(4)).labels[..2],
        ["Usual", "5"]
    );
    let limited = setting(Subject::Limit, &choices).choose(3).unwrap();
    let limits = Vec::from_iter(limited.games().iter().map(|rules| rules.limit()));
    assert_eq!(limits, [Some(3), Some(3), Some(9), None, Some(10)]);
}
