//! Many Boards and the dodging secret on the screen.

use insta::assert_snapshot;
use wordnook_play::{EvilRules, Lang};

use super::snapshots::{in_depth, picture};
use super::*;

const FOUR: &str = "grace,moist,abbey,whelk";
const SIXTEEN: &str = "crane,brine,moist,abbey,whelk,house,mouse,table,chair,plant,water,light,sound,river,stone,bread";
const SOME_GUESSES: &str = "crane\nsplit\nmoist\ndumpy\n";

fn boards(secrets: &str, keys: &str) -> Model {
    let rules = Rules::Boards(secrets.split(',').count().try_into().unwrap());
    let secrets = Secrets::typed(secrets, None, rules, Lang::default()).unwrap();
    dealt(Setup::new(rules, secrets, &Pack::english()), keys)
}

fn evil(rules: Rules, keys: &str) -> Model {
    let (rules, secrets) = (
        EvilRules::of(rules).unwrap(),
        Secrets::BuiltIn(Default::default()),
    );
    dealt(
        Setup {
            length: Some(5),
            ..Setup::new(rules, secrets, &Pack::english())
        },
        keys,
    )
}

#[test]
fn four_boards() {
    let model = || boards(FOUR, &format!("{SOME_GUESSES}→\tab"));
    assert_snapshot!("boards", picture(&model(), 80, 24));
    assert_snapshot!(
        "boards_small",
        picture(&in_depth(model(), Depth::None), 40, 12)
    );
    let lost = boards(
        FOUR,
        &format!("{SOME_GUESSES}grace\nhouse\ntable\nchair\nplant\n"),
    );
    assert_snapshot!("boards_lost", picture(&lost, 80, 24));
    let long = boards(
        "consultation,independence,indifference,otherworldly",
        "consultation\ninde",
    );
    assert_snapshot!("boards_long", picture(&long, 80, 24));
}

#[test]
fn of_sixteen_boards_the_solved_fold_away_and_the_arrows_reach_the_rest() {
    let keys = format!("{SOME_GUESSES}table\nchair\n{}", "fudge\n".repeat(12));
    assert_snapshot!(
        "boards_many",
        picture(&boards(SIXTEEN, &format!("{keys}→→→→")), 80, 24)
    );
    assert_snapshot!(
        "boards_many_small",
        picture(&boards(SIXTEEN, &keys), 40, 12)
    );
    assert_shows(&boards(SIXTEEN, &format!("{keys}←")), "▸16◂");
    assert_shows(&boards(SIXTEEN, &format!("{keys}⇞")), " C [R] A [N][E]");
}

#[test]
fn too_long_a_guess_is_named_and_a_second_enter_leaves_the_result_standing() {
    assert_shows(&boards(FOUR, "planets"), "planets: too long");
    assert_shows(
        &boards("grace,moist", "grace\nmoist\n\n"),
        "It took you 2 guesses.",
    );
}

#[test]
fn a_narrow_board_lowers_a_letter_by_the_language_of_its_game() {
    let (rules, lang) = (Rules::Boards(4.try_into().unwrap()), "tr".parse().unwrap());
    let secrets = Secrets::typed("ışıklar,kırmızı,sıcakça,bilgili", None, rules, lang).unwrap();
    let setup = Setup {
        lang,
        ..Setup::new(rules, secrets, &Pack::english())
    };
    let shown = text(&dealt(setup, "eıieeee\n"), 40, 12);
    assert!(
        shown.contains("·ı·····") && shown.contains("··i····"),
        "{shown}"
    );
}

#[test]
fn a_secret_that_dodges() {
    let puzzle = evil(STRICT, "crane\nsplit\n");
    assert_snapshot!("evil_puzzle", picture(&puzzle, 80, 24));
    assert_snapshot!("evil_puzzle_small", picture(&puzzle, 40, 12));
    let word_guess = evil(WORD_GUESS, "e\na\no\ni\n");
    assert_snapshot!("evil_guess", picture(&word_guess, 80, 24));
    assert_snapshot!("evil_guess_small", picture(&word_guess, 40, 12));
}

#[test]
fn every_size_has_room_for_each_game() {
    let long = ["a", "b"].map(|letter| letter.repeat(64)).join(",");
    let models = [
        boards(SIXTEEN, &format!("{SOME_GUESSES}\t")),
        boards(SIXTEEN, "ⒼⒼ"),
        boards("日本,本日,語語", "日語\n"),
        boards("a,b", "a\n"),
        boards(&long, &format!("{}\n", "a".repeat(64))),
        evil(WORD_GUESS, "e\nⒼⒼ"),
    ];
    for model in &models {
        for (width, height) in [(40, 12), (41, 13), (59, 17), (80, 24), (200, 60)] {
            assert!(
                text(model, width, height).contains("Esc"),
                "{width} by {height}"
            );
        }
    }
}

#[test]
fn the_menu_starts_each_game() {
    for (keys, heading) in [
        ("→→\n", "Many Boards · 4 boards"),
        ("←←\n", "Evil Puzzle · strict"),
        ("←\n", "Evil Guess"),
        ("↑↑↑↑\n", "Four-board daily 32"),
    ] {
        assert_shows(&menu(keys), heading);
    }
}
