//! Dealing secrets at random, each once until all have had their turn.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use wordnook_rules::Word;

use crate::pool::Pool;

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    pool: Pool,
    // ChaCha's output is documented as stable, so a seed deals the same on every platform.
    random: ChaCha8Rng,
    played: BTreeSet<String>,
}

impl Dealer {
    pub(crate) fn new(pool: Pool, seed: u64) -> Self {
        Self {
            pool,
            random: ChaCha8Rng::seed_from_u64(seed),
            played: BTreeSet::new(),
        }
    }

    /// Keeps a word from being dealt until the pool runs out.
    pub(crate) fn mark_played(&mut self, word: &Word) {
        let key = word.key();
        if !self.pool.contains(&key) {
            return;
        }
        self.played.insert(key.clone());
        if self.played.len() == self.pool.size() {
            // The pool starts over, though not with the word just played if there is another.
            self.played
                .retain(|word| *word == key && self.pool.size() > 1);
        }
    }

    pub(crate) fn deal(&mut self) -> Word {
        loop {
            // In 64 bits on every platform; the remainder's bias is below one in 10^14.
            let index = self.random.next_u64() % self.pool.size() as u64;
            let word = self
                .pool
                .get(index as usize)
                .expect("the index is below the size");
            if !self.played.contains(word) {
                return word
                    .parse()
                    .expect("built-in secrets are spelt from a to z");
            }
        }
    }
}
