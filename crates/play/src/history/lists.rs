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
        self.0.try_write(|store| {
            let lines = list.to_lines();
            let hash = String::from_iter(
                Sha256::digest(&lines)
                    .iter()
                    .map(|byte| format!("{byte:02x}")),
            );
            let name = format!("list/{hash}");
            if store.text(&name)?.is_none() {
                store.put_text(&name, &lines)?;
            }
            Ok(Some(name))
        })
    }

    pub(crate) fn get(&self, name: &str, lang: Lang) -> Option<Arc<List>> {
        let lines = self.0.try_read(|store| store.text(name))?;
        List::from_lines(&lines, lang).ok().map(Arc::new)
    }
}
