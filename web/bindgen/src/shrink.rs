//! Making a module smaller to fetch.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use rustc_demangle::demangle;
use walrus::{FunctionKind, ValType};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser};

/// Whether a function words what no player sees: a panic, or a fault that the catalogue has its own sentence for.
fn is_unseen_text(name: &str) -> bool {
    let name = format!("{:#}", demangle(name));
    name.ends_with(" as core::fmt::Debug>::fmt")
        || name.starts_with("<jiff::error::") && name.ends_with(" as core::fmt::Display>::fmt")
}

/// The module with those functions made to write nothing, and to succeed.
pub(crate) fn without_unseen_text(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut module = walrus::Module::from_buffer(bytes)?;
    let unseen = module.funcs.iter().filter(|function| {
        function.name.as_deref().is_some_and(is_unseen_text)
            && module.types.results(function.ty()) == [ValType::I32]
    });
    for id in Vec::from_iter(unseen.map(walrus::Function::id)) {
        let builder = module
            .funcs
            .get_mut(id)
            .kind
            .unwrap_local_mut()
            .builder_mut();
        let mut body = builder.func_body();
        body.instrs_mut().clear();
        body.i32_const(0);
    }
    Ok(module.emit_wasm())
}

/// The module with its functions in the order of their names, and without those names.
/// Functions that are alike then lie close enough together for gzip to notice.
pub(crate) fn in_order_of_names(bytes: &[u8]) -> Result<Vec<u8>> {
    let module = walrus::Module::from_buffer(bytes)?;
    let is_local = |function: &walrus::Function| matches!(function.kind, FunctionKind::Local(_));
    let names = module.funcs.iter().filter(|function| is_local(function));
    let names = Vec::from_iter(names.map(|function| {
        format!(
            "{:#}",
            demangle(function.name.as_deref().unwrap_or_default())
        )
    }));
    let mut order = Vec::from_iter(0..names.len());
    order.sort_by_key(|&function| &names[function]);
    let imported = module.funcs.iter().count() - names.len();
    let indexes = order
        .iter()
        .enumerate()
        .map(|(new, old)| ((imported + old) as u32, (imported + new) as u32));
    let mut sorter = Sorter {
        indexes: indexes.collect(),
        order,
    };
    let mut sorted = wasm_encoder::Module::new();
    sorter.parse_core_module(&mut sorted, Parser::new(0), bytes)?;
    Ok(sorted.finish())
}

struct Sorter {
    /// The old place of each function among the module's own.
    order: Vec<usize>,
    /// The new index for each old one.
    indexes: HashMap<u32, u32>,
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indexes.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut wasm_encoder::Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}
