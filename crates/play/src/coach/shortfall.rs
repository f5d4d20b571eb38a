//! How far a move falls short of the best, on the way to a wasted turn.

use wordnook_coach::{Advice, Cost};

use super::lesson::{Cause, Lesson};
use super::review::score;
use super::split::{Split, TOP_SCORE};

/// A game that is lost counts as so many more turns.
const TURNS_OF_A_LOSS: f64 = 10.0;

/// From this skill on, there is nothing to learn from the coach's guess.
const NEARLY_BEST: u8 = 96;

pub(super) struct Shortfall<'a> {
    pub(super) own: (&'a Advice, &'a Split),
    pub(super) best: (&'a Advice, &'a Split),
    /// The cost of a move that tells nothing.
    pub(super) wasted: Cost,
    pub(super) counts_misses: bool,
    pub(super) is_last_turn: bool,
}

impl Shortfall<'_> {
    pub(super) fn skill(&self) -> u8 {
        let beyond_best = |cost: Cost| {
            let (turns, losses) = self.beyond_best(cost);
            turns + losses
        };
        match () {
            () if self.is_free() => TOP_SCORE,
            () if self.own.1.tells_nothing() => 0,
            () => score(
                1.0 - beyond_best(self.own.0.cost) / beyond_best(self.wasted).max(f64::EPSILON),
            )
            .min(TOP_SCORE - 1),
        }
    }

    pub(super) fn lesson(&self) -> Lesson {
        let ((own, own_split), (best, best_split)) = (self.own, self.best);
        let (words, (turns, losses)) = (own_split.words(), self.beyond_best(own.cost));
        let worst = (own_split.worst(), best_split.worst());
        match () {
            () if self.is_free() => Lesson::NoMoreMisses,
            () if words == 1 => Lesson::MissedOnlyWord,
            () if self.is_last_turn && !self.counts_misses => Lesson::LastTurn,
            () if own_split.tells_nothing() => Lesson::ToldNothing,
            () if self.skill() >= NEARLY_BEST => Lesson::NearlyBest,
            () if losses >= turns => Lesson::Riskier {
                words,
                lost: [own, best].map(|advice| advice.cost.lost as usize),
                is_proven: own.is_proven && best.is_proven,
            },
            () if self.counts_misses => Lesson::MoreMisses(turns),
            () if worst.0 > worst.1 => Lesson::Slower(turns, Cause::LargerGroup(worst.0, worst.1)),
            // Among many words, the chance of a win is too small to be the reason.
            () if best_split.could_win && !own_split.could_win && turns * words as f64 <= 2.0 => {
                Lesson::Slower(turns, Cause::CouldNotWin)
            }
            () => Lesson::Slower(turns, Cause::HarderWords),
        }
    }

    /// Where only misses cost turns, a move may take more guesses and still cost nothing.
    fn is_free(&self) -> bool {
        let ((own, split), best) = (self.own, self.best.0.cost);
        let always_hits = split.tells_nothing() && split.having_letter == Some(split.words());
        self.counts_misses
            && (always_hits
                || !split.tells_nothing()
                    && (own.cost.lost, own.cost.misses) == (best.lost, best.misses))
    }

    /// The turns that a cost has more than the best on average: those that are taken, and those that stand for losses.
    fn beyond_best(&self, cost: Cost) -> (f64, f64) {
        let (more, words) = (cost - self.best.0.cost, self.own.1.words() as f64);
        let turns = if self.counts_misses {
            more.misses
        } else {
            more.total
        };
        (
            f64::from(turns) / words,
            TURNS_OF_A_LOSS * f64::from(more.lost) / words,
        )
    }
}
