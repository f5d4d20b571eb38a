//! Several boards at once.

use std::collections::BTreeSet;

use super::*;

fn rules(count: usize) -> Rules {
    Rules::Boards(count.try_into().unwrap())
}

fn with_secrets(secrets: &str) -> Setup {
    let rules = rules(secrets.split(',').count());
    let secrets = Secrets::typed(secrets, None, rules, Lang::default()).unwrap();
    Setup::new(rules, secrets, &Pack::english())
}

fn boards(session: &Session) -> BoardsView {
    match view(session).board {
        BoardView::Boards(boards) => boards,
        other => panic!("{other:?}"),
    }
}

fn give_up(session: &mut Session) -> Vec<String> {
    say(session, "/giveup");
    let words = boards(session).boards.into_iter();
    words
        .map(|board| board.word.unwrap().to_lowercase())
        .collect()
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn each_board_is_the_single_game(secrets in similar_words(2..7), guesses in prop::collection::vec("[abcñ]{3}|[ab4]{2,4}", 1..16)) {
        let limit = secrets.len() + 5;
        let any_letters = |setup| begin(Setup { dictionary: Dictionary::AnyLetters, ..setup });
        let mut session = any_letters(with_secrets(&secrets.join(",")));
        let single = |secret: &String| any_letters(Setup::new(STRICT.with_limit(limit.try_into().ok()), chosen(secret), &Pack::english()));
        let mut singles = Vec::from_iter(secrets.iter().map(single));
        for guess in &guesses {
            let (mut expected, mut rest) = (Vec::new(), None);
            for (single, number) in singles.iter_mut().zip(1..).filter(|(single, _)| single.round().ending().is_none()) {
                for line in say(single, guess).lines() {
                    match line.strip_prefix("Your hint is: ") {
                        Some(hint) => expected.push(format!("Board {number}: {hint}")),
                        None => rest = Some(line.to_owned()),
                    }
                }
                if view(single).ending.is_some_and(|ending| ending.won) {
                    expected.push(format!("Board {number} is solved: {}.", guess.to_uppercase()));
                }
            }
            expected.extend(rest);
            prop_assert_eq!(say(&mut session, guess), expected.join("\n"));
        }
        let endings = Vec::from_iter(singles.iter().map(|single| view(single).ending.map(|ending| ending.won)));
        let all = endings.iter().copied().collect::<Option<Vec<bool>>>();
        prop_assert_eq!(view(&session).ending.map(|ending| ending.won), all.map(|won| !won.contains(&false)));
        for (board, single) in boards(&session).boards.into_iter().zip(&singles) {
            let BoardView::Puzzle(own) = view(single).board else { panic!() };
            prop_assert_eq!(board.rows, Vec::from_iter(own.rows.into_iter().map(|row| row.tiles)));
        }
    }
}

#[test]
fn a_secret_is_accepted_on_every_board_and_a_loss_names_the_open_ones() {
    let mut session = begin(with_secrets("grape,zqxjk,moist"));
    assert_eq!(
        say(&mut session, "qqqqq"),
        "Sorry, qqqqq is not in the dictionary."
    );
    assert_eq!(
        say(&mut session, "zqxjk"),
        "Board 1: _ _ _ _ _ \nBoard 2 is solved: ZQXJK.\nBoard 3: _ _ _ _ _ \n7 guesses left."
    );
    (0..7).for_each(|_| drop(say(&mut session, "crane")));
    let ending = view(&session).ending.unwrap();
    assert_eq!(
        ending.result,
        "Out of guesses: the secret words were GRAPE, MOIST."
    );
    assert_eq!(boards(&session).boards[2].spoken, "Board 3 was MOIST.");
}

#[test]
fn the_keyboard_and_the_clue_follow_the_chosen_board_which_moves_on_once_it_is_solved() {
    let mut session = begin(with_secrets("grape,moist,abbey"));
    let mark_of_a = |session: &Session| view(session).keys[1][0].mark;
    say(&mut session, "crane");
    say(&mut session, "/clue");
    assert_eq!(mark_of_a(&session), Some(Mark::Right));
    session.choose_board(2);
    assert_eq!(mark_of_a(&session), Some(Mark::Elsewhere));
    assert!(
        view(&session)
            .clue
            .unwrap()
            .starts_with("Clue for board 3: a large church")
    );
    assert_eq!(
        Vec::from_iter(
            boards(&session)
                .boards
                .into_iter()
                .map(|board| board.spoken)
        ),
        [
            "Board 1: R in place 2, A in place 3 and E in place 5.",
            "Board 2: no letter found yet.",
            "Board 3: A and E elsewhere."
        ]
    );
    say(&mut session, "abbey");
    for refused in [2, 3] {
        session.choose_board(refused);
        let BoardsView {
            chosen,
            previous,
            next,
            ..
        } = boards(&session);
        assert_eq!((chosen, previous, next), (0, 1, 1));
    }
}

#[test]
fn the_secrets_of_a_list_are_different_and_of_one_length_and_a_new_round_has_others() {
    let words = [
        "cat",
        "Cat",
        "dog",
        "hen",
        "pig",
        "horse",
        "ice cream",
        "a b c",
    ];
    for seed in 0..20 {
        let mut session = begin(Setup {
            seed: Some(seed),
            ..listed(rules(2), &words[1..])
        });
        let first = give_up(&mut session);
        assert_eq!(session.next(), Next::Round);
        session.next_round();
        let dealt = BTreeSet::from_iter([first, give_up(&mut session)].concat());
        assert_eq!(Vec::from_iter(dealt), ["cat", "dog", "hen", "pig"]);
    }
    let refusal = Session::start(
        listed(rules(5), &words),
        &Profile::unsaved(&Pack::english()),
    );
    assert_eq!(refusal.err(), Some(SetupError::TooFewWords(5, 4)));
}

#[test]
fn built_in_secrets_keep_to_their_length_and_topic() {
    let pack = Pack::english();
    let selection = Selection {
        level: Level::Easy,
        topic: pack.topic("animals"),
    };
    let setup = Setup {
        length: Some(6),
        ..Setup::new(rules(4), Secrets::BuiltIn(selection), &pack)
    };
    let pool = BTreeSet::from_iter(Pool::new(&pack, selection, Some(6)).unwrap().words());
    let words = BTreeSet::from_iter(give_up(&mut begin(setup)));
    assert_eq!(
        words
            .iter()
            .filter(|word| pool.contains(word.as_str()))
            .count(),
        4
    );
}

#[test]
fn the_coach_counts_each_board_wins_and_reviews() {
    let mut session = begin(with_secrets("grape,moist,abbey,soare"));
    say(&mut session, "crane");
    let counted = say(&mut session, "/hint");
    assert!(
        counted
            .starts_with("Words left: 7 on board 4; 13 on board 1; 43 on board 3; 233 on board 2."),
        "{counted}"
    );
    let guesses = follow_coach(&mut session);
    assert!(view(&session).ending.unwrap().won, "{guesses:?}");
    let review = ReviewView::new(&Review::new(&session.question(), &Stop::default()), &TEXT);
    assert_eq!(review.moves.len(), 1 + guesses.len());
    assert!(
        review
            .about_words
            .contains("looks among all the accepted words")
    );
    assert!(review.scores.len() == 1 && review.games[1].title.starts_with("The coach: won in"));
}

#[test]
fn of_many_boards_the_coach_groups_the_counts_and_only_the_chosen_one_is_read_out() {
    let words = ["bat", "cat", "hat", "dog", "pig", "owl"];
    let mut session = begin(Setup {
        seed: Some(0),
        ..listed(rules(6), &words)
    });
    let turn = session.submit("bat");
    let announced = announce(&session, &turn, &TEXT);
    assert_eq!(
        (
            announced.matches("Board").count(),
            announced.matches("is solved").count()
        ),
        (2, 1)
    );
    let counted = say(&mut session, "/hint");
    let shape = counted.replace(|sign: char| sign.is_ascii_digit(), "#");
    assert_eq!(
        shape,
        "Words left: # on boards # and #; # on boards #, # and #. Ask again for a guess."
    );
    assert!(counted.contains(": 2 on") && counted.contains("; 3 on"));
}

#[test]
fn a_review_prefers_the_guess_that_solves_a_board() {
    let words = ["bat", "cat", "hat", "dog"];
    let mut session = begin(Setup {
        seed: Some(0),
        ..listed(rules(4), &words)
    });
    for guess in ["bat", "zzz", "dog"] {
        say(&mut session, guess);
    }
    say(&mut session, "/giveup");
    let moves = ReviewView::new(&Review::new(&session.question(), &Stop::default()), &TEXT).moves;
    assert_eq!(
        Vec::from_iter(
            moves[1..]
                .iter()
                .map(|shown| format!("{}: {}", shown.narrowed, shown.lesson))
        ),
        [
            "5 of 5 words left: DOG was the only word left on its board, so playing it first would have cost nothing.",
            "4 of 5 words left: It was the only word left on its board, so it had to be played."
        ]
    );
}
