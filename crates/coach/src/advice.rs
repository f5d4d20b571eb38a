//! The first move of a search: ever wider within a budget, or exact on all cores.

use std::sync::{Mutex, PoisonError};

use crate::cost::Cost;
use crate::search::{Node, Options, Search, Spent};
use crate::threads;

const ALL: usize = usize::MAX;

/// The guesses that each round of a bounded search tries: for the first move, and for later ones.
const ROUNDS: [(usize, usize); 6] = [(1, 1), (6, 1), (4, 3), (8, 5), (16, 10), (ALL, ALL)];

/// How hard the coach tries.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// A fixed amount of work on one thread, so the same position always gets the same advice.
    Bounded,
    /// Until the answer is proven. The callback is told how many tasks are done, and of how many.
    Exact(&'a (dyn Fn(usize, usize) + Sync)),
}

/// A guess and its worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice<Guess = Vec<u32>> {
    /// Its letters.
    pub guess: Guess,
    /// What it costs with the best play that was found after it.
    pub cost: Cost,
    /// Whether no play after it does better.
    pub is_proven: bool,
    /// Whether no other guess does better.
    pub is_optimal: bool,
}

impl<Guess> Advice<Guess> {
    pub(crate) fn of<Other>(self, guess: Other) -> Advice<Other> {
        Advice {
            guess,
            cost: self.cost,
            is_proven: self.is_proven,
            is_optimal: self.is_optimal,
        }
    }
}

pub(crate) fn best<N: Node>(root: &N, effort: Effort, budget: u64) -> Option<Advice<u32>> {
    let estimate = best_within(root, budget)?;
    let Effort::Exact(progress) = effort else {
        return Some(estimate);
    };
    if estimate.is_optimal {
        return Some(estimate);
    }
    let Options { node, guesses, .. } = root.options(estimate.cost, ALL, &Search::exact().work);
    let bar = Mutex::new(estimate.cost);
    let lock = || bar.lock().unwrap_or_else(PoisonError::into_inner);
    let costs = threads::map(
        &guesses,
        progress,
        Search::exact,
        |search, &(floor, guess)| {
            let below = *lock();
            let cost = (floor < below).then(|| search.after(&node, guess, below).ok())??;
            // A tie must still get its cost, or the order in which threads finish would break it.
            let mut bar = lock();
            *bar = (cost + Cost::guesses(1)).min(*bar);
            (cost < below).then_some((cost, guess))
        },
    );
    let better = costs.into_iter().flatten().min_by_key(|&(cost, _)| cost);
    let (cost, guess) = better.unwrap_or((estimate.cost, estimate.guess));
    Some(Advice {
        guess,
        cost,
        is_proven: true,
        is_optimal: true,
    })
}

fn best_within<N: Node>(root: &N, budget: u64) -> Option<Advice<u32>> {
    let mut search = Search::bounded();
    let widest = ROUNDS[ROUNDS.len() - 2].0;
    let mut options = root.options(Cost::ENDLESS, widest, &search.work);
    let mut best: Option<Advice<u32>> = None;
    for (first_width, width) in ROUNDS {
        // The first round has no budget, so that there is always an answer.
        search.widen(width, if best.is_some() { budget } else { u64::MAX });
        if search.check_budget().is_err() {
            break;
        }
        if first_width == ALL {
            options = root.options(best.as_ref()?.cost, ALL, &search.work);
        }
        match try_guesses(&mut search, &options, first_width, &mut best) {
            Ok(true) => {
                return best.map(|best| Advice {
                    is_proven: true,
                    is_optimal: true,
                    ..best
                });
            }
            Ok(false) => {}
            Err(Spent) => break,
        }
    }
    best
}

/// Improves on `best` where it can, and returns whether nothing else could.
fn try_guesses<N: Node>(
    search: &mut Search,
    options: &Options<N>,
    width: usize,
    best: &mut Option<Advice<u32>>,
) -> Result<bool, Spent> {
    let bar = |best: &Option<Advice<u32>>| best.as_ref().map_or(Cost::ENDLESS, |best| best.cost);
    let (tried, untried) = options.guesses.split_at(width.min(options.guesses.len()));
    let mut is_complete = true;
    for &(floor, guess) in tried {
        if floor < bar(best) {
            let omissions = search.omissions;
            let cost = search.after(&options.node, guess, bar(best))?;
            let is_proven = search.omissions == omissions;
            is_complete &= is_proven;
            match best {
                Some(best) if cost >= best.cost => {
                    best.is_proven |= is_proven && best.guess == guess
                }
                _ => {
                    *best = Some(Advice {
                        guess,
                        cost,
                        is_proven,
                        is_optimal: false,
                    })
                }
            }
        }
    }
    let rest = untried
        .iter()
        .map(|&(floor, _)| floor)
        .fold(options.rest, Cost::min);
    Ok(is_complete && rest >= bar(best))
}

/// The worth of a guess that has been played: its own cost, and the parts that it leaves.
pub(crate) fn rate<N: Node>(
    (settled, parts): (Cost, Vec<N>),
    effort: Effort,
    budget: u64,
) -> Advice<()> {
    let advice = |cost: Cost, is_proven: bool| Advice {
        guess: (),
        cost,
        is_proven,
        is_optimal: false,
    };
    if let Effort::Exact(progress) = effort {
        let costs = threads::map(&parts, progress, Search::exact, |search, part| {
            search.cost(part, Cost::ENDLESS).ok()
        });
        return advice(
            costs
                .into_iter()
                .flatten()
                .fold(settled, |sum, cost| sum + cost),
            true,
        );
    }
    let mut search = Search::bounded();
    let mut costs = vec![(Cost::ENDLESS, false); parts.len()];
    'rounds: for (round, (_, width)) in ROUNDS.into_iter().skip(1).enumerate() {
        search.widen(width, if round == 0 { u64::MAX } else { budget });
        for (part, (cost, is_proven)) in parts
            .iter()
            .zip(&mut costs)
            .filter(|(_, (_, is_proven))| !is_proven)
        {
            let omissions = search.omissions;
            let Ok(found) = search.cost(part, *cost) else {
                break 'rounds;
            };
            (*cost, *is_proven) = (found.min(*cost), search.omissions == omissions);
        }
    }
    advice(
        costs.iter().fold(settled, |sum, &(cost, _)| sum + cost),
        costs.iter().all(|&(_, is_proven)| is_proven),
    )
}
