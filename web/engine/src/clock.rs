//! The browser's clock, as the page hands it in.

use wasm_bindgen::prelude::*;
use wordnook_play::{Host, Moment, Now};

#[wasm_bindgen]
extern "C" {
    /// What `web/src/engine/clock.ts` provides.
    pub type Clock;

    /// The milliseconds since 1970, the seconds ahead of UTC, and the seconds to midnight.
    #[wasm_bindgen(method)]
    fn now(clock: &Clock) -> Vec<f64>;
}

impl Clock {
    /// Each attempt brings its own randomness.
    pub(crate) fn into_host(self) -> Host {
        let now = move || match self.now()[..] {
            [milliseconds, offset, to_midnight] => Now {
                moment: Moment::new(milliseconds as i64, offset as i32),
                seconds_to_midnight: to_midnight as i64,
            },
            _ => Now::default(),
        };
        Host::new(now, [0; 32])
    }
}
