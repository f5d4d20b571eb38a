//! The coach's commands, on lists small enough to check by hand.

use serde_json::json;

use crate::home::{Home, assert_has};
use crate::wrong_options::assert_refused;

/// Guessing the secrets one by one takes 1 + 2 + 3 + 4 guesses, and the helper first 4 × 2.
fn rhymes() -> Home {
    Home::new()
        .with("list.txt", "bat\ncat\nhat\nmat\n")
        .with("more.txt", "bch\nrat\n")
}

#[test]
fn solve_finds_proves_and_rates_a_guess() {
    let home = rhymes();
    let solve = |more: &str| {
        home.json(&format!(
            "solve --words list.txt --dictionary more.txt {more}"
        ))
    };
    assert_eq!(
        solve("--exact"),
        json!({"remaining": 4, "words": ["bat", "cat", "hat", "mat"], "others": ["bch", "rat"], "optimal": true,
               "best": [{"guess": "bch", "total": 8, "lost": 0, "proven": true}]})
    );
    let tried = solve("--try cat");
    assert_eq!(
        (&tried["best"], &tried["optimal"]),
        (
            &json!([{"guess": "cat", "total": 10, "lost": 0, "proven": true}]),
            &json!(false)
        )
    );
    assert_eq!(
        solve("--hard --guesses 3 rat=_AT")["best"][0],
        json!({"guess": "bat", "total": 7, "lost": 2, "proven": true})
    );
    assert_eq!(solve("cat=⬛🟩🟩"), solve("--strict CAT=_[a]T"));
    assert_eq!(solve("--no-hints cat")["best"][0]["total"], 6);
    let widened = solve("bch=___ mat=_AT");
    assert_eq!(
        (&widened["words"], &widened["best"][0]["guess"]),
        (&json!([]), &json!("rat"))
    );
}

#[test]
fn solve_takes_a_board_of_word_guess() {
    let home = rhymes();
    let solved = home.json("solve --words list.txt --board *AT --tried b,cat --guesses 1");
    assert_eq!(
        (&solved["words"], &solved["best"][0]["lost"]),
        (&json!(["hat", "mat"]), &json!(1))
    );
    assert!(
        home.json("solve --board B***B*** --tried q,basebomb")["words"]
            .as_array()
            .unwrap()
            .contains(&json!("baseball"))
    );
}

#[test]
fn an_estimate_is_not_called_proven_and_is_always_the_same() {
    let home = Home::new();
    let opening = home.json("solve --length 4");
    assert_eq!(
        (&opening["optimal"], &opening["best"][0]["proven"]),
        (&json!(false), &json!(false))
    );
    assert_eq!(home.json("solve --length 4"), opening);
}

#[test]
fn wrong_moves_are_named() {
    for (arguments, parts) in [
        (
            "geese=___SE",
            &["geese=___SE contradicts itself", "add --strict"][..],
        ),
        (
            "crane=C____ moist=_____ cloud=_____",
            &["crane=C____ and cloud=_____ contradict each other"],
        ),
        ("crane=_r_", &["3 places", "5"]),
        ("crane=_x___", &["place 2", "'x'"]),
        ("crane", &["crane=_r__e"]),
        ("crane=_____ cat=___", &["cat=___", "5 letters"]),
        ("crane=C____ --hard --try moist", &["moist", "do not allow"]),
        ("--board B*4", &["'4'"]),
        ("--board B** --hard", &["--hard", "Word Guess"]),
        ("--forgiving", &["--forgiving", "Word Puzzle"]),
        ("--tried q", &["--board"]),
        ("--length 30", &["length 30"]),
    ] {
        assert_refused(
            &mut Home::new().command(&format!("solve {arguments}")),
            parts,
        );
    }
}

#[test]
fn a_hint_counts_then_advises_obeys_hard_mode_and_is_recorded() {
    let home = rhymes();
    let play = |flag: &str| {
        home.output(
            &format!("puzzle {flag} --words list.txt --dictionary more.txt"),
            "rat\n/hint\n/hint\n",
        )
    };
    assert_has(
        &play("--strict"),
        &["4 words are left.", "Try BCH. It tells all 4 words apart."],
    );
    assert_has(&play("--hard"), &["4 words are left.", "Try BAT."]);
    assert_eq!(home.games()[0]["helped"], true);
    assert_has(
        &home.output("puzzle --secret soare", "soars\nsoarz\n/hint\n/hint\n"),
        &["all the accepted words", "Try SOARE."],
    );
    assert_has(
        &home.output("puzzle --secret qqz", "qqa\n/hint\n"),
        &["No word that the coach knows fits."],
    );
}

#[test]
fn a_review_tells_the_cost_and_the_luck_of_each_move() {
    let home = rhymes();
    assert_refused(&mut home.command("review"), &["no finished game"]);
    assert_has(
        &home
            .run(
                "puzzle --words list.txt --dictionary more.txt --seed 2",
                "rat\nmat\ncat\nbat\nhat\n",
            )
            .stdout,
        &["Congratulations"],
    );
    let moves = &home.json("review")["moves"];
    assert_eq!(
        moves[0],
        json!({"guess": "rat", "remaining": 4, "best": "bch", "loss": 1.0, "luck": 0.0, "skill": 0, "words": ["bat", "cat", "hat", "mat"]})
    );
    let is_won = moves.get(2).is_none();
    assert_eq!(
        json!([moves[1]["remaining"], moves[1]["loss"], moves[1]["luck"]]),
        if is_won {
            json!([1, 0.5, 1.5])
        } else {
            json!([3, 0.5, -0.5])
        }
    );
    assert_has(
        &home.output("review", ""),
        &[
            "1. RAT  4 of 4 words left · skill 0\n",
            "   RAT  [█] ",
            "4 groups of up to 1",
        ],
    );
}

#[test]
fn autoplay_plays_every_secret_of_any_length_or_alphabet() {
    let home = Home::new().with("list.txt", "кот\nкит\nёж\nёж-два\n");
    for (game, secrets) in [("puzzle", 3), ("guess", 4)] {
        let played: serde_json::Value = serde_json::from_str(
            &home
                .run(&format!("autoplay {game} --words list.txt --json"), "")
                .stdout,
        )
        .unwrap();
        let games = played["games"].as_array().unwrap();
        assert_eq!(
            (games.len(), &played["total"]),
            (secrets, &json!(secrets + 1))
        );
        assert!(games.iter().all(|game| game["won"] == true
            && game["guesses"].as_array().unwrap().last() == Some(&game["secret"])));
    }
}

#[test]
fn words_that_share_no_letter_do_not_make_the_search_endless() {
    let list = String::from_iter(('一'..).take(300).flat_map(|letter| [letter, '\n']));
    let solved = Home::new()
        .with("list.txt", list)
        .json("solve --words list.txt");
    assert_eq!(
        (&solved["best"][0]["total"], &solved["optimal"]),
        (&json!(300 * 301 / 2), &json!(false))
    );
}

#[test]
fn a_solved_puzzle_gets_no_advice() {
    assert_eq!(Home::new().json("solve crane=CRANE")["best"], json!([]));
}

#[test]
fn a_game_played_anywhere_is_reviewed_as_a_stored_one_is() {
    for (game, rules, guesses) in [
        ("puzzle", "--hard", "crane brave grape"),
        ("guess", "", "e a grape"),
        ("guess", "--forgiving", "grape"),
    ] {
        let home = Home::new();
        let elsewhere = home.json(&format!("review --secret GRAPE {guesses} {rules}"));
        assert!(home.games().is_empty());
        home.output(
            &format!("{game} --secret grape {rules}"),
            &guesses.replace(' ', "\n"),
        );
        assert_eq!(elsewhere, home.json("review"));
    }
    let unfinished =
        rhymes().json("review --secret hat mat --words list.txt --dictionary more.txt");
    assert_eq!(unfinished["coach"], json!(["bch", "hat"]));
    for (arguments, parts) in [
        ("crane moist", &["--secret"][..]),
        ("--hard", &["a stored game has its own", "--secret"]),
        ("--secret grape", &["GUESS"]),
        ("--secret gr4pe crane", &["gr4pe", "'4'"]),
        ("--secret grape crane=_RA_E", &["without its hint"]),
        ("--secret grape crane moist --hard", &["moist", "R"]),
        ("--secret grape cat --strict", &["cat", "letters"]),
        ("--secret grape grape crane", &["crane", "was won"]),
        ("--secret grape crane m --strict", &["'m'", "letters"]),
        (
            "--secret grape e --hard --forgiving",
            &["--hard", "Word Guess"],
        ),
        (
            "--secret grape e t a --guesses 2",
            &["'a'", "raise --guesses"],
        ),
        ("--secret grape crane --length 6", &["--length"]),
    ] {
        assert_refused(
            &mut Home::new().command(&format!("review {arguments}")),
            parts,
        );
    }
}

#[test]
fn a_hint_in_g_y_and_b_is_read_unless_the_letters_are_the_guess_s_own() {
    let home = Home::new().with("list.txt", "by\nyb\nay\nxx\n");
    assert_eq!(
        home.json("solve geese=bbbGG"),
        home.json("solve geese=⬛⬛⬛🟩🟩")
    );
    assert_eq!(
        home.json("solve baggy=bybbb"),
        home.json("solve --strict baggy=_a___")
    );
    for (hint, words) in [("by=by", ["yb"]), ("by=bg", ["ay"]), ("by=bb", ["xx"])] {
        assert_eq!(
            home.json(&format!("solve --words list.txt {hint}"))["words"],
            json!(words)
        );
    }
    assert_refused(
        &mut home.command("solve crane=bybbx"),
        &["place 5", "g, y and b"],
    );
}

#[test]
fn autoplay_without_hints_names_the_words_in_turn() {
    let played = rhymes().json("autoplay puzzle --no-hints --words list.txt --guesses 3");
    assert_eq!(
        played["games"][3],
        json!({"secret": "mat", "guesses": ["bat", "cat", "hat"], "won": false})
    );
    assert_eq!(played["total"], 1 + 2 + 3 + 3);
}
