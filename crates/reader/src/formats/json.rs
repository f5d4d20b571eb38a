//! JSON: words, pairs or records, at any depth and in named groups.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use crate::decision::names::{Kind, Name};
use crate::{ListError, Table};

const MAX_TOPICS: usize = 12;

type Fields = IndexMap<String, Json>;

/// It keeps the order of an object's keys.
#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    List(Vec<Json>),
    Object(Fields),
    Single(serde_json::Value),
}

/// The keys so far, and each row as its group or its cells. The header needs every key.
#[derive(Default)]
struct Rows<'a>(IndexSet<&'a str>, Vec<(String, Vec<(usize, String)>)>);

/// The JSON that the text is, or that `words = [...];` or a code fence holds.
pub(super) fn find(text: &str) -> Option<&str> {
    let (before, json) = text.split_at(text.find(['[', '{'])?);
    let start = String::from_iter(json.chars().filter(|c| !c.is_whitespace()).take(2));
    let is_json = ["[\"", "[{", "[[", "[]", "{\"", "{}"].contains(&start.as_str());
    let is_first = ["", "=", "```json"].contains(&before.split_whitespace().last().unwrap_or(""));
    (is_json && is_first).then(|| json.trim_end_matches([';', '`', ' ', '\n']))
}

pub(super) fn read(text: &str) -> Result<Table, ListError> {
    let values = Result::from_iter(serde_json::Deserializer::from_str(text).into_iter());
    let values: Vec<Json> = values.map_err(|error| ListError::BadJson(error.to_string()))?;
    let (mut rows, mut table) = (Rows::default(), Table::default());
    for value in &values {
        rows.walk(value, values.len() > 1);
    }
    table.has_header = (!rows.0.is_empty()).then_some(true);
    table.push_row(0, rows.0.iter());
    for ((group, mut cells), line) in rows.1.into_iter().zip(1..) {
        table.push_heading(line, &group);
        cells.sort();
        for (column, text) in cells {
            table.push(line, column as u32, &text);
        }
    }
    Ok(table)
}

fn text(value: &Json) -> String {
    match value {
        Json::List(items) => Vec::from_iter(items.iter().map(text)).join("; "),
        Json::Object(fields) => fields.values().next().map(text).unwrap_or_default(),
        Json::Single(value) if value.is_number() => value.to_string(),
        Json::Single(value) => value.as_str().unwrap_or_default().to_owned(),
    }
}

/// Whether a field holds entries, and not the meanings or the examples of one.
fn is_group((key, value): (&String, &Json)) -> bool {
    let is_unknown = |key: &String| Name::of(key).kind == Kind::Unknown;
    match (value, Name::of(key).kind) {
        (Json::Single(_), _) | (_, Kind::Clue | Kind::Example | Kind::Other) => false,
        (_, Kind::Word | Kind::Section) => true,
        (Json::List(items), _) => items.len() > 3 || matches!(items[..], [Json::Object(_), ..]),
        (Json::Object(fields), _) => fields.iter().any(is_group) || fields.keys().all(is_unknown),
    }
}

impl<'a> Rows<'a> {
    fn walk(&mut self, value: &'a Json, is_item: bool) {
        let fields = match value {
            Json::Object(fields) => fields,
            Json::List(cells) if is_item => return self.add(cells.iter().map(text).enumerate()),
            Json::List(items) => return items.iter().for_each(|item| self.walk(item, true)),
            Json::Single(_) => return self.add([(0, text(value))]),
        };
        let singles = || fields.iter().filter(|(_, v)| matches!(v, Json::Single(_)));
        let kinds = || singles().map(|(key, _)| Name::of(key).kind);
        let names_word = is_item && kinds().any(|kind| matches!(kind, Kind::Word | Kind::Language));
        let mut groups = Vec::from_iter(fields.iter().filter(|&field| is_group(field)));
        let nested = fields.len() - singles().count();
        // Among a few lists of several words, or beside longer ones, a short list is a group too.
        let is_several = |value: &Json| matches!(value, Json::List(items) if items.len() > 1);
        let are_topics = fields.len() <= MAX_TOPICS && fields.values().all(is_several);
        if are_topics || nested == fields.len() && groups.len() * 3 >= nested {
            groups = fields.iter().collect();
        }
        if !names_word && groups.len() * 3 >= nested.max(1) {
            let is_name = |key: &str| key == "name" || Name::of(key).kind == Kind::Section;
            let own = singles().find(|(key, _)| is_name(key));
            let own = own.map(|(key, name)| match text(name) {
                number if number.parse::<f64>().is_ok() => format!("{key} {number}"),
                name => name,
            });

            let has_words = groups.iter().any(|(key, _)| Name::of(key).is_words());
            groups.retain(|(key, _)| !has_words || Name::of(key).kind == Kind::Word);
            for (key, value) in groups {
                let key = (!Name::of(key).is_words()).then(|| key.clone());
                let name = own.clone().or(key);
                self.1.extend(name.map(|name| (name, Vec::new())));
                self.walk(value, false);
            }
        } else if names_word || is_item && fields.len() > 1 {
            self.record(None, fields);
        } else {
            fields.iter().for_each(|(word, value)| match value {
                Json::Object(fields) => self.record(Some(word.clone()), fields),
                _ => self.add([(0, word.clone()), (1, text(value))]),
            });
        }
    }

    fn record(&mut self, word: Option<String>, fields: &'a Fields) {
        let named = fields.iter().map(|(key, v)| (key.as_str(), text(v)));
        let cells = word.map(|word| ("", word)).into_iter().chain(named);
        let cells = Vec::from_iter(cells.map(|(key, text)| (self.0.insert_full(key).0, text)));
        self.add(cells);
    }

    fn add(&mut self, cells: impl IntoIterator<Item = (usize, String)>) {
        self.1.push((String::new(), Vec::from_iter(cells)));
    }
}
