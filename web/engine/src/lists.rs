//! The kept lists, and handing a run in.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{Deed, HandOut, ListPage, ListRow, hand_in};

use crate::{Engine, OrThrow, each};

#[wasm_bindgen]
impl Engine {
    /// Every kept list.
    #[wasm_bindgen(js_name = keptLists)]
    pub fn kept_lists(&self) -> Result<Vec<Ts<ListRow>>, JsError> {
        each(&ListRow::all(&self.profile, &self.text))
    }

    /// A list with one of its runs, or with the latest, if it is still kept.
    #[wasm_bindgen(js_name = listPage)]
    pub fn list_page(
        &self,
        key: &str,
        run: Option<String>,
    ) -> Result<Option<Ts<ListPage>>, JsError> {
        let page = ListPage::new(key, run.as_deref(), &self.profile, &self.text).ok();
        Ok(page.map(|page| page.into_ts()).transpose()?)
    }

    /// Opens the run that a deed plays or hands in.
    #[wasm_bindgen(js_name = openList)]
    pub fn open_list(
        &mut self,
        deed: Ts<Deed>,
        key: &str,
        run: Option<String>,
        count: usize,
    ) -> Result<(), JsError> {
        let opened = deed
            .to_rust()?
            .open(key, run.as_deref(), count, &self.profile);
        self.session = Some(opened.or_throw(&self.text)?);
        Ok(())
    }

    /// A kept list as its players get it.
    #[wasm_bindgen(js_name = handOut)]
    pub fn hand_out(&self, key: &str) -> Result<Ts<HandOut>, JsError> {
        let made = HandOut::of_kept(key, &self.profile, &self.text);
        Ok(made.or_throw(&self.text)?.into_ts()?)
    }

    /// Takes a list out of the menu.
    #[wasm_bindgen(js_name = deleteList)]
    pub fn delete_list(&self, key: &str) {
        self.profile.delete_list(key);
    }

    /// The name under which the run in play was last handed in.
    pub fn player(&self) -> Result<Option<String>, JsError> {
        Ok(self.session()?.player().map(str::to_owned))
    }

    /// Its result under a name, unless that is blank.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&mut self, name: &str) -> Result<Option<String>, JsError> {
        if !self.session_mut()?.sign(name) {
            return Ok(None);
        }
        hand_in(self.session()?, &self.text).or_throw(&self.text)
    }
}
