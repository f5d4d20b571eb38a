//! Hints that cannot all be true.

use wordnook_coach::{Answer, is_possible};
use wordnook_rules::{HintRule, Mark};

use crate::coach::error::SolveError;
use crate::coach::question::Question;
use crate::games::Rules;

/// Names the fewest hints that no letters at all could give.
pub(super) fn check_hints(question: &Question, texts: &[String]) -> Result<(), SolveError> {
    let Rules::Puzzle(rules) = question.setup.rules else {
        return Ok(());
    };
    let candidates = question.among(&[], &[], question.moves.len());
    let all_right = vec![Mark::Right; question.outline.length];
    let hints = Vec::from_iter(candidates.moves.iter().map(|(guess, answer)| match answer {
        Answer::Hint(marks) => Some((guess.as_slice(), marks.as_slice())),
        Answer::Won => Some((guess.as_slice(), all_right.as_slice())),
        _ => None,
    }));
    let is_sound = |some: &[usize], rule: HintRule| {
        is_possible(
            &Vec::from_iter(some.iter().filter_map(|&index| hints[index])),
            rule,
        )
    };
    let all = Vec::from_iter(0..hints.len());
    if is_sound(&all, rules.hint_rule()) {
        return Ok(());
    }
    let mut culprits = all.clone();
    for index in all.iter().rev() {
        let fewer = Vec::from_iter(culprits.iter().copied().filter(|other| other != index));
        if !is_sound(&fewer, rules.hint_rule()) {
            culprits = fewer;
        }
    }
    let named = culprits.iter().map(|&index| texts[index].clone());
    let mut rules = [HintRule::Counted, HintRule::EveryCopy].into_iter();
    let possible_by = rules.find(|&rule| is_sound(&all, rule));
    Err(SolveError::Contradiction(named.collect(), possible_by))
}
