//! What a shared result tells.

use super::*;

#[test]
fn the_grid_shows_no_letter_and_tells_of_the_coach() {
    let secrets = Secrets::one("those".parse().unwrap(), None);
    let rules = Rules::Puzzle(PuzzleRules {
        strictness: Strictness::Hard,
        ..Default::default()
    });
    let mut session = Session::start(
        Setup::new(rules, secrets, &Pack::english()),
        &Profile::unsaved(&Pack::english()),
    )
    .unwrap();
    play(&mut session, "stove|/hint|those");
    let grid = shared(&session).unwrap();
    assert_eq!(
        grid.squares,
        "Wordnook Word Puzzle 2/6 (hard, with the coach)\n🟨🟨🟩⬛🟩\n🟩🟩🟩🟩🟩"
    );
    assert_eq!(
        grid.spoken,
        "Wordnook Word Puzzle (hard, with the coach): won in 2 guesses. Guess 1: 2 in place, 2 elsewhere. Guess 2: correct."
    );
}

#[test]
fn a_result_tells_of_the_clue_even_after_a_pause_or_a_move_to_another_device() {
    for (lines, note) in [
        ("/clue", " (with the clue)"),
        ("/clue|/hint", " (with the clue and the coach)"),
        ("/letters", ""),
    ] {
        let (player, other) = (Player::new(0), Player::new(1));
        play(&mut player.daily("01-01"), lines);
        other.import(&player.export());
        for mut session in [player.daily("01-01"), other.daily("01-01")] {
            assert_eq!(view(&session).clue.is_some(), !note.is_empty());
            play(&mut session, "rumor|/clue");
            assert_eq!(
                shared(&session).unwrap().squares,
                format!("Wordnook daily 1 1/6{note}\n🟩🟩🟩🟩🟩")
            );
        }
        assert!(player.export().starts_with("{\"version\":1,"));
    }
}
