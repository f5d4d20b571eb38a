//! The coach against a secret that dodges: the shortest sure win that it can find.

use wordnook_coach::{Answer, Plan};
use wordnook_text::{Catalogue, Say};

use super::question::{Candidates, Question};
use super::review::{Judged, Review, Verdict, Yardstick};
use crate::setup::alphabetical;

/// The guess that answers `/hint`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DodgingAdvice {
    /// In capitals.
    guess: String,
    words_after: usize,
    /// The guesses of a sure win, this one included, if one was found.
    win: Option<usize>,
}

/// A position before a move.
struct Planned {
    words: usize,
    /// The first guess of the coach's plan, and the length of that plan if it wins.
    plan: Option<(String, Option<usize>)>,
}

/// The search foresees the answers only if it has the words in the game's order.
fn candidates(question: &Question, moves: usize) -> Candidates<'_> {
    question.among(
        &alphabetical(question.secrets()),
        &question.dictionary(),
        moves,
    )
}

fn length_of_win(plan: &Plan) -> Option<usize> {
    plan.wins.then_some(plan.guesses.len())
}

pub(super) fn advise(question: &Question) -> Option<DodgingAdvice> {
    let candidates = candidates(question, question.moves.len());
    let position = candidates.position();
    let plan = position.plan()?;
    Some(DodgingAdvice {
        guess: question.large(&candidates.lexicon.text(&plan.guesses[0])),
        words_after: position.dodged(&plan.guesses[0]).remaining().len(),
        win: length_of_win(&plan),
    })
}

pub(super) fn review(question: &Question) -> Review {
    let (mut positions, mut shortest_win) = (Vec::new(), Vec::new());
    let is_won = question
        .moves
        .last()
        .is_some_and(|last| last.answer == Answer::Won);
    for moves in 0..question.moves.len() + usize::from(!is_won) {
        let candidates = candidates(question, moves);
        let position = candidates.position();
        let plan = position.plan();
        let spelt = |guess: &Vec<u32>| candidates.lexicon.text(guess);
        if let Some(plan) = plan.as_ref().filter(|plan| moves == 0 && plan.wins) {
            shortest_win.extend(
                plan.guesses
                    .iter()
                    .map(|guess| question.large(&spelt(guess))),
            );
        }
        positions.push(Planned {
            words: position.remaining().len(),
            plan: plan.map(|plan| (spelt(&plan.guesses[0]), length_of_win(&plan))),
        });
    }
    let judge = |index: usize| {
        let (played, before, after) = (
            &question.moves[index],
            &positions[index],
            positions.get(index + 1),
        );
        let mut judged = Judged::new(
            played,
            question,
            before.words,
            after.map_or(1, |after| after.words),
        );
        let further = after.map_or(Some(0), |after| after.plan.as_ref()?.1);
        match (&before.plan, further) {
            (Some((_, win)), Some(further)) if win.is_none_or(|win| further < win) => {
                judged.set_verdict(Verdict::Best, played.text.clone(), question);
                judged.loss = Some(0.0);
            }
            (Some((best, Some(win))), Some(further)) => {
                let loss = further + 1 - win;
                judged.set_verdict(
                    if loss > 1 {
                        Verdict::Costly
                    } else {
                        Verdict::Fair
                    },
                    best.clone(),
                    question,
                );
                judged.loss = Some(loss as f64);
            }
            (Some((best, Some(_))), None) => {
                judged.set_verdict(Verdict::Risky, best.clone(), question)
            }
            _ => {}
        }
        judged
    };
    Review {
        moves: (0..question.moves.len()).map(judge).collect(),
        is_widened: false,
        yardstick: Yardstick::SureWin(shortest_win),
    }
}

impl Say for DodgingAdvice {
    fn say(&self, text: &Catalogue) -> String {
        let reason = match self.win {
            Some(1) => text.reason_only_word(),
            Some(guesses) => text.reason_sure_win(self.words_after, guesses),
            None => text.reason_no_sure_win(self.words_after),
        };
        [text.coach_try(&self.guess), reason].join(" ")
    }
}
