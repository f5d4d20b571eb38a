//! The coach against a secret that dodges: the shortest sure win that it can find.

use wordnook_coach::{Answer, Budget, Plan, Position};
use wordnook_text::{Catalogue, Say};

use super::lesson::Lesson;
use super::question::{Candidates, Question};
use super::review::{Judged, MAX_MOVES, Played, Review, Yardstick, score};
use super::split::Split;
use crate::setup::alphabetical;

/// The guess that answers `/hint`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DodgingAdvice {
    in_capitals: String,
    words_after: usize,
    /// The guesses of a sure win, this one included, if one was found.
    win: Option<usize>,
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
    let plan = position.plan(budget)?;
    Some(DodgingAdvice {
        in_capitals: question.large(&candidates.lexicon.text(&plan.guesses[0])),
        words_after: position.dodged(&plan.guesses[0]).remaining().len(),
        win: win(&plan),
    })
}

fn win(plan: &Plan) -> Option<usize> {
    plan.wins.then_some(plan.guesses.len())
}

/// What a secret that dodges answers, and where that leads.
fn dodge<'a>(position: &Position<'a>, guess: &[u32]) -> (Answer, Position<'a>) {
    let next = position.dodged(guess);
    let first = next.remaining().first();
    (
        first.map_or(Answer::Wrong, |&word| position.answer(guess, word)),
        next,
    )
}

pub(super) fn review(question: &Question, budget: &Budget) -> Review {
    let candidates = candidates(question, 0);
    let (lexicon, mut position) = (&candidates.lexicon, candidates.position());
    let (mut plan, mut moves) = (position.plan(budget), Vec::new());
    let mut own = position.clone();
    let play = |guess: &Vec<u32>| {
        let answer;
        (answer, own) = dodge(&own, guess);
        Played::new(lexicon.text(guess), &answer, question.setup.lang)
    };
    let sure_win = plan
        .iter()
        .filter(|plan| plan.wins && plan.guesses.len() <= MAX_MOVES);
    let coach = sure_win.flat_map(|plan| &plan.guesses).map(play).collect();
    for played in &question.moves {
        let (before, letters) = (position.clone(), lexicon.spell_known(&played.places));
        position.observe(&letters, &played.answer);
        let mut judged = Judged::new(
            played,
            question,
            before.remaining().len(),
            position.remaining(),
            lexicon,
        );
        let is_open = !judged.guess.is_winning;
        let can_go_on = moves.len() < MAX_MOVES && !budget.is_spent();
        let later = (is_open && can_go_on)
            .then(|| position.plan(budget))
            .flatten();
        let own_win = if is_open {
            later.as_ref().and_then(win).map(|win| win + 1)
        } else {
            Some(1)
        };
        if let Some(best) = std::mem::replace(&mut plan, later).filter(|_| can_go_on) {
            let (guess, (answer, after)) = (&best.guesses[0], dodge(&before, &best.guesses[0]));
            let (lesson, share) = lesson(&judged, own_win, win(&best), after.remaining().len());
            judged.judge(
                lesson,
                score(share),
                (share < 1.0).then(|| lexicon.text(guess)),
                question,
            );
            judged.loss = own_win.map(|own| own.saturating_sub(win(&best).unwrap_or(own)) as f64);
            judged
                .splits
                .push(Split::new(&before, &letters, Some(&played.answer)));
            judged
                .splits
                .extend((share < 1.0).then(|| Split::new(&before, guess, Some(&answer))));
        }
        moves.push(judged);
    }
    Review::scored(moves, coach, Yardstick::SureWin, false)
}

/// With the share of the top skill. The wins are the lengths of the sure ones, and `fewest` the words that the coach leaves.
fn lesson(
    judged: &Judged,
    own_win: Option<usize>,
    best_win: Option<usize>,
    fewest: usize,
) -> (Lesson, f64) {
    match (own_win, best_win) {
        (Some(1), _) => (Lesson::OnlyWord, 1.0),
        (Some(own), _) if best_win.is_none_or(|best| own <= best) => (Lesson::KeptWin, 1.0),
        _ if judged.words_before == 1 => (Lesson::MissedOnlyWord, 0.0),
        _ if judged.remaining == judged.words_before => (Lesson::ToldNothing, 0.0),
        (Some(own), Some(best)) => (Lesson::LongerWin(own - best), best as f64 / own as f64),
        (_, Some(_)) => (Lesson::LostWin, 0.0),
        _ if judged.remaining <= fewest => (Lesson::BestFound, 1.0),
        _ => (
            Lesson::LeftMore(fewest),
            fewest as f64 / judged.remaining as f64,
        ),
    }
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
