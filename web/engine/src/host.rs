//! The browser's storage and clock, as the page hands them in.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wordnook_play::{KeyValue, KeyValueStore, Moment, Now, Pack, Profile, StoreError};

#[wasm_bindgen]
extern "C" {
    /// What `web/src/engine/host.ts` provides. It throws what the browser throws.
    pub type Host;

    #[wasm_bindgen(method, catch)]
    fn keys(host: &Host) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = get)]
    fn read(host: &Host, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = set)]
    fn write(host: &Host, key: &str, value: &str) -> Result<(), JsValue>;
    /// The milliseconds since 1970, the seconds ahead of UTC, and the seconds to midnight.
    #[wasm_bindgen(method)]
    fn now(host: &Host) -> Vec<f64>;

    type Failure;
    #[wasm_bindgen(method, getter)]
    fn name(failure: &Failure) -> Option<String>;
}

struct Storage(Rc<Host>);

impl Host {
    pub(crate) fn into_profile(self, entropy: [u8; 32], pack: &Pack) -> Profile {
        let host = Rc::new(self);
        let store = KeyValueStore(Storage(Rc::clone(&host)));
        let clock = move || match host.now()[..] {
            [milliseconds, offset, to_midnight] => Now {
                moment: Moment::new(milliseconds as i64, offset as i32),
                seconds_to_midnight: to_midnight as i64,
            },
            _ => Now::default(),
        };
        Profile::new(
            Some(Box::new(store)),
            wordnook_play::Host::new(clock, entropy),
            pack,
        )
    }
}

fn cause(thrown: JsValue) -> StoreError {
    match thrown.unchecked_into::<Failure>().name().as_deref() {
        Some("QuotaExceededError") => StoreError::BrowserFull,
        _ => StoreError::BrowserBlocks,
    }
}

impl KeyValue for Storage {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        self.0.keys().map_err(cause)
    }

    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.0.read(key).map_err(cause)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.write(key, value).map_err(cause)
    }
}
