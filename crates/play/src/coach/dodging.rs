//! The coach against a secret that dodges: the shortest sure win that it can find.

use wordnook_coach::{Budget, Plan, Position};
use wordnook_text::{Catalogue, Say};

use super::question::{Candidates, Question};
use super::review::{Judged, Review, Verdict, Yardstick, positions};
use crate::games::Move;
use crate::setup::alphabetical;

/// The guess that answers `/hint`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DodgingAdvice {
    guess: String,
    in_capitals: String,
    words_after: usize,
    /// The guesses of a sure win, this one included, if one was found.
    win: Option<usize>,
}

/// A position before a move.
struct Planned {
    words: usize,
    advice: Option<DodgingAdvice>,
}

/// The search foresees the answers only if it has the words in the game's order.
fn candidates(question: &Question, moves: usize) -> Candidates<'_> {
    question.among(
        &alphabetical(question.secrets()),
        &question.dictionary(),
        moves,
    )
}

pub(super) fn advise(question: &Question, budget: &Budget) -> Option<DodgingAdvice> {
    let candidates = candidates(question, question.moves.len());
    let position = candidates.position();
    Some(advice(
        &candidates,
        &position,
        &position.plan(budget)?,
        question,
    ))
}

fn advice(
    candidates: &Candidates,
    position: &Position,
    plan: &Plan,
    question: &Question,
) -> DodgingAdvice {
    let guess = candidates.lexicon.text(&plan.guesses[0]);
    DodgingAdvice {
        in_capitals: question.large(&guess),
        guess,
        words_after: position.dodged(&plan.guesses[0]).remaining().len(),
        win: plan.wins.then_some(plan.guesses.len()),
    }
}

pub(super) fn review(question: &Question, budget: &Budget) -> Review {
    let (mut planned, mut shortest_win) = (Vec::new(), Vec::new());
    for moves in positions(question) {
        let candidates = candidates(question, moves);
        let position = candidates.position();
        let plan = position.plan(budget);
        if let Some(plan) = plan.as_ref().filter(|plan| moves == 0 && plan.wins) {
            let spelt = |guess: &Vec<u32>| question.large(&candidates.lexicon.text(guess));
            shortest_win.extend(plan.guesses.iter().map(spelt));
        }
        planned.push(Planned {
            words: position.remaining().len(),
            advice: plan.map(|plan| advice(&candidates, &position, &plan, question)),
        });
    }
    let moves = question.moves.iter().enumerate();
    Review {
        moves: moves
            .map(|(index, played)| judge(question, played, &planned[index], planned.get(index + 1)))
            .collect(),
        is_widened: false,
        yardstick: Yardstick::SureWin(shortest_win),
    }
}

/// There is no position `after` a win.
fn judge(question: &Question, played: &Move, before: &Planned, after: Option<&Planned>) -> Judged {
    let mut judged = Judged::new(
        played,
        question,
        before.words,
        after.map_or(1, |after| after.words),
    );
    let Some(best) = &before.advice else {
        return judged;
    };
    let own_win = after.map_or(Some(1), |after| Some(1 + after.advice.as_ref()?.win?));
    let loss = own_win.map(|own| own.saturating_sub(best.win.unwrap_or(own)));
    let verdict = match (loss, best.win) {
        (Some(0), _) => Verdict::Best,
        (None, Some(_)) => Verdict::Risky,
        (None, None) if judged.remaining <= best.words_after => Verdict::Best,
        _ if loss > Some(1) || judged.remaining == before.words => Verdict::Costly,
        _ => Verdict::Fair,
    };
    let named = if verdict == Verdict::Best {
        &played.text
    } else {
        &best.guess
    };
    judged.set_verdict(verdict, named.clone(), question);
    judged.loss = loss.map(|loss| loss as f64);
    judged
}

impl Say for DodgingAdvice {
    fn say(&self, text: &Catalogue) -> String {
        let reason = match self.win {
            Some(1) => text.reason_only_word(),
            Some(guesses) => text.reason_sure_win(self.words_after, guesses),
            None => text.reason_no_sure_win(self.words_after),
        };
        [text.coach_try(&self.in_capitals), reason].join(" ")
    }
}
