//! The rules against naive statements of them, on seeded random games.

use proptest::collection::vec;
use proptest::prelude::*;
use wordnook_rules::{Hint, HintRule, Puzzle, PuzzleRules, Strictness};

// Few letters, so that repeats are the usual case.
const ALPHABET: [char; 4] = ['a', 'b', 'é', 'ж'];

fn word(length: usize) -> impl Strategy<Value = Vec<char>> {
    vec(prop::sample::select(&ALPHABET[..]), length)
}

fn all_words(length: usize) -> Vec<Vec<char>> {
    (0..length).fold(vec![vec![]], |words, _| {
        let longer = words
            .iter()
            .flat_map(|word| ALPHABET.map(|c| [&word[..], &[c]].concat()));
        longer.collect()
    })
}

fn parse<T: std::str::FromStr<Err: std::fmt::Debug>>(letters: &[char]) -> T {
    String::from_iter(letters).parse().unwrap()
}

/// Decides each place by counting, where the real scorer uses up copies.
fn naive_hint(secret: &[char], guess: &[char], rule: HintRule) -> Vec<char> {
    let misses = |word: &[char], letter, end| {
        (0..end)
            .filter(|&i| word[i] == letter && secret[i] != guess[i])
            .count()
    };
    let place = |(i, &letter): (usize, &char)| {
        let elsewhere = match rule {
            HintRule::EveryCopy => secret.contains(&letter),
            HintRule::Counted => misses(guess, letter, i) < misses(secret, letter, secret.len()),
        };
        match (secret[i] == letter, elsewhere) {
            (true, _) => letter.to_uppercase().next().unwrap(),
            (false, true) => letter,
            (false, false) => '_',
        }
    };
    guess.iter().enumerate().map(place).collect()
}

fn could_be_secret(secret: &[char], played: &[char], next: &[char]) -> bool {
    naive_hint(next, played, HintRule::Counted) == naive_hint(secret, played, HintRule::Counted)
}

fn uses_what_was_found(secret: &[char], played: &[char], next: &[char]) -> bool {
    let hint = naive_hint(secret, played, HintRule::Counted);
    let shown = |letter| {
        (0..hint.len())
            .filter(|&i| played[i] == letter && hint[i] != '_')
            .count()
    };
    (0..hint.len()).all(|i| !hint[i].is_uppercase() || next[i] == played[i])
        && ALPHABET
            .iter()
            .all(|&c| next.iter().filter(|&&n| n == c).count() >= shown(c))
}

/// Plays a game, and before each move tries every possible word against `allows`.
fn check_every_guess(
    strictness: Strictness,
    allows: fn(&[char], &[char], &[char]) -> bool,
    secret: &[char],
    picks: &[prop::sample::Index],
) {
    let mut puzzle = Puzzle::new(
        parse(secret),
        PuzzleRules {
            strictness,
            ..Default::default()
        },
    );
    let mut played: Vec<Vec<char>> = Vec::new();
    for pick in picks {
        let mut legal = Vec::new();
        for next in all_words(secret.len()) {
            let expected = played.iter().all(|old| allows(secret, old, &next));
            let accepted = puzzle.clone().play(&parse(&next), |_| true).is_ok();
            assert_eq!(accepted, expected, "{next:?} after {played:?}");
            if accepted && next != secret {
                legal.push(next);
            }
        }
        if legal.is_empty() {
            return;
        }
        let next = pick.get(&legal);
        puzzle.play(&parse(next), |_| true).unwrap();
        played.push(next.clone());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn hints_agree_with_a_naive_scorer(
        (secret, guess) in prop_oneof![4 => 1..=8usize, 1 => 9..=64usize].prop_flat_map(|n| (word(n), word(n))),
    ) {
        for rule in [HintRule::EveryCopy, HintRule::Counted] {
            let expected: String = naive_hint(&secret, &guess, rule).iter().flat_map(|&c| [c, ' ']).collect();
            let hint = Hint::score(&parse(&secret), &parse(&guess), rule).unwrap();
            prop_assert_eq!(hint.to_string(), expected);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn ultra_accepts_exactly_the_guesses_that_could_be_the_secret(
        secret in (2..=5usize).prop_flat_map(word),
        picks in vec(any::<prop::sample::Index>(), 4),
    ) {
        check_every_guess(Strictness::Ultra, could_be_secret, &secret, &picks);
    }

    #[test]
    fn hard_accepts_exactly_the_guesses_that_use_what_was_found(
        secret in (2..=5usize).prop_flat_map(word),
        picks in vec(any::<prop::sample::Index>(), 4),
    ) {
        check_every_guess(Strictness::Hard, uses_what_was_found, &secret, &picks);
    }
}
