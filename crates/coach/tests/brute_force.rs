//! The search against one that tries everything, on small random lists.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use wordnook_coach::{
    Answer, Budget, Cost, Effort, Position, Words, count_parts, is_possible, mark,
};
use wordnook_rules::{
    Hint, HintRule, Outcome, Puzzle, PuzzleRules, Strictness, WordGuess, WordGuessRules,
};

const EXACT: Effort = Effort::Exact(&|_, _| {});

fn spell(word: &str) -> Vec<u32> {
    word.chars()
        .map(|letter| u32::from(letter) - u32::from('a'))
        .collect()
}

fn words_of(list: &[String]) -> Words {
    let mut words = Words::new(list[0].chars().count());
    list.iter().for_each(|word| words.push(&spell(word)));
    words
}

/// Different words of one length, in no order. A few letters vary, so that many words look alike.
fn lists(
    lengths: &'static [usize],
    letters: &'static str,
    most: usize,
) -> impl Strategy<Value = Vec<String>> {
    prop::sample::select(lengths).prop_flat_map(move |length| {
        let pattern = format!(
            "[{letters}]{{{}}}{}",
            length.min(4),
            "b".repeat(length.saturating_sub(4))
        );
        let words =
            prop::collection::btree_set(prop::string::string_regex(&pattern).unwrap(), 2..most);
        words.prop_map(Vec::from_iter).prop_shuffle()
    })
}

/// A game of the rules crate for each secret that is left.
trait Game: Clone {
    /// What the player sees, and the misses that it cost, unless the guess is refused.
    fn show(&mut self, guess: &str) -> Option<(String, i32)>;
    fn end(&self) -> Option<Outcome>;
}

impl Game for Puzzle {
    fn show(&mut self, guess: &str) -> Option<(String, i32)> {
        Some((
            format!("{:?}", self.play(&guess.parse().unwrap(), |_| true).ok()?),
            0,
        ))
    }

    fn end(&self) -> Option<Outcome> {
        self.outcome()
    }
}

impl Game for WordGuess {
    fn show(&mut self, guess: &str) -> Option<(String, i32)> {
        let before = self.turns_left();
        self.play(&guess.parse().unwrap()).ok()?;
        let misses = if self.rules().forgiving {
            before - self.turns_left()
        } else {
            0
        };
        Some((self.board().to_string(), misses as i32))
    }

    fn end(&self) -> Option<Outcome> {
        self.outcome()
    }
}

fn cost_after(games: &[impl Game], guess: &str, guesses: &[String]) -> Option<Cost> {
    let (mut cost, mut parts) = (Cost::default(), BTreeMap::<String, Vec<_>>::new());
    for mut game in games.iter().cloned() {
        let (seen, misses) = game.show(guess)?;
        cost += Cost {
            lost: (game.end() == Some(Outcome::OutOfGuesses)).into(),
            misses,
            total: 1,
        };
        if game.end().is_none() {
            parts.entry(seen).or_default().push(game);
        }
    }
    let others = Vec::from_iter(guesses.iter().filter(|other| *other != guess).cloned());
    Some(
        parts
            .values()
            .fold(cost, |sum, part| sum + least_cost(part, &others)),
    )
}

fn least_cost(games: &[impl Game], guesses: &[String]) -> Cost {
    let perfect = Cost {
        total: 1,
        ..Cost::default()
    };
    let wins = |guess: &String| {
        let mut game = games[0].clone();
        game.show(guess).is_some() && game.end() == Some(Outcome::Won)
    };
    if games.len() == 1 && guesses.iter().any(wins) {
        return perfect;
    }
    guesses
        .iter()
        .filter_map(|guess| cost_after(games, guess, guesses))
        .min()
        .unwrap()
}

fn assert_agrees(position: &Position, games: &[impl Game], guesses: &[String]) {
    let least = least_cost(games, guesses);
    let exact = position.best(EXACT).unwrap();
    assert_eq!((exact.cost, exact.is_optimal), (least, true));
    let bounded = position.best(Effort::Bounded(&Budget::default())).unwrap();
    assert!(bounded.cost >= least && (!bounded.is_optimal || bounded.cost == least));
    for guess in guesses {
        let cost = position.rate(&spell(guess), EXACT).unwrap().cost;
        assert_eq!(Some(cost), cost_after(games, guess, guesses), "{guess}");
        assert!(spell(guess) != exact.guess || cost == least);
    }
    let played = position.autoplay(&|_, _| {});
    let total = played
        .games
        .iter()
        .map(|game| played.line(game).len() as i32)
        .sum();
    let lost = played.games.iter().filter(|game| !game.won).count() as i32;
    assert_eq!(
        (played.games.len(), lost, total),
        (games.len(), least.lost, least.total)
    );
}

/// A plain search by the coach's own answers, for lists too long for the rules crate's pace.
fn plain_total(
    position: &Position,
    guesses: &[Vec<u32>],
    known: &mut BTreeMap<Vec<u32>, i32>,
) -> i32 {
    let size = position.remaining().len() as i32;
    if let Some(total) = known
        .get(position.remaining())
        .copied()
        .or((size <= 2).then_some(2 * size - 1))
    {
        return total;
    }
    let mut best = i32::MAX;
    for guess in guesses {
        let parts = position.parts(guess);
        let open = parts
            .keys()
            .filter(|answer| **answer != Answer::Won && parts.len() > 1);
        let totals = open.map(|answer| {
            let mut next = position.clone();
            next.observe(guess, answer);
            plain_total(&next, guesses, known)
        });
        best = if parts.len() > 1 {
            best.min(size + totals.sum::<i32>())
        } else {
            best
        };
    }
    known.insert(position.remaining().to_vec(), best);
    best
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn a_puzzle_costs_what_brute_force_finds(
        list in lists(&[2, 3, 5, 7, 12, 23], "abcd", 9),
        strictness in prop::sample::select(vec![Strictness::Relaxed, Strictness::Strict, Strictness::Hard, Strictness::Ultra]),
        limit in 1..5usize,
        no_hints in prop::bool::weighted(0.2),
        guesses_only in 0..3usize,
    ) {
        let no_hints = no_hints && strictness == Strictness::Relaxed && list.len() < 6;
        let rules = PuzzleRules { strictness, no_hints, limit: limit.try_into().ok() };
        let secrets = list.len().saturating_sub(guesses_only).max(1);
        let games = Vec::from_iter(list[..secrets].iter().map(|word| Puzzle::new(word.parse().unwrap(), rules)));
        assert_agrees(&Position::puzzle(&words_of(&list), secrets as u32, rules), &games, &list);
    }

    #[test]
    fn word_guess_costs_what_brute_force_finds(list in lists(&[2, 3, 6], "abc", 6), forgiving: bool, limit in 1..5usize) {
        let rules = WordGuessRules { forgiving, limit: limit.try_into().ok() };
        let games = Vec::from_iter(list.iter().map(|word| WordGuess::new(word.parse().unwrap(), rules)));
        let guesses = [list.clone(), ["a", "b", "c"].map(String::from).to_vec()].concat();
        assert_agrees(&Position::word_guess(&words_of(&list), list.len() as u32, rules), &games, &guesses);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn tables_and_pruning_change_no_total(list in lists(&[3, 4, 6, 11], "abcdefg", 70), is_counted: bool) {
        let strictness = if is_counted { Strictness::Strict } else { Strictness::Relaxed };
        let rules = PuzzleRules { strictness, no_hints: false, limit: 99.try_into().ok() };
        let words = words_of(&list);
        let position = Position::puzzle(&words, (list.len() * 3).div_ceil(4) as u32, rules);
        let guesses = Vec::from_iter(list.iter().map(|word| spell(word)));
        prop_assert_eq!(position.best(EXACT).unwrap().cost.total, plain_total(&position, &guesses, &mut BTreeMap::new()));
    }

    #[test]
    fn the_vector_scorer_agrees_with_the_rules(
        list in (prop::sample::select(vec![4, 5, 5, 5, 6, 10, 11, 20, 21, 64]), "abcd|abcde|abcж", 2..400usize).prop_flat_map(|(length, letters, size)| {
            let word = prop::string::string_regex(&format!("[{letters}]{{{length}}}")).unwrap();
            prop::collection::vec(word, if length > 11 { size.min(20) } else { size }).prop_map(|words| Vec::from_iter(BTreeSet::from_iter(words)))
        }),
    ) {
        let secrets = Vec::from_iter(list.iter().map(|word| word.parse().unwrap()));
        for rule in [HintRule::EveryCopy, HintRule::Counted] {
            for (guess, parts) in count_parts(&words_of(&list), list.len() as u32, rule) {
                let (guess, typed) = (spell(&list[guess as usize]), list[guess as usize].parse().unwrap());
                let hints = Vec::from_iter(secrets.iter().map(|secret| Vec::from_iter(Hint::score(secret, &typed, rule).unwrap().marks())));
                prop_assert!(list.iter().map(|secret| mark(&guess, &spell(secret), rule)).eq(hints.clone()));
                prop_assert_eq!(parts as usize, BTreeSet::from_iter(hints).len());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn hints_are_possible_exactly_where_some_letters_give_them(
        moves in prop::collection::vec(("[abc]{4}", "[abcd]{4}", any::<bool>()), 1..4),
        is_counted: bool,
    ) {
        let rule = |is_counted: bool| if is_counted { HintRule::Counted } else { HintRule::EveryCopy };
        let hints = Vec::from_iter(moves.iter().map(|(guess, secret, by)| (spell(guess), mark(&spell(guess), &spell(secret), rule(*by)))));
        let gives = |number: u32| hints.iter().all(|(guess, marks)| mark(guess, &[0, 2, 4, 6].map(|shift| number >> shift & 3), rule(is_counted)) == *marks);
        let borrowed = Vec::from_iter(hints.iter().map(|(guess, marks)| (&guess[..], &marks[..])));
        prop_assert_eq!(is_possible(&borrowed, rule(is_counted)), (0..256).any(gives));
    }
}

/// Every letter and every word at every turn, by the coach's own answers.
fn plain_word_guess(
    position: &Position,
    words: &Words,
    forgiving: bool,
    known: &mut BTreeMap<String, Cost>,
) -> Cost {
    let size = position.remaining().len() as i32;
    if position.turns() == 0 {
        return Cost {
            lost: size,
            ..Cost::default()
        };
    }
    let key = format!("{position:?}");
    if let Some(&cost) = known.get(&key) {
        return cost;
    }
    let named = position
        .remaining()
        .iter()
        .map(|&word| words.get(word).to_vec());
    let mut costs = Vec::new();
    for guess in (0..6).map(|letter| vec![letter]).chain(named) {
        let parts = position.parts(&guess);
        if parts.len() == 1 && !parts.contains_key(&Answer::Won) {
            continue;
        }
        let mut cost = Cost {
            total: size,
            ..Cost::default()
        };
        for (answer, fitting) in parts.iter().filter(|(answer, _)| **answer != Answer::Won) {
            let mut next = position.clone();
            next.observe(&guess, answer);
            cost.misses +=
                i32::from(forgiving && next.turns() < position.turns()) * fitting.len() as i32;
            cost += plain_word_guess(&next, words, forgiving, known);
        }
        costs.push(cost);
    }
    *known.entry(key).or_insert(costs.into_iter().min().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn naming_words_only_at_the_end_costs_nothing(list in lists(&[3, 4], "abcdef", 13), forgiving: bool, limit in 1..6usize) {
        let (words, rules) = (words_of(&list), WordGuessRules { forgiving, limit: limit.try_into().ok() });
        let position = Position::word_guess(&words, list.len() as u32, rules);
        prop_assert_eq!(position.best(EXACT).unwrap().cost, plain_word_guess(&position, &words, forgiving, &mut BTreeMap::new()));
    }
}
