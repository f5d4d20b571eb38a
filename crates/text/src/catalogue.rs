//! The sentences of one language.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use fluent_syntax::ast::{Entry, Pattern};
use memchr::memmem;
use wordnook_rules::Lang;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The source of the English catalogue, which says what messages there are.
pub static ENGLISH: &str = include_str!("../catalogues/en.ftl");

macro_rules! catalogues {
    ($($code:literal)*) => {
        &[("en", ENGLISH), $(($code, include_str!(concat!("../catalogues/", $code, ".ftl")))),*]
    };
}

/// The code and the source of every catalogue: English, and then the others in the order of their own names.
pub static CATALOGUES: &[(&str, &str)] = catalogues!("de" "es" "fr" "it" "nl" "pl" "pt" "ru");

/// The language that the interface speaks. It is cheap to clone.
#[derive(Clone)]
pub struct Catalogue {
    source: &'static str,
    /// It holds no message, and only formats them by the language's rules.
    bundle: Arc<FluentBundle<FluentResource>>,
    /// A message is found and parsed when it is first said: parsing all would add a fifth to the first screen's time.
    said: Arc<Mutex<HashMap<&'static str, Pattern<&'static str>>>>,
}

/// What is wrong with a catalogue, for whoever writes it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the catalogue cannot be used: {0}")]
pub struct CatalogueError(String);

fn fault(cause: impl ToString) -> CatalogueError {
    CatalogueError(cause.to_string())
}

impl Catalogue {
    /// The messages of Fluent text. That with the id `language-code` gives its plural forms.
    pub fn new(source: &'static str) -> Result<Self, CatalogueError> {
        let language =
            find(source, "language-code").and_then(|message| message.split_whitespace().nth(2));
        let language = language.ok_or_else(|| fault("language-code is missing"))?;
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().map_err(fault)?]);
        // A script that reads the dialogue must not meet marks of direction.
        bundle.set_use_isolating(false);
        Ok(Self {
            source,
            bundle: Arc::new(bundle),
            said: Arc::default(),
        })
    }

    /// The built-in English sentences.
    pub fn english() -> Self {
        Self::new(ENGLISH).expect("it names its language")
    }

    /// The built-in sentences of every language.
    pub fn all() -> Vec<Self> {
        CATALOGUES
            .iter()
            .filter_map(|(_, source)| Self::new(source).ok())
            .collect()
    }

    /// The built-in sentences of a language.
    pub fn of_language(lang: Lang) -> Option<Self> {
        let (_, source) = CATALOGUES
            .iter()
            .find(|(code, _)| lang.code() == Some(code))?;
        Self::new(source).ok()
    }

    /// Words a message by its id. One that is missing shows as that id.
    pub fn message(&self, id: &str, values: Vec<(&str, Value)>) -> String {
        self.format(id, values, &mut Vec::new())
            .unwrap_or_else(|| id.to_owned())
    }

    /// For tests: refuses a catalogue that lacks a message, or has one that refers to anything but its own variables.
    pub fn check(&self) -> Result<(), CatalogueError> {
        for (id, names) in MESSAGES {
            // Between them, these reach the plural forms of any language.
            for count in [0, 1, 2, 3, 5, 11, 21, 100, 1_000_000] {
                let values = names.iter().map(|&name| (name, count.into())).collect();
                let mut errors = Vec::new();
                self.format(id, values, &mut errors)
                    .ok_or_else(|| fault(format!("{id} is missing or is no Fluent")))?;
                if let Some(error) = errors.first() {
                    return Err(fault(format!("{id}: {error}")));
                }
            }
        }
        Ok(())
    }

    /// A number with so many decimal places.
    pub fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.decimal_sign())
    }

    /// `A`, `A and B`, `A, B and C`.
    pub fn and(&self, items: impl IntoIterator<Item = String>) -> String {
        list(items, |others, last| self.list_and(others, last))
    }

    /// `A`, `A or B`, `A, B or C`.
    pub fn or(&self, items: impl IntoIterator<Item = String>) -> String {
        list(items, |others, last| self.list_or(others, last))
    }

    fn format(
        &self,
        id: &str,
        values: Vec<(&str, Value)>,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        let mut said = self.said.lock().unwrap_or_else(PoisonError::into_inner);
        if !said.contains_key(id) {
            said.extend(find(self.source, id).and_then(parse));
        }
        let pattern = said.get(id)?;
        let values = FluentArgs::from_iter(values);
        Some(
            self.bundle
                .format_pattern(pattern, Some(&values), errors)
                .into_owned(),
        )
    }
}

/// The source of one message, from its id to the next message's.
fn find(source: &'static str, id: &str) -> Option<&'static str> {
    let start = memmem::find_iter(source.as_bytes(), &format!("{id} ="))
        .find(|&at| at == 0 || source[..at].ends_with('\n'))?;
    let rest = &source[start..];
    let next = rest
        .match_indices('\n')
        .find(|(end, _)| rest[end + 1..].starts_with(char::is_alphabetic));
    Some(next.map_or(rest, |(end, _)| &rest[..=end]))
}

fn parse(message: &'static str) -> Option<(&'static str, Pattern<&'static str>)> {
    let mut entries = fluent_syntax::parser::parse_runtime(message).ok()?.body;
    match entries.pop()? {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    }
}

fn list(
    items: impl IntoIterator<Item = String>,
    join: impl Fn(String, String) -> String,
) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => join(items.join(", "), last),
    }
}
