//! The tables of known hints and hard-mode verdicts.

use wordnook_rules::{Guess, Hint, HintRule, Puzzle, PuzzleRules, Refusal, Strictness, Word};

fn rows(table: &str) -> Vec<Vec<&str>> {
    let lines = table.lines().skip(1);
    lines.map(|line| line.split('\t').collect()).collect()
}

#[test]
fn hints_match_the_table() {
    let rows = rows(include_str!("cases/hints.tsv"));
    assert_eq!(rows.len(), 16);
    for row in rows {
        let lang = row[2].parse().unwrap_or_default();
        let (secret, guess) = (
            Word::parse(row[0], lang).unwrap(),
            Guess::parse(row[1], lang).unwrap(),
        );
        for (rule, expected) in [(HintRule::EveryCopy, row[3]), (HintRule::Counted, row[4])] {
            let spaced: String = expected.chars().flat_map(|c| [c, ' ']).collect();
            let hint = Hint::score(&secret, &guess, rule).unwrap();
            assert_eq!(hint.to_string(), spaced, "{row:?} under {rule:?}");
        }
    }
}

#[test]
fn hard_and_ultra_verdicts_match_the_table() {
    let rows = rows(include_str!("cases/hard-mode.tsv"));
    assert_eq!(rows.len(), 5);
    for row in rows {
        for (strictness, expected) in [
            (Strictness::Strict, "accepted"),
            (Strictness::Hard, row[3]),
            (Strictness::Ultra, row[4]),
        ] {
            let rules = PuzzleRules {
                strictness,
                ..Default::default()
            };
            let mut puzzle = Puzzle::new(row[0].parse().unwrap(), rules);
            puzzle.play(&row[1].parse().unwrap(), |_| true).unwrap();
            let verdict = match puzzle.play(&row[2].parse().unwrap(), |_| true) {
                Ok(_) => "accepted",
                Err(Refusal::Breach(_)) => "refused",
                Err(other) => panic!("{row:?} was refused as {other:?}"),
            };
            assert_eq!(verdict, expected, "{row:?} under {strictness:?}");
        }
    }
}
