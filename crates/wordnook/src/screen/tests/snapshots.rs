//! Each screen, beside a map of its styles. `cargo insta review` shows what changed.

use std::fmt::Write;

use insta::assert_snapshot;
use ratatui::buffer::Cell;

use super::*;

const SOME_GUESSES: &str = "eerie\nkebab\n";

pub(super) fn picture(model: &Model, width: u16, height: u16) -> String {
    let buffer = buffer(model, width, height);
    let style = |cell: &Cell| format!("{:?} on {:?}, {:?}", cell.fg, cell.bg, cell.modifier);
    let mut styles = vec![style(&Cell::default())];
    let keys = Vec::from_iter(std::iter::once('.').chain('a'..='z'));
    let mut picture = String::new();
    for (line, cells) in text(model, width, height)
        .lines()
        .zip(buffer.content.chunks(width.into()))
    {
        let map = cells.iter().map(style).map(|style| {
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            keys[styles.iter().position(|known| *known == style).unwrap()]
        });
        writeln!(picture, "|{line}|{}", String::from_iter(map)).unwrap();
    }
    for (key, style) in keys.iter().zip(styles) {
        writeln!(picture, "{key}: {style}").unwrap();
    }
    picture
}

pub(super) fn in_depth(mut model: Model, depth: Depth) -> Model {
    model.theme.depth = depth;
    model
}

#[test]
fn the_menu() {
    assert_snapshot!("menu", picture(&menu("↓→"), 80, 24));
    assert_snapshot!("menu_small", picture(&menu("→"), 40, 12));
}

#[test]
fn a_puzzle_in_each_palette() {
    let model = |keys: &str| game(STRICT, "abbey", &format!("{SOME_GUESSES}{keys}"));
    assert_snapshot!("puzzle", picture(&model("a?b"), 80, 24));
    assert_snapshot!("puzzle_high_contrast", picture(&model("②"), 80, 24));
    assert_snapshot!(
        "puzzle_16_colours",
        picture(&in_depth(model(""), Depth::Sixteen), 80, 24)
    );
    assert_snapshot!(
        "puzzle_no_colour",
        picture(&in_depth(model("zzzzz\n"), Depth::None), 80, 24)
    );
    assert_snapshot!(
        "puzzle_small",
        picture(&in_depth(model("\t"), Depth::None), 40, 12)
    );
}

#[test]
fn a_puzzle_with_awkward_words() {
    assert_snapshot!(
        "puzzle_wide",
        picture(&game(RELAXED, "日本語", "日語本\nabc\n"), 80, 24)
    );
    let long = "pneumonoultramicroscopicsilicovolcanoconiosis";
    let keys = format!("{}\npneu", long.replace('c', "k"));
    assert_snapshot!("puzzle_long", picture(&game(RELAXED, long, &keys), 80, 24));
}

#[test]
fn word_guess() {
    let model = game(WORD_GUESS, "baseball", "b\nq\ntennis\n\tl\nba");
    assert_snapshot!("word_guess", picture(&model, 80, 24));
    assert_snapshot!("word_guess_small", picture(&model, 40, 12));
}

#[test]
fn the_endings() {
    let won = game(RELAXED, "planet", "garden\ncat\nplanets\nplanet\n");
    assert_snapshot!("puzzle_won", picture(&won, 80, 24));
    assert_snapshot!(
        "word_guess_lost",
        picture(&game(WORD_GUESS, "otter", "t\nⒼⒼ"), 80, 24)
    );
}

#[test]
fn the_help_and_a_screen_too_small() {
    assert_snapshot!("help", picture(&game(STRICT, "abbey", "①"), 80, 24));
    assert_snapshot!("too_small", picture(&menu(""), 39, 12));
}

#[test]
fn a_run_through_a_list() {
    let list = "piña-colada\ta drink\nel niño\tthe child\n";
    assert_snapshot!("run", picture(&run(WORD_GUESS, list, "ñ\n"), 80, 24));
    assert_snapshot!(
        "run_ended",
        picture(&run(WORD_GUESS, list, "ⒼⒼ\nⒼⒼ"), 80, 24)
    );
}

#[test]
fn the_daily_puzzle_and_the_pages_after_it() {
    let word = "uncle";
    let daily = |keys: &str| menu(&format!("↑↑↑↑↑\ncrane\nmoist\n{word}\n {keys}"));
    assert_snapshot!("daily", picture(&daily(""), 80, 24));
    assert_snapshot!("share", picture(&daily("s"), 80, 24));
    assert_snapshot!("stats", picture(&daily("⎋↓↓↓\n"), 80, 24));
    let reviewed = daily("r");
    assert_snapshot!("review", picture(&reviewed, 80, 24));
    assert_snapshot!("review_small", picture(&reviewed, 40, 12));
}

#[test]
fn looking_back() {
    assert_snapshot!("games", picture(&after_some_games("↑↑\n↓"), 80, 24));
    assert_snapshot!("games_small", picture(&after_some_games("↑↑\n↓"), 40, 12));
    assert_snapshot!("calendar", picture(&after_some_games("↑\n←"), 80, 24));
    assert_snapshot!("calendar_small", picture(&after_some_games("↑\n←"), 40, 12));
}
