//! Writes a method for each message of the English catalogue, and the same as TypeScript types.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const ENGLISH: &str = "catalogues/en.ftl";

struct Variable<'a> {
    name: &'a str,
    /// Whether it selects a plural form, which only a number can.
    is_count: bool,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let source = fs::read_to_string(ENGLISH)?;
    let catalogue = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("{ENGLISH}, line {line}: {}", errors[0])
    })?;
    let (mut methods, mut table, mut types) = (String::new(), String::new(), String::new());
    for entry in &catalogue.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let (id, mut variables) = (message.id.name, Vec::new());
        if let Some(pattern) = &message.value {
            gather(pattern, &mut variables);
        }
        let names = Vec::from_iter(variables.iter().map(|variable| variable.name));
        writeln!(methods, "{}", method(id, &variables))?;
        writeln!(table, "({id:?}, &{names:?}),")?;
        writeln!(types, "  {id:?}: {};", typescript_arguments(&variables))?;
    }
    let types = format!("export interface Messages {{\n{types}}}");
    let code = format!(
        "#[allow(missing_docs)]
        impl Catalogue {{ {methods} }}
        /// The id of every message, with its variables.
        pub const MESSAGES: &[(&str, &[&str])] = &[{table}];
        /// The same for the page, which names a message by its id.
        pub const TYPESCRIPT: &str = {types:?};"
    );
    fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("messages.rs"),
        code,
    )?;
    println!("cargo::rerun-if-changed={ENGLISH}");
    Ok(())
}

/// The variables in the order in which they first stand.
fn gather<'a>(pattern: &Pattern<&'a str>, variables: &mut Vec<Variable<'a>>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (value, variants) = match expression {
            Expression::Inline(value) => (value, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = value {
            let (name, is_count) = (id.name, variants.iter().any(is_plural_form));
            match variables.iter_mut().find(|known| known.name == name) {
                Some(known) => known.is_count |= is_count,
                None => variables.push(Variable { name, is_count }),
            }
        }
        for variant in variants {
            gather(&variant.value, variables);
        }
    }
}

fn is_plural_form(variant: &Variant<&str>) -> bool {
    matches!(
        variant.key,
        VariantKey::NumberLiteral { .. } | VariantKey::Identifier { name: "one" }
    )
}

fn method(id: &str, variables: &[Variable]) -> String {
    let parameters =
        String::from_iter(
            variables
                .iter()
                .map(|Variable { name, is_count }| match is_count {
                    true => format!(", {name}: usize"),
                    false => format!(", {name}: impl Into<Value<'a>>"),
                }),
        );
    let values = variables
        .iter()
        .map(|Variable { name, .. }| format!("({name:?}, {name}.into()),"));
    let has_text = variables.iter().any(|variable| !variable.is_count);
    format!(
        "pub fn {}{}(&self{parameters}) -> String {{ self.message({id:?}, vec![{}]) }}",
        id.replace('-', "_"),
        if has_text { "<'a>" } else { "" },
        String::from_iter(values)
    )
}

fn typescript_arguments(variables: &[Variable]) -> String {
    let field = |Variable { name, is_count }: &Variable| match is_count {
        true => format!("{name}: number; "),
        false => format!("{name}: string | number; "),
    };
    match variables {
        [] => "[]".to_owned(),
        _ => format!("[{{ {}}}]", String::from_iter(variables.iter().map(field))),
    }
}
