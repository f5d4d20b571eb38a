//! Dealing secrets at random, each once until all have had their turn.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use wordnook_rules::Secret;

use crate::setup::Pool;

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    pool: Pool,
    // ChaCha's output is documented as stable, so a seed deals the same on every platform.
    random: ChaCha8Rng,
    played: BTreeSet<&'static str>,
}

impl Dealer {
    pub(crate) fn new(pool: Pool, seed: u64) -> Self {
        Self {
            pool,
            random: ChaCha8Rng::seed_from_u64(seed),
            played: BTreeSet::new(),
        }
    }

    /// Keeps the words of earlier games back, newest first, for as long as another is left.
    pub(crate) fn avoid(&mut self, recent: Vec<String>) {
        for word in recent {
            if self.played.len() + 1 < self.pool.size() {
                self.played.extend(self.pool.find(&word));
            }
        }
    }

    /// Keeps a word from being dealt until the pool runs out.
    pub(crate) fn mark_played(&mut self, secret: &Secret) {
        let spellings = secret.word().spellings();
        let Some(played) = spellings.iter().find_map(|word| self.pool.find(word)) else {
            return;
        };
        self.played.insert(played);
        if self.played.len() == self.pool.size() {
            // The pool starts over, though not with the word just played if there is another.
            self.played
                .retain(|word| *word == played && self.pool.size() > 1);
        }
    }

    pub(crate) fn deal(&mut self) -> &'static str {
        loop {
            let word = self.pool.get(below(&mut self.random, self.pool.size()));
            if let Some(word) = word.filter(|word| !self.played.contains(*word)) {
                return word;
            }
        }
    }
}

/// The same order for a seed in every release, since a stored run relies on it.
pub(crate) fn shuffle(items: &mut [u32], seed: u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    for last in (1..items.len()).rev() {
        items.swap(last, below(&mut random, last + 1));
    }
}

/// In 64 bits on every platform; the remainder's bias is below one in 10^11.
fn below(random: &mut ChaCha8Rng, bound: usize) -> usize {
    (random.next_u64() % bound as u64) as usize
}
