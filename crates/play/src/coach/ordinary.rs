//! The review of a game with one fixed secret, by the guesses that each move is expected to take.

use wordnook_coach::{Budget, Cost, Effort, Position};
use wordnook_rules::Guess;

use super::lesson::Lesson;
use super::question::{Candidates, Question};
use super::review::{Judged, MAX_MOVES, Played, Review, Yardstick, score};
use super::shortfall::Shortfall;
use super::split::Split;
use crate::games::{Move, Rules};

/// What the search found in a position that the player was in.
struct Outlook {
    /// The coach's own guess.
    guess: String,
    /// The guesses that are expected after the best move, that one included.
    best: f64,
    /// The same for the move that was played.
    played: f64,
    is_widened: bool,
    is_last_turn: bool,
}

pub(super) fn review(question: &Question, budget: &Budget) -> Review {
    let (mut moves, mut outlooks) = (Vec::<Judged>::new(), Vec::new());
    let (mut is_widened, mut is_unlisted) = (false, false);
    question.follow(|candidates, position, index| {
        is_widened |= candidates.is_widened;
        if let (0, Some(secret)) = (index, question.revealed.first()) {
            let lexicon = &candidates.lexicon;
            let word = lexicon.words.find(&lexicon.spell_known(secret));
            is_unlisted = word.is_none_or(|word| word >= lexicon.secrets);
        }
        // The words left by a move may be found only beyond the list.
        if let Some(last) = moves.last_mut().filter(|last| last.remaining == 0) {
            last.count(position.remaining(), &candidates.lexicon);
        }
        let is_judged = index < MAX_MOVES && !budget.is_spent();
        let Some(played) = question.moves.get(index) else {
            let best = is_judged
                .then(|| position.best(Effort::Bounded(budget)))
                .flatten();
            outlooks.push(
                best.map(|best| Outlook::new(candidates, position, &best.guess, [best.cost; 2])),
            );
            return None;
        };
        let letters = candidates.lexicon.spell_known(&played.places);
        let mut after = position.clone();
        after.observe(&letters, &played.answer);
        let words = position.remaining().len();
        let mut judged = Judged::new(
            played,
            question,
            words,
            after.remaining(),
            &candidates.lexicon,
        );
        outlooks.push(
            is_judged
                .then(|| judge(&mut judged, played, candidates, position, budget))
                .flatten(),
        );
        // The winning word may be none of the coach's.
        if judged.guess.is_winning && judged.remaining == 0 {
            judged.remaining = 1;
            judged.words = None;
        }
        moves.push(judged);
        Some(played.clone())
    });
    add_luck(&mut moves, &outlooks);
    let coach = own_game(question, &outlooks, budget);
    Review {
        is_unlisted,
        ..Review::scored(moves, coach, Yardstick::ExpectedGuesses, is_widened)
    }
}

impl Outlook {
    fn new(
        candidates: &Candidates,
        position: &Position,
        guess: &[u32],
        [best, played]: [Cost; 2],
    ) -> Self {
        let mean = |cost: Cost| f64::from(cost.total) / position.remaining().len() as f64;
        Self {
            guess: candidates.lexicon.text(guess),
            best: mean(best.min(played)),
            played: mean(played),
            is_widened: candidates.is_widened,
            is_last_turn: position.turns() == 1,
        }
    }
}

fn judge(
    judged: &mut Judged,
    played: &Move,
    candidates: &Candidates,
    position: &Position,
    budget: &Budget,
) -> Option<Outlook> {
    let (question, lexicon) = (candidates.question, &candidates.lexicon);
    let (letters, effort) = (lexicon.spell_known(&played.places), Effort::Bounded(budget));
    let best = position.best(effort)?;
    let own = match letters == best.guess {
        true => best.clone(),
        false => position.rate(&letters, effort)?,
    };
    let outlook = Outlook::new(candidates, position, &best.guess, [best.cost, own.cost]);
    judged.loss = Some(rounded((outlook.played - outlook.best).max(0.0)));
    judged
        .splits
        .push(Split::new(position, &letters, Some(&played.answer)));
    // The player may match the coach, or beat it with a word from outside its list.
    if own.cost <= best.cost && !judged.splits[0].tells_nothing() {
        let lesson = match position.remaining().len() {
            1 if judged.guess.is_winning => Lesson::OnlyWord,
            _ if best.is_optimal => Lesson::ProvenBest,
            _ => Lesson::BestFound,
        };
        judged.judge(lesson, score(1.0), None, question);
        return Some(outlook);
    }
    let secret = question
        .revealed
        .first()
        .map(|secret| lexicon.spell_known(secret));
    let answer = secret.map(|secret| position.answer_for(&best.guess, &secret));
    judged
        .splits
        .push(Split::new(position, &best.guess, answer.as_ref()));
    let shortfall = Shortfall {
        own: (&own, &judged.splits[0]),
        best: (&best, &judged.splits[1]),
        wasted: wasted_turn(
            position,
            &lexicon.spell_known(&[None, None]),
            best.cost,
            effort,
        )?,
        counts_misses: matches!(question.setup.rules, Rules::WordGuess(rules) if rules.forgiving),
        is_last_turn: position.turns() == 1,
    };
    judged.judge(
        shortfall.lesson(),
        shortfall.skill(),
        Some(outlook.guess.clone()),
        question,
    );
    if judged.guess.is_winning && !judged.splits[0].could_win {
        (judged.lesson, judged.skill) = (Lesson::Surprise, None);
        judged.splits.clear();
    }
    Some(outlook)
}

/// A guess of no letters. With a turn for each word and more, it costs just itself and needs no search.
fn wasted_turn(position: &Position, nothing: &[u32], best: Cost, effort: Effort) -> Option<Cost> {
    let words = position.remaining().len();
    match position.turns() > words {
        true => Some(
            best + Cost {
                lost: 0,
                misses: words as i32,
                total: words as i32,
            },
        ),
        false => position.rate(nothing, effort).map(|wasted| wasted.cost),
    }
}

/// The guesses that were expected once a move was chosen, less those expected once its answer was seen.
fn add_luck(moves: &mut [Judged], outlooks: &[Option<Outlook>]) {
    for (index, judged) in moves.iter_mut().enumerate() {
        let Some(before) = &outlooks[index] else {
            continue;
        };
        let further = match outlooks.get(index + 1) {
            // Counts from two different lists do not compare.
            Some(Some(after)) if after.is_widened == before.is_widened => Some(after.best),
            _ if judged.guess.is_winning
                || before.is_last_turn
                    && judged
                        .splits
                        .first()
                        .is_some_and(|split| split.reached.is_some()) =>
            {
                Some(0.0)
            }
            _ => None,
        };
        judged.luck = further.map(|further| rounded(before.played - 1.0 - further));
    }
}

fn rounded(guesses: f64) -> f64 {
    (guesses * 1000.0).round() / 1000.0 + 0.0
}

/// The secret only answers the coach's guesses. Without hints there is no play to show.
fn own_game(question: &Question, outlooks: &[Option<Outlook>], budget: &Budget) -> Vec<Played> {
    let Some(secret) = question
        .revealed
        .first()
        .filter(|_| !matches!(question.setup.rules, Rules::Puzzle(rules) if rules.no_hints))
    else {
        return Vec::new();
    };
    let (mut game, mut is_as_player) = (Vec::<Played>::new(), true);
    question.follow(|candidates, position, index| {
        let lexicon = &candidates.lexicon;
        if let Some(last) = game.last_mut() {
            last.is_dead_end = position.remaining().is_empty();
        }
        let known = outlooks
            .get(index)
            .and_then(Option::as_ref)
            .filter(|_| is_as_player);
        let text = match known {
            Some(outlook) => outlook.guess.clone(),
            None if index == MAX_MOVES || budget.is_stopped() => return None,
            None => lexicon.text(&position.best(Effort::Bounded(budget))?.guess),
        };
        let guess = Guess::parse(&text, question.setup.lang)
            .ok()?
            .without_gaps()?;
        let answer = position.answer_for(
            &lexicon.spell_known(guess.places()),
            &lexicon.spell_known(secret),
        );
        is_as_player &= question
            .moves
            .get(index)
            .is_some_and(|played| played.places == guess.places());
        game.push(Played::new(text, &answer, question.setup.lang));
        Some(Move::new(&guess, answer))
    });
    game
}
