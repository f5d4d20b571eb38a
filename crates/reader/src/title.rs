//! What a file calls its list.

use crate::Reading;
use crate::decision::{Decision, is_same};

pub(crate) fn of(reading: &Reading, decisions: &[Decision], chosen: &[String]) -> Option<String> {
    let mut sections = reading.sections.iter();
    if !chosen.is_empty() {
        let is_chosen = |name: &&str| chosen.iter().any(|own| is_same(name, own));
        let names = sections.map(|(name, _)| name.as_str()).filter(is_chosen);
        return Some(Vec::from_iter(names).join(", "));
    }
    if let Some((name, _)) = sections.find(|(_, entries)| entries.len() == reading.list.len()) {
        return Some(name.clone());
    }
    let [decision] = decisions else {
        return None;
    };
    let top = decision.table.rows().next()?;
    let is_title = top.line() < decision.header?.line() && top.cells().len() == 1;
    is_title.then(|| top.first().to_owned())
}
