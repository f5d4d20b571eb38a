//! The first move of a search: ever wider within a budget, or exact on all cores.

use std::ops::Add;
use std::sync::{Mutex, PoisonError};

use crate::budget::{Budget, Work};
use crate::cost::Cost;
use crate::search::{Node, Options, Search, Spent};
use crate::threads::{self, Progress};

const ALL: usize = usize::MAX;

/// The guesses that each round of a bounded search tries: for the first move, and for later ones.
const ROUNDS: [(usize, usize); 5] = [(6, 1), (4, 3), (8, 5), (16, 10), (ALL, ALL)];

/// How hard the coach tries.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// A fixed amount of work on one thread, so the same position always gets the same advice.
    Bounded(&'a Budget),
    /// Until the answer is proven.
    Exact(Progress<'a>),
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

impl Advice<()> {
    pub(crate) fn new(cost: Cost, is_proven: bool) -> Self {
        Self {
            guess: (),
            cost,
            is_proven,
            is_optimal: false,
        }
    }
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

/// Searches on from a bounded search's advice until the best guess is proven.
pub(crate) fn prove<N: Node>(root: &N, estimate: Advice<u32>, progress: Progress) -> Advice<u32> {
    if estimate.is_optimal {
        return estimate;
    }
    // An estimate may be too low, so only what was found by search can be the bar.
    let known = match estimate.is_proven {
        true => estimate.cost,
        false => rate_exactly(root.play(estimate.guess, &Work::unlimited()), progress).cost,
    };
    let Options {
        node, mut guesses, ..
    } = root.options(known, ALL, &Work::unlimited());
    guesses.retain(|&(_, guess)| guess != estimate.guess);
    let bar = Mutex::new(known);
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
    let (cost, guess) = better.unwrap_or((known, estimate.guess));
    Advice {
        guess,
        cost,
        is_proven: true,
        is_optimal: true,
    }
}

/// The best guess that ever wider rounds find before the work is spent.
pub(crate) fn best_within<N: Node>(root: &N, work: Work) -> Option<Advice<u32>> {
    let widest = ROUNDS[ROUNDS.len() - 2].0;
    let mut options = root.options(Cost::ENDLESS, widest, &work);
    let &(_, first) = options.guesses.first()?;
    let played = options.node.play(first, &work);
    let mut search = Search::bounded(work);
    let mut best = rate_within(&mut search, played, &[1]).of(first);
    for (first_width, width) in ROUNDS {
        if search.work.is_spent() {
            break;
        }
        search.widen(width);
        if first_width == ALL {
            options = root.options(best.cost, ALL, &search.work);
        }
        if let Ok(true) = try_guesses(&mut search, &options, first_width, &mut best) {
            (best.is_proven, best.is_optimal) = (true, true);
            break;
        }
    }
    Some(best)
}

/// Improves on `best` where it can, and returns whether nothing else could.
fn try_guesses<N: Node>(
    search: &mut Search,
    options: &Options<N>,
    width: usize,
    best: &mut Advice<u32>,
) -> Result<bool, Spent> {
    let (tried, untried) = options.guesses.split_at(width.min(options.guesses.len()));
    let mut is_complete = true;
    // The best so far comes first, since what this round saves on it prunes the others.
    let leader = (Cost::default(), best.guess);
    let others = tried.iter().filter(|&&(_, guess)| guess != leader.1);
    for &(floor, guess) in [leader].iter().chain(others) {
        if floor < best.cost {
            let omissions = search.omissions;
            let cost = search.after(&options.node, guess, best.cost)?;
            let is_proven = search.omissions == omissions;
            is_complete &= is_proven;
            if cost < best.cost {
                *best = Advice::new(cost, is_proven).of(guess);
            }
            best.is_proven |= is_proven && best.guess == guess;
        }
    }
    let floors = untried.iter().map(|&(floor, _)| floor);
    Ok(is_complete && floors.fold(options.rest, Cost::min) >= best.cost)
}

/// The worth of a guess that has been played, from its own cost and the parts that it leaves.
pub(crate) fn rate<N: Node>(played: (Cost, Vec<N>), work: Work) -> Advice<()> {
    rate_within(
        &mut Search::bounded(work),
        played,
        &ROUNDS.map(|(_, width)| width),
    )
}

pub(crate) fn rate_exactly<N: Node>(
    (settled, parts): (Cost, Vec<N>),
    progress: Progress,
) -> Advice<()> {
    let costs = threads::map(&parts, progress, Search::exact, |search, part| {
        search.cost(part, Cost::ENDLESS).ok()
    });
    Advice::new(costs.into_iter().flatten().fold(settled, Cost::add), true)
}

fn rate_within<N: Node>(
    search: &mut Search,
    (settled, parts): (Cost, Vec<N>),
    widths: &[usize],
) -> Advice<()> {
    let mut costs = vec![(Cost::ENDLESS, false); parts.len()];
    'rounds: for &width in widths {
        search.widen(width);
        for (part, (cost, is_proven)) in parts.iter().zip(&mut costs).rev() {
            if !*is_proven {
                let omissions = search.omissions;
                let Ok(found) = search.cost(part, *cost) else {
                    break 'rounds;
                };
                (*cost, *is_proven) = (found.min(*cost), search.omissions == omissions);
            }
        }
    }
    // A part that was not reached is taken to be cut as finely as this guess cut the whole.
    let sizes = || parts.iter().map(|part| part.size() as f64);
    let fineness = f64::from(settled.total) * sizes().sum::<f64>()
        / sizes().map(|size| size * size).sum::<f64>();
    let cost = |(part, &(cost, _)): (&N, &(Cost, bool))| match cost.is_endless() {
        true => part.estimate(fineness),
        false => cost,
    };
    Advice::new(
        parts.iter().zip(&costs).map(cost).fold(settled, Cost::add),
        costs.iter().all(|&(_, is_proven)| is_proven),
    )
}
