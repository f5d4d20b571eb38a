//! `wordnook-bindgen FOLDER MODULE...` writes the JavaScript and the types for each module,
//! and the files of each language.
//!
//! The generator must have the very version of the library, which the lock file sees to here.

mod languages;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments
        .next()
        .context("name a folder, and then the modules")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(false)
            .generate(&folder)?;
    }
    languages::write(folder.as_ref())
}
