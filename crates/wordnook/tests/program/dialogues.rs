//! The dialogue that scripts rely on.

use crate::support::{output, read, recorded_games, run, wordnook};

#[test]
fn every_recorded_game_is_reproduced_byte_for_byte() {
    let games = recorded_games();
    assert_eq!(games.len(), 9);
    for (name, arguments) in games {
        let played = output(&arguments, read(&format!("{name}.in")));
        assert_eq!(played, read(&format!("{name}.out")), "{name}");
    }
}

#[test]
fn an_empty_line_is_asked_again_and_space_is_ignored() {
    assert_eq!(
        output("puzzle --secret ox --no-hints", "\n  \r\n OX \r\n"),
        "Welcome to the word guessing game!\nWhat is your guess? \nWhat is your guess?   \n\
         What is your guess?  OX \nCongratulations! You guessed it!\nIt took you 1 guess.\n"
    );
    assert_eq!(
        output("guess --secret ox", "\n/quit\nox\n"),
        "* *\nGuess a letter or the word:\n\nGuess a letter or the word:\n/quit\n"
    );
}

#[test]
fn a_wrong_length_uses_up_a_limited_default_game() {
    let wrong = "Sorry, the guess must have the same number of letters as the secret word.";
    assert!(
        output("puzzle --secret ox --guesses 2", "a\nb\n").ends_with(&format!(
            "a\n{wrong}\n1 guess left.\nWhat is your guess? b\n{wrong}\n\
         Out of guesses: the secret word was OX.\n"
        ))
    );
}

#[test]
fn a_strict_game_without_hints_refuses_for_free_and_shows_no_hint() {
    assert!(
        output(
            "puzzle --strict --no-hints --secret those",
            "zzzzz\nchose\n/quit\n"
        )
        .ends_with(
            "game!\nWhat is your guess? zzzzz\nSorry, zzzzz is not in the dictionary.\n\
         What is your guess? chose\nYour guess was not correct.\n5 guesses left.\n\
         What is your guess? /quit\n"
        )
    );
}

#[test]
fn word_guess_has_ten_turns_and_the_tenth_can_win() {
    let nine_misses = "z\n".repeat(9);
    let won = output("guess --secret ox", format!("{nine_misses}ox\n"));
    assert!(won.contains("\nCorrect: the secret word is OX!\n"));
    let lost = output("guess --secret ox", format!("{nine_misses}o\n"));
    assert!(lost.contains("O in the word.\n\nOut of guesses: the secret word was OX.\n"));
}

#[test]
fn playing_again_deals_a_new_word_with_its_own_clue() {
    for yes in ["yes", "Y", " YES "] {
        let input = format!("/clue\n/giveup\n{yes}\n/clue\n/giveup\nNo\nyes\n");
        let played = output("guess --secret llama --clue woolly --length 5", input);
        assert!(
            played.contains(&format!("(yes/no)\n{yes}\n\n* * * * *\n")),
            "{played}"
        );
        assert_eq!(played.matches("The secret word was").count(), 2);
        assert_eq!(played.matches("Clue: ").count(), 2);
        assert_eq!(played.matches("LLAMA").count(), 1);
        assert_eq!(played.matches("Clue: woolly\n").count(), 1);
        assert!(played.ends_with("(yes/no)\nNo\n"));
    }
}

#[test]
fn any_alphabet_plays() {
    let puzzle = output("puzzle --secret straße", "STRAẞA\nSTRAẞE\n");
    assert!(puzzle.contains("Your hint is: S T R A ẞ a \n"));
    assert!(puzzle.ends_with("It took you 2 guesses.\n"));
    let guess = output("guess --secret café", "E\u{301}\n");
    assert!(guess.contains("There is 1 É in the word.\n9 guesses left.\n\n* * * É\n"));
}

#[test]
fn the_lack_of_a_dictionary_is_said_outside_the_dialogue() {
    let run = run(&mut wordnook("puzzle --strict --secret straße"), "");
    assert!(run.stderr.contains("any letters are accepted"));
    assert!(run.stdout.starts_with("Welcome"));
}

#[test]
fn colour_reaches_a_pipe_only_when_asked_for_and_changes_no_text() {
    for game in ["puzzle", "guess"] {
        let play = |color| {
            output(
                &format!("{game} --secret mosiah --color {color}"),
                "moroni\nm\nmosiah\n",
            )
        };
        assert!(play("always").contains("\x1b[102mM\x1b[0m"));
        assert_eq!(
            anstream::adapter::strip_str(&play("always")).to_string(),
            play("never")
        );
        assert_eq!(play("auto"), play("never"));
    }
}
