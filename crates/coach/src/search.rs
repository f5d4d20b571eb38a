//! Branch and bound, for either game.
//!
//! The cost of a set of words is that of its best guess, plus the costs of the parts that the
//! guess cuts it into. Every function here returns the true cost if that is below `below`, and
//! otherwise a lower bound that is not below it.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::budget::Work;
use crate::cost::Cost;
use crate::threads;

/// The most sets that all threads together remember, in about a gigabyte.
const MAX_MEMORY: usize = 12_000_000;

/// A bounded search looks no further ahead. Only words that share few letters need so many guesses.
const MAX_BOUNDED_DEPTH: usize = 28;

/// The floors of so few words are mostly their cost, which saves ranking the guesses.
const MAX_SETTLED_BY_FLOORS: usize = 16;

/// A cost that is not undercut.
#[derive(Clone, Copy)]
pub(crate) struct Floor {
    pub(crate) cost: Cost,
    pub(crate) is_reached: bool,
}

/// The guesses to try in a position.
pub(crate) struct Options<N> {
    /// The same position, in the form in which the guesses are to be played on it.
    pub(crate) node: N,
    /// Each guess after a floor under its cost, the most promising first.
    pub(crate) guesses: Vec<(Cost, u32)>,
    /// A floor under the guesses that are left out.
    pub(crate) rest: Cost,
}

/// A set of words that are still possible, and whatever else decides its cost.
pub(crate) trait Node: Sized + Send + Sync {
    /// How many floors there are after the free one, each dearer and higher than the last.
    const FLOORS: u8;

    /// The number of its words.
    fn size(&self) -> usize;

    /// Equal for positions that cost the same.
    fn key(&self) -> u128;

    /// It may stop rising once it is not below `wanted`.
    fn floor(&self, level: u8, wanted: Cost, work: &Work) -> Floor;

    /// The cost if every guess cut every set into so many equal parts. With one part, that of naming the words one by one.
    fn estimate(&self, parts: f64) -> Cost;

    /// At most `width` guesses whose floors are below `below`.
    fn options(&self, below: Cost, width: usize, work: &Work) -> Options<Self>;

    /// The cost of a guess with the parts that need no search, and the other parts, the largest first.
    fn play(&self, guess: u32, work: &Work) -> (Cost, Vec<Self>);
}

#[derive(Clone, Copy)]
struct Known {
    floor: Floor,
    level: u8,
    /// Whether it rests on a search that left promising guesses out.
    is_estimate: bool,
}

/// The budget of work is spent.
pub(crate) struct Spent;

pub(crate) struct Search {
    memory: HashMap<u128, Known, FixedState>,
    capacity: usize,
    width: usize,
    depth_left: usize,
    pub(crate) work: Work,
    /// How often promising guesses were left out. While this stands still, results are proven.
    pub(crate) omissions: u64,
}

impl Search {
    /// A search of every guess, on one of several threads.
    pub(crate) fn exact() -> Self {
        Self {
            capacity: MAX_MEMORY / threads::available(),
            depth_left: usize::MAX,
            ..Self::bounded(Work::unlimited())
        }
    }

    pub(crate) fn bounded(work: Work) -> Self {
        Self {
            memory: HashMap::default(),
            capacity: MAX_MEMORY,
            width: usize::MAX,
            depth_left: MAX_BOUNDED_DEPTH,
            work,
            omissions: 0,
        }
    }

    /// From now on tries `width` guesses in each position.
    pub(crate) fn widen(&mut self, width: usize) {
        if width != self.width {
            self.memory.retain(|_, known| !known.is_estimate);
        }
        self.width = width;
    }

    fn check_budget(&self) -> Result<(), Spent> {
        match self.work.is_spent() {
            true => Err(Spent),
            false => Ok(()),
        }
    }

    pub(crate) fn cost<N: Node>(&mut self, node: &N, below: Cost) -> Result<Cost, Spent> {
        let omissions = self.omissions;
        self.check_budget()?;
        let known = self.recall(node);
        let levels = if node.size() <= MAX_SETTLED_BY_FLOORS {
            N::FLOORS
        } else {
            1
        };
        let known = (1..=levels).fold(known, |known, level| self.raise(node, known, level, below));
        if known.floor.is_reached || known.floor.cost >= below {
            return Ok(known.floor.cost);
        }
        if self.depth_left == 0 {
            self.omissions += 1;
            return Ok(node.estimate(1.0));
        }
        let Options {
            node: focused,
            guesses,
            mut rest,
        } = node.options(below, self.width, &self.work);
        let (mut best, mut least) = (below, Cost::ENDLESS);
        for (floor, guess) in guesses {
            let cost = match floor.max(known.floor.cost) {
                floor if floor >= best => floor,
                _ => self.after(&focused, guess, best)?,
            };
            (best, least) = (best.min(cost), least.min(cost));
        }
        if rest.max(known.floor.cost) < best {
            self.omissions += 1;
            rest = best;
        }
        let cost = if best < below {
            best
        } else {
            least.min(rest).max(below)
        };
        let floor = Floor {
            cost,
            is_reached: best < below,
        };
        self.remember(
            node,
            Known {
                floor,
                level: N::FLOORS,
                is_estimate: self.omissions > omissions,
            },
        );
        Ok(cost)
    }

    pub(crate) fn after<N: Node>(
        &mut self,
        node: &N,
        guess: u32,
        below: Cost,
    ) -> Result<Cost, Spent> {
        self.check_budget()?;
        let (settled, parts) = node.play(guess, &self.work);
        self.depth_left -= 1;
        let sum = self.sum(settled, &parts, below);
        self.depth_left += 1;
        sum
    }

    /// Every part gets its cheap floors before any is searched, since most guesses fail by those.
    fn sum<N: Node>(&mut self, settled: Cost, parts: &[N], below: Cost) -> Result<Cost, Spent> {
        let mut floors = Vec::from_iter(parts.iter().map(|part| self.recall(part)));
        let mut sum = floors
            .iter()
            .fold(settled, |sum, known| sum + known.floor.cost);
        let levels = if below.is_endless() { 0 } else { N::FLOORS };
        for level in 1..=levels {
            for (part, known) in parts.iter().zip(&mut floors) {
                if sum >= below {
                    return Ok(sum);
                }
                self.check_budget()?;
                let raised = self.raise(part, *known, level, below - (sum - known.floor.cost));
                sum += raised.floor.cost - known.floor.cost;
                *known = raised;
            }
        }
        // The small parts are quickly settled, and leave less to be shown of the large ones.
        let open = parts.iter().zip(floors).rev();
        for (part, known) in open.filter(|(_, known)| !known.floor.is_reached) {
            if sum >= below {
                break;
            }
            let others = sum - known.floor.cost;
            sum = others + self.cost(part, below - others)?;
        }
        Ok(sum)
    }

    fn recall<N: Node>(&mut self, node: &N) -> Known {
        self.work.add(40);
        let known = self.memory.get(&node.key()).copied();
        self.omissions += u64::from(known.is_some_and(|known| known.is_estimate));
        known.unwrap_or_else(|| Known {
            floor: node.floor(0, Cost::ENDLESS, &self.work),
            level: 0,
            is_estimate: false,
        })
    }

    fn raise<N: Node>(&mut self, node: &N, known: Known, level: u8, wanted: Cost) -> Known {
        if known.floor.is_reached || known.level >= level {
            return known;
        }
        let floor = node.floor(level, wanted, &self.work);
        let floor = if floor.cost >= known.floor.cost {
            floor
        } else {
            known.floor
        };
        let raised = Known {
            floor,
            // It may have stopped short.
            level: if floor.cost >= wanted {
                known.level
            } else {
                level
            },
            is_estimate: false,
        };
        self.remember(node, raised);
        raised
    }

    fn remember<N: Node>(&mut self, node: &N, known: Known) {
        if self.memory.len() >= self.capacity {
            self.memory.clear();
        }
        self.memory.insert(node.key(), known);
    }
}
