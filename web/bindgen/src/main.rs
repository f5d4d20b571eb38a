//! `wordnook-bindgen FOLDER MODULE...` writes the JavaScript and the types for each module,
//! and the files of each language.
//!
//! The generator must have the very version of the library, which the lock file sees to here.

mod languages;
mod shrink;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments
        .next()
        .context("name a folder, and then the modules")?;
    for module in arguments {
        write_module(&module, &folder)?;
    }
    languages::write(&folder)
}

fn write_module(module: &Path, folder: &Path) -> Result<()> {
    let name = module
        .file_stem()
        .context("a module is a file")?
        .to_string_lossy();
    let mut bytes = fs::read(module)?;
    // The others may show what a library says of a fault, and no first game waits for them.
    if name == "wordnook_engine" {
        bytes = shrink::without_unseen_text(&bytes)?;
    }
    Bindgen::new()
        .input_bytes(&name, bytes)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(folder)?;
    let bound = folder.join(format!("{name}_bg.wasm"));
    Ok(fs::write(
        &bound,
        shrink::in_order_of_names(&fs::read(&bound)?)?,
    )?)
}
