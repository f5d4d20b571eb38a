//! Which built-in secrets come, and in what order.

use std::collections::BTreeSet;

use super::*;

fn seeded(rules: Rules, selection: Selection, seed: u64) -> Setup {
    Setup {
        seed: Some(seed),
        ..Setup::new(rules, Secrets::BuiltIn(selection), &Pack::english())
    }
}

fn deal(setup: Setup, rounds: usize) -> Vec<String> {
    let mut session = begin(setup);
    let give_up = |_| {
        say(&mut session, "/giveup");
        let Some(Event::GaveUp(secret)) = session.round().ending() else {
            panic!("giving up did not end the round");
        };
        session.next_round();
        secret[0].to_string()
    };
    (0..rounds).map(give_up).collect()
}

#[test]
fn a_topic_deals_its_own_words_with_its_own_clues() {
    let topic = Pack::english().topic("music").unwrap();
    let selection = Selection {
        topic: Some(topic),
        ..Selection::default()
    };
    let mut session = begin(seeded(STRICT, selection, 3));
    for _ in 0..40 {
        let clue = say(&mut session, "/clue");
        say(&mut session, "/giveup");
        let word = view(&session).ending.unwrap().word.to_lowercase();
        assert_eq!(clue, format!("Clue: {}", topic.define(&word).unwrap().clue));
        session.next_round();
    }
}

#[test]
fn whatever_the_menu_offers_can_be_played() {
    let (pack, mut offered) = (Pack::english(), vec![Choices::default()]);
    for subject in Subject::USUAL {
        let settings = offered
            .iter()
            .map(|choices| Setting::new(subject, choices, &pack, &TEXT));
        let taken =
            settings.map(|s| Vec::from_iter((0..s.labels.len()).filter_map(|i| s.choose(i))));
        offered = taken.flatten().collect();
    }
    assert!(offered.len() > 1000);
    for choices in offered {
        assert!(
            Session::start(
                choices.setup(&Pack::english()),
                &Profile::unsaved(&Pack::english())
            )
            .is_ok(),
            "{choices:?}"
        );
    }
}

#[test]
fn each_game_deals_its_usual_lengths() {
    for (rules, lengths) in [
        (RELAXED, 4..=8),
        (STRICT, 5..=5),
        (ULTRA, 5..=5),
        (WORD_GUESS, 5..=12),
    ] {
        let dealt = BTreeSet::from_iter(
            deal(seeded(rules, Selection::default(), 1), 300)
                .iter()
                .map(String::len),
        );
        assert_eq!(dealt, BTreeSet::from_iter(lengths));
    }
}

#[test]
fn no_word_returns_until_all_have_been_dealt() {
    let pool = Vec::from_iter(
        Pool::new(&Pack::english(), Selection::default(), Some(12))
            .unwrap()
            .words(),
    );
    let setup = Setup {
        length: Some(12),
        ..Setup::new(WORD_GUESS, chosen(pool[3]), &Pack::english())
    };
    let mut dealt = deal(setup, 3 * pool.len());
    assert_eq!(dealt[0], pool[3]);
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    dealt.truncate(pool.len());
    dealt.sort();
    assert_eq!(dealt, pool);
}

#[test]
fn a_seed_decides_the_deal() {
    let dealt = |seed| deal(seeded(WORD_GUESS, Selection::default(), seed), 5);
    assert_eq!(dealt(7), dealt(7));
    assert_ne!(dealt(7), dealt(8));
}
