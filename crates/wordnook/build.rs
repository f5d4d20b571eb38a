//! Gives the main thread on Windows the stack that it has elsewhere, which a deep search needs.

use std::env;
use std::io::{self, Write};

const STACK_BYTES: usize = 8 << 20;

fn main() -> io::Result<()> {
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|found| found == value);
    let mut cargo = io::stdout();
    if is("CARGO_CFG_TARGET_OS", "windows") {
        let option = match is("CARGO_CFG_TARGET_ENV", "msvc") {
            true => "/STACK:",
            false => "-Wl,--stack,",
        };
        writeln!(cargo, "cargo::rustc-link-arg-bins={option}{STACK_BYTES}")?;
    }
    writeln!(cargo, "cargo::rerun-if-changed=build.rs")
}
