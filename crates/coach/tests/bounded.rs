//! A bounded search always has an answer, and claims no more than it found.

use wordnook_coach::{Budget, Effort, Position, Stop, Words};
use wordnook_rules::{PuzzleRules, Strictness, WordGuessRules};

/// Different words, whose letters are the digits of scattered numbers.
fn words(count: u32, length: usize, letters: u64) -> Words {
    let mut words = Words::new(length);
    for number in 0..u64::from(count) {
        let number = number * 1_000_003 % letters.pow(length.min(12) as u32);
        let digit = |place| (number / letters.pow(place as u32 % 12) % letters) as u32;
        words.push(&Vec::from_iter((0..length).map(digit)));
    }
    words
}

fn positions(words: &Words, count: u32) -> [Position<'_>; 3] {
    let hard = PuzzleRules {
        strictness: Strictness::Hard,
        ..Default::default()
    };
    [
        Position::puzzle(words, count, PuzzleRules::default()),
        Position::puzzle(words, count, hard),
        Position::word_guess(words, count, WordGuessRules::default()),
    ]
}

#[test]
fn a_search_that_has_no_work_left_names_a_telling_guess_and_calls_it_an_estimate() {
    let (words, stop) = (words(3000, 5, 9), Stop::default());
    stop.pull();
    for position in positions(&words, 3000) {
        let budget = Budget::new(1, &stop);
        assert!(budget.is_spent());
        let advice = position.best(Effort::Bounded(&budget)).unwrap();
        assert!(!advice.is_proven && !advice.is_optimal);
        assert!(position.parts(&advice.guess).len() > 1);
        assert!(
            (2 * 3000..=10 * 3000).contains(&advice.cost.total),
            "{advice:?}"
        );
    }
}

#[test]
fn many_searches_use_up_one_budget() {
    let (words, budget) = (words(20_000, 12, 7), Budget::new(100_000, &Stop::default()));
    for position in positions(&words, 20_000) {
        let searches = (0..2000).take_while(|_| !budget.is_spent());
        let advised = searches.map(|_| position.best(Effort::Bounded(&budget)).unwrap());
        assert!(advised.count() < 2000);
    }
    assert!(budget.is_spent());
}

#[test]
fn a_list_too_large_to_rank_gets_the_same_sound_advice_each_time() {
    let words = words(4000, 64, 3);
    for position in positions(&words, 4000) {
        let best = || {
            position
                .best(Effort::Bounded(&Budget::new(40, &Stop::default())))
                .unwrap()
        };
        let advice = best();
        assert_eq!(advice, best());
        assert!(position.parts(&advice.guess).len() > 100);
    }
}
