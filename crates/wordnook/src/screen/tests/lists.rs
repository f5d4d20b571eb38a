//! Kept lists, and handing a run in.

use insta::assert_snapshot;
use wordnook_play::{Arrival, Class, List, Origin};

use super::*;

fn farm() -> Setup {
    let list =
        List::from_lines("cat\ta cat purrs\ndog\tit barks\ncow\n", Default::default()).unwrap();
    Setup {
        title: Some("Farm".to_owned()),
        origin: Origin::Code,
        ..Setup::new(RELAXED, Secrets::List(list.into()), &Pack::english())
    }
}

/// A player who has given up the first word, and left.
fn pupil() -> Profile {
    let profile = profile();
    Session::start(farm(), &profile).unwrap().submit("/giveup");
    profile
}

fn by_link(profile: &Profile, keys: &str) -> Model {
    let Ok(Arrival::List(key, run)) = Session::arrive(farm(), None, profile) else {
        panic!("the link must offer its run");
    };
    let start = Start::List {
        key,
        run,
        player: Some("Ana".to_owned()),
        notices: vec!["Skipped 1 entry.".to_owned()],
    };
    pressed(
        Model::new(
            start,
            Theme::new(Depth::Many),
            profile,
            &Catalogue::english(),
        ),
        keys,
    )
}

#[test]
fn a_link_offers_to_go_on_even_on_the_smallest_screen() {
    let model = by_link(&pupil(), "");
    assert_snapshot!([text(&model, 80, 16), text(&model, 40, 12)].concat());
    let model = pressed(model, "\n");
    assert_shows(&model, "Word 2 of 3 · Farm");
    assert_shows(&model, "Skipped 1 entry.");
}

#[test]
fn a_result_is_made_at_the_end_or_on_leaving_and_stays_on_the_terminal() {
    for (keys, score) in [
        ("↓\n", "0 of 1 word, with 2"),
        ("\n⎋h", "0 of 1 word, with 2"),
        ("\nⒼⒼ\nⒼⒼh", "0 of 3 words."),
    ] {
        let mut model = by_link(&pupil(), &format!("{keys}⌫⌫⌫\nHanq⌫na\n"));
        assert_shows(&model, "Wordnook result of Hanna: Farm");
        assert_shows(&model, score);
        let mut class = Class::default();
        class.read(&text(&model, 40, 30), None);
        assert!(!class.is_empty());
        for _ in 0..5 {
            press(&mut model, "⎋");
        }
        assert!(model.parting_words().unwrap().contains("WNR20X"), "{keys}");
    }
}

#[test]
fn a_result_still_stays_after_another_game() {
    let keys = "↑↑↑↑↑\n\n↓\nAna\n⎋⎋⎋↑↑↑\nⒼⒼ";
    let words = pressed(model(None, &pupil()), keys)
        .parting_words()
        .unwrap();
    assert!(
        words.contains("WNR20X") && words.contains("Wordnook daily"),
        "{words}"
    );
}

#[test]
fn the_menu_leads_to_a_list_that_is_practised_handed_out_and_deleted() {
    let list = |keys: &str| pressed(model(None, &pupil()), &format!("↑↑↑↑↑\n\n{keys}"));
    assert_shows(&model(None, &pupil()), "Lists      Farm, at word 2 of 3");

    let passed_on = text(&list("↑↑\n"), 80, 24);
    assert!(
        passed_on.contains("wordnook play") && !passed_on.contains("purrs"),
        "{passed_on}"
    );
    let teacher = profile();
    wordnook_play::keep_list(&farm(), &teacher);
    assert_shows(
        &pressed(model(None, &teacher), "↑↑↑↑\n\n\n"),
        "cat: a ___ purrs",
    );
    assert_shows(
        &pressed(model(None, &teacher), "↑↑↑↑\n\n↓←\n"),
        "Word 1 of 1 · practice",
    );
    assert_shows(&list("↑\n\n⎋"), "Farm, at word 2 of 3");
    let menu = text(&list("↑\n⌦"), 80, 24);
    assert!(
        menu.contains("Calendar") && !menu.contains("Farm"),
        "{menu}"
    );
}
