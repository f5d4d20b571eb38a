//! The sentences of one language.

use std::sync::Arc;

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The source of the English catalogue, which says what messages there are.
pub const ENGLISH: &str = include_str!("../catalogues/en.ftl");

/// The code and the source of every catalogue.
pub const CATALOGUES: &[(&str, &str)] = &[("en", ENGLISH)];

/// The language that the interface speaks. It is cheap to clone.
#[derive(Clone)]
pub struct Catalogue(Arc<FluentBundle<FluentResource>>);

/// What is wrong with a catalogue, for whoever writes it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the catalogue cannot be used: {0}")]
pub struct CatalogueError(String);

fn fault(cause: impl ToString) -> CatalogueError {
    CatalogueError(cause.to_string())
}

impl Catalogue {
    /// Reads Fluent text, whose message `language-code` gives its plural forms.
    pub fn parse(source: &str) -> Result<Self, CatalogueError> {
        let language = source
            .lines()
            .find_map(|line| line.strip_prefix("language-code = "));
        let language = language.ok_or_else(|| fault("language-code is missing"))?;
        let resource =
            FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| fault(&errors[0]))?;
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().map_err(fault)?]);
        // A script that reads the dialogue must not meet marks of direction.
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource)
            .map_err(|errors| fault(&errors[0]))?;
        Ok(Self(Arc::new(bundle)))
    }

    /// The built-in English sentences.
    pub fn english() -> Self {
        Self::parse(ENGLISH).expect("the build has parsed it")
    }

    /// Words a message by its id. One that is missing shows as that id.
    pub fn message(&self, id: &str, values: Vec<(&str, Value)>) -> String {
        self.format(id, values, &mut Vec::new())
            .unwrap_or_else(|| id.to_owned())
    }

    /// Refuses a catalogue that lacks a message, or uses a variable that a message is not given.
    pub fn check(&self) -> Result<(), CatalogueError> {
        for (id, names) in MESSAGES {
            // Between them, these reach the plural forms of any language.
            for count in [0, 1, 2, 3, 5, 11, 21, 100, 1_000_000] {
                let values = names.iter().map(|&name| (name, count.into())).collect();
                let mut errors = Vec::new();
                self.format(id, values, &mut errors)
                    .ok_or_else(|| fault(format!("{id} is missing")))?;
                if let Some(error) = errors.first() {
                    return Err(fault(format!("{id}: {error}")));
                }
            }
        }
        Ok(())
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
        let pattern = self.0.get_message(id)?.value()?;
        let values = FluentArgs::from_iter(values);
        Some(
            self.0
                .format_pattern(pattern, Some(&values), errors)
                .into_owned(),
        )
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
