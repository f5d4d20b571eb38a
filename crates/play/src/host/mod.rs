//! All that the engine needs of the world besides a store: time and chance.

mod moment;

use std::cell::RefCell;
use std::rc::Rc;

use jiff::civil::Date;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub use moment::{Moment, MomentError, Now};

/// A front end's clock and randomness. It is cheap to clone. The default's clock stands still.
#[derive(Clone)]
pub struct Host {
    clock: Rc<dyn Fn() -> Now>,
    random: Rc<RefCell<ChaCha8Rng>>,
}

impl Default for Host {
    fn default() -> Self {
        Self::new(Now::default, [0; 32])
    }
}

impl Host {
    /// `entropy` must be random, since the ids of games come from it.
    pub fn new(clock: impl Fn() -> Now + 'static, entropy: [u8; 32]) -> Self {
        Self {
            clock: Rc::new(clock),
            random: Rc::new(RefCell::new(ChaCha8Rng::from_seed(entropy))),
        }
    }

    /// Starts the randomness anew, for this host and its clones. The same entropy repeats it.
    pub fn reseed(&self, entropy: [u8; 32]) {
        self.random.replace(ChaCha8Rng::from_seed(entropy));
    }

    /// The local date.
    pub fn today(&self) -> Date {
        self.now().moment.date()
    }

    pub(crate) fn now(&self) -> Now {
        (self.clock)()
    }

    pub(crate) fn random(&self) -> u64 {
        self.random.borrow_mut().next_u64()
    }
}
