//! No moves or board make `solve` panic. The first byte picks the rules, and `|` parts the arguments.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wordnook_play::{
    Catalogue, List, Pack, PlayedElsewhere, PuzzleRules, Rules, Say, Secrets, Setup, Solution,
    Strictness, WordGuessRules, is_printable,
};

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

const WORDS: &str = "a\nb\nbat\ncat\nhat\nñat\ntab\naaa\nbaa\nx-y éa\ncœur\nשלום\n";

fuzz_target!(|text: &str| {
    let mut parts = text.trim_end_matches('\n').split('|').map(str::to_owned);
    let Some(choice) = parts.next().and_then(|first| first.bytes().next()) else {
        return;
    };
    let has = |bit: u8| choice >> bit & 1 == 1;
    let (candidates, mut parts): (Vec<String>, Vec<String>) =
        parts.partition(|part| part.starts_with('?'));
    let mut elsewhere = PlayedElsewhere {
        candidate: candidates.first().map(|word| word[1..].to_owned()),
        ..PlayedElsewhere::default()
    };
    let limit = has(3).then(|| 2.try_into().ok()).flatten();
    let rules = if has(5) && !parts.is_empty() {
        (elsewhere.board, elsewhere.tried) = (Some(parts.remove(0)), parts);
        Rules::WordGuess(WordGuessRules {
            forgiving: has(0),
            limit,
        })
    } else {
        elsewhere.moves = parts;
        Rules::Puzzle(PuzzleRules {
            strictness: Strictness::of_flags(has(0), has(1), has(2)),
            no_hints: choice % 8 == 0 && has(6),
            limit,
        })
    };
    let lang = if has(4) { "fr" } else { "" }.parse().unwrap_or_default();
    let list = List::from_lines(WORDS, lang).expect("these are words");
    let setup = Setup {
        lang,
        ..Setup::new(rules, Secrets::List(list.into()), &Pack::english())
    };
    if let Ok(solution) = Solution::new(setup, &elsewhere, None) {
        assert!(
            solution
                .say(&TEXT)
                .chars()
                .all(|c| c == '\n' || is_printable(c))
        );
    }
});
