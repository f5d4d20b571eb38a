//! The search against a secret that dodges, beside one that tries every line.

use proptest::prelude::*;
use wordnook_coach::{Budget, Position, Words};
use wordnook_rules::{PuzzleRules, Strictness, WordGuessRules};

/// The fewest guesses that win, where each guess that is no win must rule out a word.
fn shortest_win(position: &Position, guesses: &[Vec<u32>]) -> Option<usize> {
    position.plan(&Budget::default())?;
    let size = position.remaining().len();
    if size == 1 {
        return Some(1);
    }
    let legal = guesses.iter().filter(|guess| position.allows(guess));
    let further = legal
        .map(|guess| position.dodged(guess))
        .filter(|next| next.remaining().len() < size);
    further
        .filter_map(|next| Some(1 + shortest_win(&next, guesses)?))
        .min()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn on_a_small_list_the_plan_is_the_shortest_win(
        list in prop::collection::btree_set(prop::collection::vec(0..6_u32, 3), 1..14),
        kind in 0..5_usize,
        limit in 1..6_usize,
    ) {
        let (mut words, mut guesses) = (Words::new(3), Vec::from_iter(list.iter().cloned()));
        guesses.iter().for_each(|word| words.push(word));
        let (limit, secrets) = (limit.try_into().ok(), list.len() as u32);
        let position = match kind {
            0 => {
                guesses.extend((0..6).map(|letter| vec![letter]));
                Position::word_guess(&words, secrets, WordGuessRules { forgiving: true, limit })
            }
            _ => {
                let strictness = Strictness::of_flags(kind > 1, kind == 3, kind == 4);
                Position::puzzle(&words, secrets, PuzzleRules { strictness, no_hints: false, limit })
            }
        };
        let plan = position.plan(&Budget::default()).unwrap();
        prop_assert_eq!(plan.wins.then_some(plan.guesses.len()), shortest_win(&position, &guesses));
        let (last, others) = plan.guesses.split_last().unwrap();
        let cornered = others.iter().fold(position, |position, guess| position.dodged(guess));
        prop_assert_eq!(cornered.remaining() == [words.find(last).unwrap()], plan.wins);
    }
}
