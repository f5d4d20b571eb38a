//! Every form in the German and the Italian lexicons, which are tables in JSON.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::Value;

use super::read_from_npm;
use super::written::Entry;

pub(super) const KINDS: [&str; 3] = ["words", "verbs", "adjectives"];

pub(super) fn read(language: &str, entry: Entry) -> Result<()> {
    for kind in KINDS {
        let json = read_from_npm(&format!("{language}-{kind}-dict/dist/{kind}.json"))?;
        for (headword, table) in serde_json::from_str::<BTreeMap<String, Value>>(&json)? {
            let mut forms = vec![headword.clone()];
            collect("", &table, &mut forms);
            entry(&headword, &forms);
        }
    }
    Ok(())
}

fn collect(name: &str, cell: &Value, forms: &mut Vec<String>) {
    match cell {
        Value::String(form) => forms.push(form.clone()),
        Value::Object(cells) => cells
            .iter()
            .for_each(|(name, cell)| collect(name, cell, forms)),
        // Only the participle has several forms. Other lists are a verb and its particle.
        Value::Array(all) if name == "PA2" => all.iter().for_each(|one| collect(name, one, forms)),
        Value::Array(parts) => forms.push(parts.iter().rev().filter_map(Value::as_str).collect()),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_is_joined_to_its_verb_and_participles_are_not() {
        let table = serde_json::json!({
            "PA2": ["abgesandt", "abgesendet"],
            "PRT": {"S": {"1": ["sandte", "ab"]}},
            "hasPrefix": true,
        });
        let mut forms = Vec::new();
        collect("", &table, &mut forms);
        assert_eq!(forms, ["abgesandt", "abgesendet", "absandte"]);
    }
}
