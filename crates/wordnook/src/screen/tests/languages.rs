//! The real languages: their choice in the menu, and their longer words on every screen.

use ratatui::layout::Rect;
use wordnook_play::{List, Origin};

use super::*;
use crate::screen::draw;

const TO_WORDS: &str = "↓↓↓↓↓";

/// Tours of every screen, in which `W` stands for a five-letter word and `L` for a letter.
const TOURS: [&str; 8] = [
    "→→→→→①⎋↓→→→→→↓→↓→↓→→→→→→→→→→→→→↓↓↓↓↓↓↓↓↓",
    "↑↑↑↑↑\nLLLLL\n⌫⌫?⌫⌫⌫⌫W\nⓉⓉ\t①⎋ⒼⒼsTC⎋r↓⎋⎋↓↓↓\n⎋↓\n\t←",
    "↑↑↑↑\nW\nⓉⓉ\t①⎋ⒼⒼs⎋r⎋⎋",
    "\nL\nW\nLLLLLLLLLL\nⒼⒼ",
    "→\nL\nL\nW\n\tⓉⓉ①⎋ⒼⒼr⎋s",
    "←\nL\nⓉⓉ\t①⎋ⒼⒼr",
    "←←\nW\nⓉⓉ①⎋ⒼⒼr",
    "↓→→\nW\nLLLLL\n⎋↑↑↑↑↑",
];
const TOUR_OF_LIST: &str = "ⒼⒼ\n⎋⎋↑↑↑↑↑\n\n↓\nL\n⎋↓↓↓↓↑\n⎋↓\n";

/// Each screen of a tour at two sizes.
fn tour(
    text: &Catalogue,
    keys: &str,
    has_list: bool,
) -> Vec<(Rect, Vec<ratatui::text::Line<'static>>)> {
    let pack = Pack::english()
        .of_language(text.language_code().parse().unwrap())
        .unwrap();
    let now = Now {
        moment: "2026-12-24T20:30:00+01:00".parse().unwrap(),
        seconds_to_midnight: 12_600,
    };
    let store = Box::new(MemoryStore::default());
    let profile = Profile::new(Some(store), Host::new(move || now, [0; 32]), &pack);
    let mut model = Model::new(Start::Menu, Theme::new(Depth::Many), &profile, text);
    if has_list {
        let words = [1, 2, 3].map(|day| pack.daily(day)).join("\n");
        let list = Secrets::List(List::from_lines(&words, pack.letters()).unwrap().into());
        let setup = Setup {
            origin: Origin::Code,
            ..Setup::new(WORD_GUESS, list, &pack)
        };
        let session = Session::start(setup, &profile).unwrap();
        model.game = Some(crate::screen::game::Game::new(session, Vec::new(), text));
    }
    let letter = &pack
        .keyboard()
        .collect::<String>()
        .chars()
        .nth(2)
        .unwrap()
        .to_string();
    let mut screens = Vec::new();
    for key in keys.chars() {
        model = match key {
            'W' => pressed(model, pack.daily(0)),
            'L' => pressed(model, letter),
            _ => pressed(model, &key.to_string()),
        };
        let areas = [Rect::new(0, 0, 80, 24), Rect::new(0, 0, 40, 12)];
        screens.extend(areas.map(|area| (area, draw::lines(&model, area))));
    }
    screens
}

#[test]
fn no_line_of_any_screen_is_cut_in_any_language() {
    let mut cut = std::collections::BTreeSet::new();
    for text in Catalogue::all() {
        let tours = TOURS.map(|keys| tour(&text, keys, false));
        for (area, lines) in [tours.concat(), tour(&text, TOUR_OF_LIST, true)].concat() {
            let lines = Vec::from_iter(
                lines
                    .iter()
                    .map(|line| line.to_string().trim_end().to_owned()),
            );
            cut.extend(
                lines
                    .into_iter()
                    .filter(|line| line.chars().count() > area.width.into()),
            );
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn the_words_and_the_interface_are_chosen_apart_and_a_topic_follows() {
    let spanish = menu("↓↓↓↓→↓→→");
    assert_shows(&spanish, "[Español]");
    assert_shows(&pressed(spanish, "\n"), "Word Puzzle · animals · Español");
    let german = menu(&format!("{TO_WORDS}↓→\n"));
    assert_shows(&german, "Worträtsel · English");
}

#[test]
fn a_language_offers_no_daily_puzzle_before_its_first() {
    assert_shows(&menu(TO_WORDS), "Number 32");
    assert!(!text(&menu(&format!("{TO_WORDS}→")), 80, 24).contains("Number 32"));
}
