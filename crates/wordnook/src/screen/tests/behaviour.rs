//! What the keys do.

use proptest::prelude::*;

use super::*;

#[test]
fn a_key_never_loses_knowledge() {
    assert_shows(&game(STRICT, "abbey", "eerie\n"), "(E)");
    assert_shows(&game(STRICT, "abbey", "after\nkebab\n"), "[E]");
}

#[test]
fn typing_goes_on_during_a_reveal() {
    let mut model = game(STRICT, "abbey", "");
    press(&mut model, "eerie\nkebab\nab");
    assert!(model.is_animated());
    assert_shows(&model, "│ A │ │ B │ ┃   ┃");
    assert!(!text(&model, 80, 24).contains("_ e B a b"));
    assert_shows(&pressed(model, ""), "_ e B a b");
}

#[test]
fn a_second_enter_does_not_sweep_the_result_away() {
    assert_shows(&game(STRICT, "abbey", "abbey\n\n"), "It took you 1 guess.");
}

#[test]
fn a_refused_guess_stays_for_editing_and_is_free() {
    let model = game(STRICT, "abbey", "abbez\n");
    assert_shows(&model, "Sorry, abbez is not in the dictionary.");
    assert_shows(&pressed(model, "⌫y\n"), "It took you 1 guess.");
}

#[test]
fn a_placeholder_is_typed_over() {
    let model = game(STRICT, "abbey", "a??ey\n");
    assert_shows(&model, "6 guesses left");
    assert_shows(&pressed(model, "←←←←bb\n"), "It took you 1 guess.");
}

#[test]
fn by_default_a_wrong_length_counts_and_gets_its_message() {
    let model = game(RELAXED, "abbey", "cat\n");
    assert_shows(
        &model,
        "Sorry, the guess must have the same number of letters as the secret word.",
    );
    assert_shows(&pressed(model, "abbey\n"), "It took you 2 guesses.");
}

#[test]
fn giving_up_takes_the_key_twice_in_a_row() {
    assert_shows(&game(RELAXED, "abbey", "ⒼaⒼ"), "Press Ctrl-G again");
    assert_shows(&game(RELAXED, "abbey", "ⒼⒼ"), "The secret word was ABBEY.");
}

#[test]
fn a_long_game_scrolls_back_to_its_first_row() {
    let model = game(
        RELAXED,
        "abbey",
        &format!("kebab\n{}", "zzzzz\n".repeat(30)),
    );
    assert!(!text(&model, 80, 24).contains("_ e B a b"));
    let model = pressed(model, &"↑".repeat(99));
    assert_shows(&model, "_ e B a b");
    assert_shows(&pressed(model, "a"), "↑ 27 more");
}

#[test]
fn the_help_returns_to_the_guess_as_it_was() {
    assert_shows(&game(STRICT, "abbey", "abb①x⎋ey\n"), "It took you 1 guess.");
}

#[test]
fn the_menu_deals_what_was_chosen() {
    let model = menu("↓→→↓→→↓→\n");
    assert_shows(&model, "Word Puzzle · hard · easy");
    assert_shows(&model, "Type a word of 4 letters");
}

#[test]
fn leaving_a_run_shows_its_summary_and_offers_the_missed_words() {
    let model = run(RELAXED, "cat\ndog\ncow\n", "ⒼⒼ\n⎋");
    assert_shows(&model, "You found 0 of 1 word, and left 2 of 3 unplayed.");
    let model = pressed(model, "\n");
    assert_shows(&model, "Word 2 of 3");
    assert_shows(&pressed(model, "⎋m"), "Word 1 of 1");
}

#[test]
fn the_coach_counts_and_then_advises_and_a_late_answer_is_dropped() {
    let model = game(STRICT, "abbey", "kebab\nⓉ");
    assert_shows(&model, "1 word is left.");
    let mut model = pressed(model, "Ⓣ");
    assert_shows(&model, "Try ABBEY.");
    let Some(Effect::Start(job, ticket)) = model.update(Message::Control('t')) else {
        panic!()
    };
    press(&mut model, "crane\n");
    model.update(job.run(ticket));
    assert!(!text(&model, 80, 24).contains("Try"));
}

#[test]
fn a_search_is_stopped_when_the_player_moves_on() {
    let stop_of = |model: &mut Model, message| match model.update(message) {
        Some(Effect::Start(_, ticket)) => ticket.stop,
        _ => panic!(),
    };
    for moving_on in ["moist\n", "Ⓣ", "/giveup\n"] {
        let mut model = game(STRICT, "abbey", "Ⓣ");
        let stop = stop_of(&mut model, Message::Control('t'));
        press(&mut model, "a⌫");
        assert!(!stop.is_pulled());
        press(&mut model, moving_on);
        assert!(stop.is_pulled(), "{moving_on}");
    }
    let mut model = game(STRICT, "abbey", "abbey\n");
    let stop = stop_of(&mut model, Message::Key(KeyCode::Char('r')));
    assert!(!stop.is_pulled());
    press(&mut model, "⎋");
    assert!(stop.is_pulled());
}

#[test]
fn the_menu_remembers_its_choices_and_resumes_a_game() {
    let profile = profile();
    let open = |keys: &str| pressed(model(None, &profile), keys);
    open("→↓→\n5\nq\n");
    assert_shows(&open(""), "[Forgiving]");
    assert_shows(&open(""), "Word Guess, 1 guess so far");
    assert_shows(&open("↑↑↑↑\n"), "Missed: Q");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn no_keys_or_size_panic_or_hide_the_way_out(
        rules in prop::sample::select(vec![RELAXED, STRICT, WORD_GUESS]),
        secret in "[ab日]{1,8}|[ab]{9,64}",
        keys in "([ab日?/\u{301}\u{202e} ]{0,9}[\n\n\t←→↑↓⌫①②Ⓖ]){0,20}",
        width in 0..100u16,
        height in 0..40u16,
    ) {
        for model in [game(rules, &secret, &keys), menu(&keys)] {
            let text = text(&model, width, height);
            prop_assert!(!text.contains('\u{202e}'), "{}", text);
            prop_assert_eq!(text.contains("Esc"), width >= 40 && height >= 12, "{}", text);
        }
    }
}

#[test]
fn the_keys_after_a_game_work_on_any_layout() {
    for [review, share, quit] in [['к', 'ы', 'й'], ['К', 'І', 'Й'], ['ρ', 'σ', ';']] {
        let won = || game(STRICT, "abbey", "abbey\n");
        assert_shows(&pressed(won(), &review.to_string()), "Skill");
        assert_shows(&pressed(won(), &share.to_string()), "squares copied");
        let key = Message::Key(KeyCode::Char(quit));
        assert!(matches!(won().update(key), Some(Effect::Quit)));
    }
}

#[test]
fn any_past_game_is_opened_resumed_reviewed_or_shared() {
    for (keys, shown) in [
        ("\n", "Correct: the secret word is OTTER!"),
        ("↓↓↓s", "Wordnook daily 1 2/6"),
        ("↓↓↓r", "Skill"),
        ("↓r", "that game is not finished"),
        ("↓\nmoist\n", "4 guesses left"),
        ("↓\nmoist\n⎋", "›  …  ?"),
        ("↓\nmoist\n⎋", "2 guesses so far"),
        ("↓\nmoist\n⎋⎋", "Daily puzzle 31, 2 guesses so far"),
    ] {
        assert_shows(&after_some_games(&format!("↑↑\n{keys}")), shown);
    }
}

#[test]
fn the_calendar_opens_any_day_from_the_first_to_today() {
    for (keys, shown) in [
        ("→↓", "1 February 2026: puzzle 32, unplayed"),
        ("←←", "30 January 2026: puzzle 30, lost"),
        ("⇞⇞↑", "1 January 2026: puzzle 1, won in 2"),
        ("⇞\n", "It took you 2 guesses."),
        ("↑\n", "Daily puzzle 25"),
        ("↑\nⒼⒼ⎋", "25✗"),
    ] {
        assert_shows(&after_some_games(&format!("↑\n{keys}")), shown);
    }
}

#[test]
fn the_list_of_games_reads_on_to_the_first_game() {
    let profile = profile();
    let setup = |secret: &str| {
        let secret = secret.parse().unwrap();
        Setup::new(RELAXED, Secrets::one(secret, None), &profile.pack)
    };
    for secret in ["first"].into_iter().chain(["later"; 130]) {
        Session::start(setup(secret), &profile)
            .unwrap()
            .submit(secret);
    }
    let model = pressed(
        super::model(None, &profile),
        &format!("↑↑\n{}\n", "↓".repeat(140)),
    );
    assert_shows(&model, "F I R S T");
}
