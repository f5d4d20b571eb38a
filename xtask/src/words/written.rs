//! The recipe of every language but English: a dictionary gives the guesses, and the secrets are written.

use std::collections::BTreeMap;

use anyhow::Result;

use super::blocked::Blocked;
use super::edits::Edits;
use super::pack::{Draft, Facts};

/// Takes a headword with all its forms.
pub(super) type Entry<'a> = &'a mut dyn FnMut(&str, &[String]);

pub(super) fn draft(
    read_dictionary: impl Fn(&str, Entry) -> Result<()>,
    edits: &Edits,
    facts: &Facts,
) -> Result<Draft> {
    let mut blocked = Blocked::new(Vec::new(), edits, facts)?;
    let mut accepted = Vec::new();
    read_dictionary(facts.language.code, &mut |headword, forms| {
        let first = accepted.len();
        accepted.extend(forms.iter().filter_map(|form| facts.accepted_key(form)));
        if blocked.lists(&facts.compared(headword)) {
            blocked.add_forms(accepted[first..].iter().cloned());
        }
    })?;
    Ok(Draft {
        secrets: BTreeMap::new(),
        accepted,
        blocked,
    })
}
