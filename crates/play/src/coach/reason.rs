//! What a guess does to the words that are left.

use wordnook_coach::{Advice, Answer, Cost, Position};
use wordnook_text::{Catalogue, Say};

/// Why the coach would play a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    words: usize,
    groups: usize,
    /// The most words that an answer other than a win leaves.
    worst: usize,
    /// For a guess of one letter, the words that have it.
    having_letter: Option<usize>,
    could_win: bool,
    cost: Cost,
}

impl Reason {
    pub(super) fn new(position: &Position, advice: &Advice) -> Self {
        let (words, groups) = (position.remaining().len(), position.parts(&advice.guess));
        let open = groups.iter().filter(|(answer, _)| **answer != Answer::Won);
        let is_letter = groups
            .keys()
            .any(|answer| matches!(answer, Answer::Places(_)));
        Self {
            words,
            groups: groups.len(),
            worst: open.map(|(_, words)| words.len()).max().unwrap_or(0),
            having_letter: is_letter
                .then(|| words - groups.get(&Answer::Places(0)).map_or(0, Vec::len)),
            could_win: groups.contains_key(&Answer::Won),
            cost: advice.cost,
        }
    }
}

impl Say for Reason {
    fn say(&self, text: &Catalogue) -> String {
        let Self {
            words,
            groups,
            worst,
            having_letter,
            could_win,
            cost,
        } = *self;
        let mut sentences = vec![match (worst, having_letter) {
            (0, _) => return text.reason_only_word(),
            (_, Some(having)) => text.reason_letter(having, words, worst),
            _ if could_win && groups == 2 => text.reason_one_of(words),
            (1, _) if words > 1 => text.reason_tells_apart(words),
            _ => text.reason_sorts(words, groups, worst),
        }];
        if could_win && having_letter.is_none() && groups > 2 {
            sentences.push(text.reason_could_win());
        }
        sentences.push(match cost.lost {
            0 => text.outlook(format!("{:.1}", f64::from(cost.total) / words as f64)),
            lost => text.outlook_with_losses(lost),
        });
        sentences.join(" ")
    }
}
