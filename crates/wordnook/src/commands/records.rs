//! `wordnook stats`, `export` and `import`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use wordnook_play::{ListError, MAX_FILE_BYTES, Sheet, check_start, decode_text};

use crate::options::UsageError;
use crate::{exit, files, history, output};

const REMEDY: &str = "give a file that 'wordnook export' or the page wrote";

pub(crate) fn stats(as_json: bool) -> Result<()> {
    let stats = history::open(true)?.stats()?;
    match as_json {
        true => output::json(&stats),
        false => output::lines([
            Vec::from_iter(stats.scorecards().iter().map(output::scorecard)).join("\n\n"),
        ]),
    }
}

pub(crate) fn export() -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    history::open(true)?
        .export(|line| exit::writing(writeln!(out, "{}", output::safe_json(line))))?;
    exit::writing(out.flush())
}

pub(crate) fn import(path: &Path) -> Result<()> {
    let check = |start: &[u8]| match check_start(start) {
        Err(ListError::NotAList(kind)) => Err(format!("it is {kind}; {REMEDY}")),
        _ if Sheet::is_zip(start) => Err(format!("it is a zip archive or a document; {REMEDY}")),
        _ => Ok(()),
    };
    let bytes = files::read(
        path,
        MAX_FILE_BYTES,
        &ListError::TooLarge.to_string(),
        check,
    )?;
    let imported = history::open(true)?.import(&decode_text(&bytes))?;
    output::lines([&imported])?;
    let Some((last, earlier)) = imported.faults.split_last() else {
        return Ok(());
    };
    earlier
        .iter()
        .for_each(|fault| exit::warn(&format!("wordnook: {fault}")));
    Err(UsageError(last.clone()).into())
}
