//! Hints that cannot all be true.

use wordnook_coach::{Answer, is_possible};
use wordnook_rules::{HintRule, Mark};

use super::moves::SolveError;
use super::question::Question;
use crate::games::Rules;
use crate::grammar::list;

impl Question {
    /// Names the fewest hints that no letters at all could give.
    pub(super) fn check_hints(&self, texts: &[String]) -> Result<(), SolveError> {
        let Rules::Puzzle(rules) = self.setup.rules else {
            return Ok(());
        };
        let candidates = self.among(&[], &[], self.moves.len());
        let all_right = vec![Mark::Right; self.outline.length];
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
        let named = list(culprits.iter().map(|&index| texts[index].clone()), "and");
        let cause = match culprits.len() {
            1 => format!("the hint {named} contradicts itself"),
            _ => format!("the hints {named} contradict each other"),
        };
        let remedy = match rules.hint_rule() {
            HintRule::EveryCopy if is_sound(&all, HintRule::Counted) => {
                "that is possible where repeated letters are counted, as in Wordle, so add --strict"
            }
            HintRule::Counted if is_sound(&all, HintRule::EveryCopy) => {
                "that is possible where every copy of a letter is marked, so leave out --strict"
            }
            _ => "look for a typing error",
        };
        Err(SolveError::Contradiction(cause, remedy))
    }
}
