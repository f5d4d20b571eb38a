//! The lists that stored games were played on.

use std::rc::Rc;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use wordnook_rules::Lang;
use wordnook_words::List;

use super::storage::Storage;

#[derive(Clone)]
pub(crate) struct KeptLists(pub(super) Rc<Storage>);

impl KeptLists {
    /// Stores a list once, and returns the name that its content gives it.
    pub(crate) fn keep(&self, list: &List) -> Option<String> {
        self.0.is_saving().then(|| {
            let lines = list.to_lines();
            let name = format!("list/{}", super::hexadecimal(&Sha256::digest(&lines)));
            self.0.set_text(&name, &lines);
            name
        })
    }

    pub(crate) fn get(&self, name: &str, lang: Lang) -> Option<Arc<List>> {
        let lines = self.0.text(name)?;
        List::from_lines(&lines, lang).ok().map(Arc::new)
    }
}
