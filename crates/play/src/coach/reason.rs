//! What a guess does to the words that are left.

use wordnook_coach::{Advice, Cost, Position};
use wordnook_text::{Catalogue, Say};

use super::split::Split;

/// Why the coach would play a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    split: Split,
    cost: Cost,
    is_proven: bool,
}

impl Reason {
    pub(super) fn new(position: &Position, advice: &Advice) -> Self {
        Self {
            split: Split::new(position, &advice.guess, None),
            cost: advice.cost,
            is_proven: advice.is_proven,
        }
    }
}

impl Say for Reason {
    fn say(&self, text: &Catalogue) -> String {
        let (split, cost) = (&self.split, self.cost);
        let (words, groups, worst) = (split.words(), split.sizes.len(), split.worst());
        let (having_letter, could_win) = (split.having_letter, split.could_win);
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
            0 => text.outlook(text.decimal(f64::from(cost.total) / words as f64, 1)),
            lost if self.is_proven => text.outlook_with_losses(lost),
            lost => text.outlook_with_likely_losses(lost),
        });
        sentences.join(" ")
    }
}
