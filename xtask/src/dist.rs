//! The archives of a release, for those who have no compiler.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::program::{self, in_project, run};

/// What every archive holds beside its product.
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Product {
    /// A static program, which needs Debian's musl-tools
    Linux,
    /// A program that needs Debian's gcc-mingw-w64-x86-64
    Windows,
    /// The page, for any static host
    Site,
}

pub(crate) fn build(wanted: &[Product]) -> Result<()> {
    let is_wanted = |product: &&Product| wanted.is_empty() || wanted.contains(product);
    for product in Product::value_variants().iter().filter(is_wanted) {
        writeln!(io::stdout(), "{}", product.archive()?.display())?;
    }
    Ok(())
}

impl Product {
    fn archive(self) -> Result<PathBuf> {
        let (ending, packer): (&str, &[&str]) = match self {
            Self::Linux => (
                "linux-x86_64.tar.gz",
                &["tar", "--owner=0", "--group=0", "-czf"],
            ),
            Self::Windows => ("windows-x86_64.zip", &["zip", "-qrX"]),
            Self::Site => ("site.zip", &["zip", "-qrX"]),
        };
        let release = format!("wordnook-{}", env!("CARGO_PKG_VERSION"));
        let stage = tempfile::tempdir()?;
        self.gather(&stage.path().join(&release))?;

        let dist = in_project("target/dist");
        fs::create_dir_all(&dist)?;
        let archive = dist.canonicalize()?.join(format!("{release}-{ending}"));
        // zip would add to an earlier one.
        fs::remove_file(&archive).ok();
        let mut pack = Command::new(packer[0]);
        run(pack
            .args(&packer[1..])
            .arg(&archive)
            .arg(release)
            .current_dir(&stage))?;
        Ok(archive)
    }

    fn gather(self, folder: &Path) -> Result<()> {
        let notices = folder.join("notices");
        match self {
            Self::Linux => {
                gather_program("x86_64-unknown-linux-musl", "wordnook", folder)?;
                copy(&in_project("docs/wordnook.1"), &folder.join("wordnook.1"))?;
                copy_debian_notice("musl", &notices)?;
            }
            Self::Windows => {
                gather_program("x86_64-pc-windows-gnu", "wordnook.exe", folder)?;
                copy_debian_notice("mingw-w64-common", &notices)?;
            }
            Self::Site => {
                run(Command::new("node").arg(in_project("web/scripts/build.js")))?;
                copy(&in_project("web/dist"), folder)?;
            }
        }
        let rust = program::output(Command::new("rustc").arg("--print=sysroot"))?;
        let library = Path::new(rust.trim()).join("share/doc/rust/COPYRIGHT-library.html");
        copy(&library, &notices.join("rust.html"))?;
        (LICENCES.iter()).try_for_each(|name| copy(&in_project(name), &folder.join(name)))
    }
}

fn gather_program(target: &str, name: &str, folder: &Path) -> Result<()> {
    run(Command::new("rustup").args(["target", "add", target]))?;
    copy(&program::build_for(target)?.join(name), &folder.join(name))?;
    for manual in ["README.md", "ARCHITECTURE.md", "docs"] {
        copy(&in_project(manual), &folder.join(manual))?;
    }
    let notices = folder.join("notices");
    copy(
        &in_project("crates/wordnook/NOTICE"),
        &notices.join("code.txt"),
    )?;
    crate::words::codes().try_for_each(|code| {
        let notice = crate::words::folder(code).join("NOTICE");
        copy(&notice, &notices.join(format!("words-{code}.txt")))
    })
}

/// That of the C library which is linked in.
fn copy_debian_notice(package: &str, notices: &Path) -> Result<()> {
    let notice = Path::new("/usr/share/doc").join(package).join("copyright");
    copy(&notice, &notices.join(format!("{package}.txt")))
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().context("no folder")?)?;
    run(Command::new("cp").arg("-RL").arg(from).arg(to))
}
